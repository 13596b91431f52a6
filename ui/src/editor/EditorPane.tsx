import "./editor.css";
import "./text.css";

import { FilePlus2, FileText, Network } from "lucide-react";
import { useEffect } from "react";
import { useCommand } from "../commands/store";
import { EmptyPane } from "../common/EmptyPane";
import { Notice } from "../common/Notice";
import { useIsShown } from "../frame/view";
import { useIsUnconnected } from "../lab";
import { useSession } from "../session/store";
import { say, t } from "../text/catalogue";
import { connect } from "./connect";
import { DiskNotice } from "./DiskNotice";
import { FileBar } from "./FileBar";
import { FileBody } from "./FileBody";
import { FileFinder } from "./FileFinder";
import { saveAll, saveFile } from "./saving";
import { useActiveTab, useEditor, useUnsaved } from "./store";
import { PANEL_ID, tabElementId, TabStrip } from "./TabStrip";
import { closeAndFocus, cycle } from "./tabs";

function NothingOpen() {
  const isFirst = useSession(({ overview }) => overview?.files.every(({ kind }) => kind !== "scenario"));
  const isUnconnected = useIsUnconnected();
  if (isUnconnected) {
    return (
      <EmptyPane
        Icon={Network}
        title={t("editor-connect-title")}
        hint={t("editor-connect-hint")}
        actions={["showLab", "newScenario", "findFile"]}
      />
    );
  }
  return isFirst ? (
    <EmptyPane
      Icon={FilePlus2}
      title={t("editor-first-title")}
      hint={t("editor-first-hint")}
      actions={["newScenario", "addFiles", "showLab"]}
    />
  ) : (
    <EmptyPane
      Icon={FileText}
      title={t("editor-empty-title")}
      hint={t("editor-empty-hint")}
      actions={["findFile", "newScenario", "palette", "showKeys"]}
    />
  );
}

export function EditorPane() {
  const tab = useActiveTab();
  const restored = useEditor((editor) => editor.restored);
  const hasSeveral = useEditor(({ tabs }) => tabs.length > 1);
  const hasUnsaved = useUnsaved().length > 0;
  const inControl = useSession((session) => session.inControl);
  const isShown = useIsShown("scenarios");
  useEffect(() => connect(), []);
  useCommand("save", () => tab && saveFile(tab.path), isShown && inControl && tab?.unsaved === true);
  useCommand("saveAll", saveAll, inControl && hasUnsaved);
  useCommand("closeTab", () => tab && closeAndFocus([tab]), isShown && tab !== undefined);
  useCommand("nextTab", () => cycle(1), isShown && hasSeveral);
  useCommand("previousTab", () => cycle(-1), isShown && hasSeveral);
  return (
    <>
      {tab ? (
        <>
          <TabStrip />
          <div className="editor-file" role="tabpanel" id={PANEL_ID} aria-labelledby={tabElementId(tab)}>
            <FileBar tab={tab} />
            {tab.buffer && <DiskNotice tab={tab} />}
            <FileBody key={tab.id} tab={tab} />
            {/* Below the text, which would otherwise jump while a password is being typed. */}
            {tab.unsaved && tab.noDraft && <Notice>{say(tab.noDraft)}</Notice>}
          </div>
        </>
      ) : (
        restored && <NothingOpen />
      )}
      <FileFinder />
    </>
  );
}
