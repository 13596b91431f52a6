// The open tabs. Their texts live in buffers, so that a keystroke redraws nothing but the text.

import type { Text } from "@codemirror/state";
import { create } from "zustand";
import { useShallow } from "zustand/react/shallow";
import type { DiskFile } from "../bindings/DiskFile";
import type { Message } from "../bindings/Message";
import { onWorkspaceChange } from "../session/store";
import type { Buffer } from "./Buffer";

export interface Tab {
  /** Survives a rename, and is never used again. */
  id: number;
  path: string;
  /** The file as last seen. Absent until it has been read. */
  disk?: DiskFile;
  /** Absent while there is no text to edit. */
  buffer?: Buffer;
  /** The version of the file that the buffer started from. */
  version: string;
  /** That version's text. Absent for a draft whose file has changed since. */
  saved?: Text;
  unsaved: boolean;
  /** Whether the user asked for a save that a change on disk held up. */
  saveHeldUp?: boolean;
  comparing?: boolean;
  /** The text that the stored draft holds. */
  drafted?: Text;
  /** Why the edits have no draft. */
  noDraft?: Message;
  /** Whether the edits came from a draft, and the user has yet to take note. */
  recovered?: boolean;
}

interface Editor {
  tabs: Tab[];
  activeId?: number;
  /** Whether the tabs and drafts of last time are back. */
  restored: boolean;
}

export const useEditor = create<Editor>(() => ({ tabs: [], restored: false }));

onWorkspaceChange(() => useEditor.setState({ tabs: [], activeId: undefined, restored: false }));

export const allTabs = () => useEditor.getState().tabs;
export const tabById = (id: number) => allTabs().find((tab) => tab.id === id);
export const tabAt = (path: string) => allTabs().find((tab) => tab.path === path);

const active = ({ tabs, activeId }: Editor) => tabs.find((tab) => tab.id === activeId);
const unsaved = ({ tabs }: Editor) => tabs.filter((tab) => tab.unsaved).map((tab) => tab.path);

export const activeTab = () => active(useEditor.getState());
export const useActiveTab = () => useEditor(active);
export const activePath = () => activeTab()?.path;
export const useActivePath = () => useEditor((editor) => active(editor)?.path);
export const unsavedPaths = () => unsaved(useEditor.getState());
export const useUnsaved = () => useEditor(useShallow(unsaved));
export const textOf = (path: string) => tabAt(path)?.buffer?.text;
export const cursorOffset = () => activeTab()?.buffer?.state.selection.main.head;

export const changedOnDisk = ({ disk, version }: Tab) => disk?.state === "text" && disk.version !== version;

function isUnsaved(tab: Tab) {
  if (!tab.buffer) return false;
  return !tab.saved || changedOnDisk(tab) || !tab.buffer.state.doc.eq(tab.saved);
}

/** Also works out again whether the tab is unsaved. */
export function updateTab(id: number, patch?: Partial<Tab>) {
  const before = tabById(id);
  if (!before) return;
  const after = { ...before, ...patch };
  after.unsaved = isUnsaved(after);
  after.recovered &&= after.unsaved;
  if (!patch && after.unsaved === before.unsaved) return;
  useEditor.setState({ tabs: allTabs().map((tab) => (tab === before ? after : tab)) });
}

let lastId = 0;

/** The file's tab, which is added at the end if it has none. */
export function ensureTab(path: string): Tab {
  const known = tabAt(path);
  if (known) return known;
  const tab = { id: ++lastId, path, version: "", unsaved: false };
  useEditor.setState(({ tabs, activeId }) => ({ tabs: [...tabs, tab], activeId: activeId ?? tab.id }));
  return tab;
}

export function removeTab(id: number) {
  useEditor.setState(({ tabs, activeId }) => {
    const at = tabs.findIndex((tab) => tab.id === id);
    const neighbour = tabs[at + 1] ?? tabs[at - 1];
    return {
      tabs: tabs.filter((tab) => tab.id !== id),
      activeId: activeId === id ? neighbour?.id : activeId,
    };
  });
}
