// Keeps each tab's stored draft in step with its text.

import { call } from "../backend/call";
import { useSession } from "../session/store";
import { tabById, updateTab } from "./store";
import { inTurn } from "./turns";

const DELAY_MILLIS = 1000;

const due = new Set<number>();
let timer: number | undefined;

/** The delay runs from the first change, so that steady typing cannot put the draft off for ever. */
export function draftSoon(id: number) {
  due.add(id);
  timer ??= window.setTimeout(() => void flushDrafts(), DELAY_MILLIS);
}

export function flushDrafts(): Promise<void> {
  window.clearTimeout(timer);
  timer = undefined;
  const ids = [...due];
  due.clear();
  return inTurn(async () => {
    for (const id of ids) await syncDraft(id);
  });
}

/** Stores the draft of an unsaved tab, and removes that of a clean one. Needs a turn. */
export async function syncDraft(id: number) {
  const tab = tabById(id);
  const { inControl } = useSession.getState();
  if (!tab || !inControl) return;
  const { path, version, buffer } = tab;
  if (!buffer || !tab.unsaved) {
    if (tab.drafted) await call("discard_draft", { path });
    if (tab.drafted ?? tab.noDraft) updateTab(id, { drafted: undefined, noDraft: undefined });
    return;
  }
  const { doc } = buffer.state;
  const draft = { path, version, text: doc.toString() };
  const reply = await call("store_draft", { draft });
  if (!reply.ok)
    updateTab(id, { noDraft: { key: "editor-draft-failed", args: { cause: reply.problem.message } } });
  else if (reply.value) updateTab(id, { drafted: doc, noDraft: undefined });
  else updateTab(id, { drafted: undefined, noDraft: { key: "editor-draft-withheld", args: {} } });
}
