import { Notice } from "../common/Notice";
import { useSession } from "../session/store";
import { say, t } from "../text/catalogue";
import { discard, keepMine, recreate } from "./saving";
import { changedOnDisk, type Tab, updateTab } from "./store";
import { focusText } from "./tabs";

/** It goes with its notice, so it hands the focus to the text. */
function Choice({ label, choose }: { label: string; choose: () => unknown }) {
  const inControl = useSession((session) => session.inControl);
  const onClick = () => {
    choose();
    focusText();
  };
  return (
    <button type="button" disabled={!inControl} onClick={onClick}>
      {label}
    </button>
  );
}

/** What the user should know, or decide, before saving. */
export function DiskNotice({ tab }: { tab: Tab }) {
  const { id, disk, comparing, saveHeldUp } = tab;
  const drop = (label: string) => <Choice label={label} choose={() => discard(tab)} />;
  if (disk?.state === "missing") {
    const actions = (
      <>
        <Choice label={t("editor-recreate")} choose={() => recreate(tab)} />
        {drop(t("editor-discard"))}
      </>
    );
    return (
      <Notice tone="warning" actions={actions}>
        {saveHeldUp ? t("editor-deleted-not-saved") : t("editor-deleted")}
      </Notice>
    );
  }
  if (disk?.state === "unfit") {
    return <Notice tone="problem">{t("editor-unfit-now", { reason: say(disk.reason) })}</Notice>;
  }
  if (changedOnDisk(tab)) {
    const actions = (
      <>
        <Choice
          label={saveHeldUp ? t("editor-keep-mine-and-save") : t("editor-keep-mine")}
          choose={() => keepMine(tab)}
        />
        {drop(t("editor-load-from-disk"))}
        <button type="button" onClick={() => updateTab(id, { comparing: !comparing })}>
          {comparing ? t("editor-stop-comparing") : t("editor-compare")}
        </button>
      </>
    );
    return (
      <Notice tone="warning" actions={actions}>
        {saveHeldUp ? t("editor-changed-not-saved") : t("editor-changed")}
      </Notice>
    );
  }
  return (
    tab.recovered && (
      <Notice actions={drop(t("editor-discard-edits"))} onDismiss={() => updateTab(id, { recovered: false })}>
        {t("editor-recovered")}
      </Notice>
    )
  );
}
