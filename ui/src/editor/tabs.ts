// Opening, closing and moving between tabs.

import { isolateHistory } from "@codemirror/commands";
import { call } from "../backend/call";
import { isAtOrBelow, nameOf } from "../common/paths";
import { toast } from "../common/toasts";
import { showView } from "../frame/view";
import { t } from "../text/catalogue";
import { draftSoon } from "./drafts";
import { readOnce, reconfigure, refresh } from "./loading";
import { discard, settle } from "./saving";
import { type Place, reveal, revealRange } from "./spotlight";
import { activeTab, allTabs, ensureTab, removeTab, type Tab, tabById, updateTab, useEditor } from "./store";
import { inTurnIfStillOpen } from "./turns";

interface TextEdit {
  from: number;
  to: number;
  insert: string;
}

export const activate = (id: number) => useEditor.setState({ activeId: id });

export const focusText = () => activeTab()?.buffer?.focus();

/** Shows the file's tab once it has been read, and leaves the focus where it is. */
export async function showFile(path: string, place?: Place): Promise<Tab | undefined> {
  const { id, disk } = ensureTab(path);
  activate(id);
  showView("scenarios");
  if (!disk) await readOnce(id);
  const buffer = tabById(id)?.buffer;
  if (place && buffer) {
    updateTab(id, { comparing: false });
    reveal(buffer, place);
  }
  return tabById(id);
}

export async function openFile(path: string, place?: Place): Promise<void> {
  const tab = await showFile(path, place);
  if (tab === activeTab()) focusText();
}

/** Makes one undoable, unsaved change. `edit` is asked again if the text moves on while it works. */
export async function applyEdit(
  path: string,
  edit: (text: string) => Promise<TextEdit[] | undefined>,
): Promise<boolean> {
  const tab = await showFile(path);
  if (!tab?.buffer) return false;
  const { buffer } = tab;
  if (buffer.state.readOnly) {
    toast(t("editor-cannot-edit", { name: nameOf(path) }), "warning");
    return false;
  }
  const { doc } = buffer.state;
  const wanted = await edit(doc.toString());
  if (!wanted || tabById(tab.id)?.buffer !== buffer) return false;
  if (buffer.state.doc !== doc) return applyEdit(path, edit);
  updateTab(tab.id, { comparing: false });
  const changes = buffer.state.changes(wanted);
  buffer.dispatch({ changes, annotations: isolateHistory.of("full") });
  changes.iterChangedRanges((_fromBefore, _toBefore, from, to) => revealRange(buffer, from, to));
  buffer.focus();
  return true;
}

export async function closeTabs(tabs: Tab[]) {
  if (!(await settle(tabs))) return;
  for (const { id } of tabs) {
    const tab = tabById(id);
    // One that was typed in while its save was under way stays open.
    if (!tab || tab.unsaved) continue;
    if (tab.drafted) void discard(tab);
    removeTab(id);
  }
}

/** For when the focus was in the tab that goes. */
export async function closeAndFocus(tabs: Tab[]) {
  await closeTabs(tabs);
  focusText();
}

/** Goes `by` tabs to the right, round the ends. */
export function cycle(by: number) {
  const { tabs, activeId } = useEditor.getState();
  const next = tabs.at((tabs.findIndex((tab) => tab.id === activeId) + by) % tabs.length);
  if (next) activate(next.id);
  focusText();
}

/** A file or folder has a new path: its tabs and drafts follow. */
export function renamed(from: string, to: string) {
  for (const { id, path, unsaved } of allTabs().filter((tab) => isAtOrBelow(tab.path, from))) {
    const moved = to + path.slice(from.length);
    const displaced = allTabs().find((tab) => tab.path === moved && tab.id !== id);
    if (displaced?.unsaved) {
      // It holds edits to a deleted file of that name, so both tabs stay for the user to decide.
      draftSoon(displaced.id);
      if (unsaved) draftSoon(id);
      else removeTab(id);
      continue;
    }
    if (displaced) removeTab(displaced.id);
    updateTab(id, { path: moved });
    reconfigure(id);
  }
  void inTurnIfStillOpen(() => call("rename_drafts", { from, to }));
  refresh();
}

/** A file or folder was deleted on request: its tabs and drafts go without a question. */
export function closed(path: string) {
  for (const tab of allTabs().filter((open) => isAtOrBelow(open.path, path))) {
    void discard(tab);
    removeTab(tab.id);
  }
}
