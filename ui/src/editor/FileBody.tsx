import { FileQuestion, FileX } from "lucide-react";
import { useCallback } from "react";
import { keysText } from "../commands/keys";
import { EmptyPane } from "../common/EmptyPane";
import { nameOf } from "../common/paths";
import { Spinner } from "../common/Spinner";
import { useSession } from "../session/store";
import { say, sentence, t } from "../text/catalogue";
import type { Buffer } from "./Buffer";
import { Compare } from "./Compare";
import { WAY_OUT } from "./extensions";
import { FindBar } from "./FindBar";
import type { Tab } from "./store";

function EditableText({ buffer }: { buffer: Buffer }) {
  const mount = useCallback((parent: HTMLDivElement) => buffer.mount(parent), [buffer]);
  return (
    <>
      <FindBar buffer={buffer} />
      <div className="editor-text" ref={mount} />
    </>
  );
}

/** The tab's text, or the reason why it has none. */
export function FileBody({ tab: { path, buffer, disk, comparing } }: { tab: Tab }) {
  const inControl = useSession((session) => session.inControl);
  const name = nameOf(path);
  if (buffer) {
    return (
      <>
        {comparing && disk?.state === "text" ? (
          <Compare path={path} onDisk={disk.text} buffer={buffer} locked={!inControl} />
        ) : (
          <EditableText buffer={buffer} />
        )}
        <p id={WAY_OUT} hidden>
          {t("editor-way-out", { keys: keysText("nextPanel") })}
        </p>
      </>
    );
  }
  if (!disk) return <Spinner label={t("editor-opening", { name })} />;
  return disk.state === "unfit" ? (
    <EmptyPane
      Icon={FileX}
      title={t("editor-cannot-open", { name })}
      hint={sentence(say(disk.reason))}
      actions={["closeTab"]}
    />
  ) : (
    <EmptyPane
      Icon={FileQuestion}
      title={t("editor-gone", { name })}
      hint={t("editor-gone-hint")}
      actions={["closeTab"]}
    />
  );
}
