import { ListPlus, Lock, Play, Save } from "lucide-react";
import { CommandButton } from "../commands/CommandButton";
import { isYaml } from "../common/paths";
import { useIsScenario, useSession } from "../session/store";
import { t } from "../text/catalogue";
import { isReadOnlyFile } from "./loading";
import type { Tab } from "./store";

/** Where the open file is, and what can be done with it. */
export function FileBar({ tab }: { tab: Tab }) {
  const inControl = useSession((session) => session.inControl);
  const isScenario = useIsScenario(tab.path);
  return (
    <div className="editor-bar">
      <span className="clipped muted" title={tab.path}>
        {tab.path.replaceAll("/", " / ")}
      </span>
      {(isReadOnlyFile(tab) || !inControl) && (
        <span className="editor-locked">
          <Lock aria-hidden />
          {t("editor-read-only")}
        </span>
      )}
      <span className="spacer" />
      {isScenario && isYaml(tab.path) && (
        <CommandButton id="addStep" Icon={ListPlus} className="quiet" label={t("editor-add-step")} />
      )}
      {isScenario && <CommandButton id="runScenario" Icon={Play} className="quiet" label={t("editor-run")} />}
      <CommandButton id="save" Icon={Save} className="quiet" />
    </div>
  );
}
