// Brings what is on disk, and the drafts of last time, into the tabs.

import { Text } from "@codemirror/state";
import { attempt, call } from "../backend/call";
import type { DiskFile } from "../bindings/DiskFile";
import type { Draft } from "../bindings/Draft";
import { onWorkspaceChange, useSession } from "../session/store";
import { Buffer } from "./Buffer";
import { draftSoon, syncDraft } from "./drafts";
import { editing, settingsFor } from "./extensions";
import { allTabs, ensureTab, removeTab, type Tab, tabAt, tabById, updateTab, useEditor } from "./store";
import { inTurn } from "./turns";

type TextFile = Extract<DiskFile, { state: "text" }>;

export const isReadOnlyFile = ({ disk }: Tab) => disk?.state === "text" && disk.readOnly;

const settingsOf = (tab: Tab) =>
  settingsFor(tab.path, isReadOnlyFile(tab) || !useSession.getState().inControl);

/** After a change of the tab's path, or of whether it may be edited. */
export function reconfigure(id: number) {
  const tab = tabById(id);
  tab?.buffer?.configure(settingsOf(tab));
}

function newBuffer(tab: Tab, text: string) {
  const buffer = new Buffer(text, editing(), settingsOf(tab));
  let seen = buffer.state.doc;
  buffer.subscribe(() => {
    if (buffer.state.doc === seen) return;
    seen = buffer.state.doc;
    updateTab(tab.id);
    draftSoon(tab.id);
  });
  return buffer;
}

/** Takes this version of the file as the one that the tab's text started from. */
export function rebase(id: number, disk: TextFile) {
  const saved = Text.of(disk.text.split("\n"));
  updateTab(id, { disk, version: disk.version, saved, saveHeldUp: false, comparing: false });
  draftSoon(id);
}

/** Shows the file's text in place of the tab's. Undo brings the tab's back. */
export function load(tab: Tab, disk: TextFile) {
  rebase(tab.id, disk);
  if (tab.buffer) tab.buffer.replace(disk.text);
  else updateTab(tab.id, { buffer: newBuffer({ ...tab, disk }, disk.text) });
}

/** Follows the file where that loses nothing. Otherwise the tab only learns of it, and the user decides. */
export function noticeDisk(id: number, disk: DiskFile) {
  const tab = tabById(id);
  if (!tab || JSON.stringify(tab.disk) === JSON.stringify(disk)) return;
  if (disk.state !== "text") {
    const nothingToShow = disk.state === "unfit" && !tab.unsaved;
    updateTab(id, { disk, comparing: false, buffer: nothingToShow ? undefined : tab.buffer });
  } else if (!tab.unsaved || tab.buffer?.text === disk.text) load(tab, disk);
  else if (tab.saved?.toString() === disk.text) rebase(id, disk);
  else updateTab(id, { disk });
  if (isReadOnlyFile(tab) !== isReadOnlyFile({ ...tab, disk })) reconfigure(id);
}

async function reread({ id, path }: Tab) {
  const reply = await call("read_file", { path });
  if (tabById(id)?.path !== path) return;
  noticeDisk(id, reply.ok ? reply.value : { state: "unfit", reason: reply.problem.message });
}

let refreshWaits = false;
onWorkspaceChange(() => (refreshWaits = false));

/** Looks at every open file, since a change to a folder or a link names none of them. */
export function refresh() {
  if (refreshWaits) return;
  refreshWaits = true;
  void inTurn(() => {
    refreshWaits = false;
    return Promise.all(allTabs().map(reread));
  });
}

/** Reads a new tab's file. A path that may not be opened loses its tab. */
export const readOnce = (id: number) =>
  inTurn(async () => {
    const tab = tabById(id);
    if (!tab || tab.disk) return;
    const disk = await attempt("read_file", { path: tab.path });
    if (disk) noticeDisk(id, disk);
    else removeTab(id);
  });

function adopt({ path, text, version }: Draft) {
  const tab = tabAt(path);
  // A draft that this page wrote itself is no newer than its text.
  if (!tab || tab.drafted?.toString() === text) return;
  const buffer = tab.buffer ?? newBuffer(tab, text);
  buffer.replace(text);
  const isStale = version !== tab.version && text !== tab.saved?.toString();
  updateTab(tab.id, {
    buffer,
    drafted: buffer.state.doc,
    recovered: true,
    ...(isStale && { version, saved: undefined }),
  });
}

/** Reopens the tabs of last time and, for the page in control, the drafts. */
export const restore = () =>
  inTurn(async () => {
    const path = useSession.getState().workspace?.path;
    const isCurrent = () => useSession.getState().workspace?.path === path;
    if (path === undefined) return;
    const reply = await call("left_open");
    if (!isCurrent()) return;
    if (reply.ok) {
      const { tabs } = reply.value;
      const drafts = useSession.getState().inControl ? reply.value.drafts : [];
      const wasEmpty = allTabs().length === 0;
      for (const open of [...tabs.paths, ...drafts.map((draft) => draft.path)]) ensureTab(open);
      const active = tabs.active === null ? undefined : tabAt(tabs.active);
      if (wasEmpty && active) useEditor.setState({ activeId: active.id });
      await Promise.all(allTabs().map(reread));
      if (!isCurrent()) return;
      drafts.forEach(adopt);
      for (const { id, disk, buffer } of allTabs()) {
        if (disk?.state === "missing" && !buffer) removeTab(id);
        else await syncDraft(id);
      }
    }
    useEditor.setState({ restored: true });
  });

/** The page that takes over gets the drafts, so this one lets go of the edits that are safe in one. */
export function handOver() {
  for (const tab of allTabs()) {
    if (!tab.drafted || !tab.buffer?.state.doc.eq(tab.drafted)) continue;
    updateTab(tab.id, { drafted: undefined });
    dropEdits(tab);
  }
}

/** Goes back to the file's text, or closes the tab if the file has none. */
export function dropEdits(tab: Tab) {
  if (tab.disk?.state === "text") load(tab, tab.disk);
  else removeTab(tab.id);
}
