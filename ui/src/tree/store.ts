import { create } from "zustand";
import { folderOf, SCENARIOS } from "../common/paths";
import { onWorkspaceChange } from "../session/store";

interface Tree {
  selected: string;
  filter: string;
  /** The folders that were opened or closed by hand. */
  toggled: Map<string, boolean>;
  /** The same while a filter is on, which opens them all. */
  toggledInFilter: Map<string, boolean>;
  /** The folder that something is being dragged over. */
  dropFolder: string | undefined;
  dialog: { kind: "newScenario"; folder: string } | { kind: "move"; path: string } | undefined;
}

export const useTree = create<Tree>(() => ({
  selected: SCENARIOS,
  filter: "",
  toggled: new Map(),
  toggledInFilter: new Map(),
  dropFolder: undefined,
  dialog: undefined,
}));

onWorkspaceChange(() => useTree.setState(useTree.getInitialState()));

export const select = (selected: string): void => useTree.setState({ selected });

export const setFilter = (filter: string): void => useTree.setState({ filter, toggledInFilter: new Map() });

export const closeDialog = (): void => useTree.setState({ dialog: undefined });

export function setOpen(folders: string[], isOpen: boolean): void {
  const tree = useTree.getState();
  const key = tree.filter.trim() === "" ? "toggled" : "toggledInFilter";
  useTree.setState({ [key]: new Map([...tree[key], ...folders.map((path) => [path, isOpen] as const)]) });
}

/** Selects it, and opens the folders that lead there. */
export function reveal(path: string): void {
  const above: string[] = [];
  for (let folder = folderOf(path); folder !== ""; folder = folderOf(folder)) above.push(folder);
  setOpen(above, true);
  select(path);
}

/** The same for something new, which a filter might hide. */
export function revealNew(path: string): void {
  setFilter("");
  reveal(path);
}
