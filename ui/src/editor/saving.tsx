// Saving, and what the user may decide when the file has changed or gone meanwhile.

import { attempt, call } from "../backend/call";
import { ask } from "../common/ask";
import { nameOf } from "../common/paths";
import { showView } from "../frame/view";
import { useSession } from "../session/store";
import { t } from "../text/catalogue";
import { flushDrafts, syncDraft } from "./drafts";
import { dropEdits, noticeDisk, rebase } from "./loading";
import { allTabs, type Tab, tabAt, tabById, updateTab, useEditor } from "./store";
import { inTurn, inTurnIfStillOpen } from "./turns";

/** True if the file now holds the tab's text. Otherwise the reason is on screen. */
const save = (id: number, { recreate = false } = {}) =>
  inTurn(async () => {
    const tab = tabById(id);
    if (!tab?.buffer || !(tab.unsaved || recreate)) return true;
    const { doc } = tab.buffer.state;
    const text = doc.toString();
    const result = await attempt("save_file", {
      path: tab.path,
      text,
      version: recreate ? null : tab.version,
    });
    if (!result) return false;
    if (result.outcome === "written") {
      rebase(id, { state: "text", text, version: result.version, readOnly: false });
    } else {
      noticeDisk(id, result.outcome === "conflict" ? result.disk : { state: "missing" });
    }
    await syncDraft(id);
    return result.outcome === "written";
  });

async function saveOrShow(id: number): Promise<boolean> {
  const before = tabById(id)?.version;
  if (await save(id)) return true;
  const tab = tabById(id);
  if (!tab?.unsaved) return true;
  // Only the bytes had changed, not the text that the edits started from.
  if (tab.version !== before) return saveOrShow(id);
  updateTab(id, { saveHeldUp: true });
  useEditor.setState({ activeId: id });
  showView("scenarios");
  return false;
}

export async function saveFile(path: string): Promise<boolean> {
  const tab = tabAt(path);
  return !tab || saveOrShow(tab.id);
}

async function saveEach(tabs: Tab[]) {
  const results = await Promise.all(tabs.map((tab) => saveOrShow(tab.id)));
  return results.every(Boolean);
}

export const saveAll = () => saveEach(allTabs().filter((tab) => tab.unsaved));

export const recreate = (tab: Tab) => save(tab.id, { recreate: true });

export function keepMine({ id, disk, saveHeldUp }: Tab) {
  if (disk?.state !== "text") return;
  rebase(id, disk);
  if (saveHeldUp) void saveOrShow(id);
}

export async function discard(tab: Tab) {
  dropEdits(tab);
  updateTab(tab.id, { drafted: undefined });
  if (useSession.getState().inControl)
    await inTurnIfStillOpen(() => call("discard_draft", { path: tab.path }));
}

/** Asks what to do with the edits in these tabs, and does it. False if they are still unsaved. */
export async function settle(tabs: Tab[]): Promise<boolean> {
  const unsaved = tabs.filter((tab) => tab.unsaved);
  const [first] = unsaved;
  if (!first) return true;
  await flushDrafts();
  const count = unsaved.length;
  const drop = { id: "discard", label: t("editor-do-not-save"), look: "danger" } as const;
  const keep = { id: "save", label: t("editor-settle-save", { count }), look: "primary" } as const;
  const answer = await ask({
    title: t("editor-settle-title", { count, name: nameOf(first.path) }),
    body: (
      <>
        {count > 1 && (
          <ul className="editor-unsaved-list">
            {unsaved.map(({ id, path }) => (
              <li key={id}>{path}</li>
            ))}
          </ul>
        )}
        <p>{t("editor-settle-text")}</p>
      </>
    ),
    choices: useSession.getState().inControl ? [drop, keep] : [drop],
  });
  if (answer === "save") return saveEach(unsaved);
  if (answer === "discard") await Promise.all(unsaved.flatMap(({ id }) => tabById(id) ?? []).map(discard));
  return answer === "discard";
}

export async function settleUnsaved(): Promise<boolean> {
  const settled = await settle(allTabs());
  await flushDrafts();
  return settled;
}
