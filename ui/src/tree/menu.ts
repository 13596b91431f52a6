// What each row offers. The keys that are named here are the keys that work.

import {
  ChevronsDownUp,
  Copy,
  FilePlus,
  FileUp,
  FolderInput,
  FolderPlus,
  Pencil,
  Play,
  Trash2,
} from "lucide-react";
import type { KeyboardEvent } from "react";
import { isMac, shortcutText } from "../commands/keys";
import type { MenuItem } from "../common/Menu";
import { isAtOrBelow, SCENARIOS } from "../common/paths";
import { runScenarios } from "../run";
import { t } from "../text/catalogue";
import { duplicate, open, remove, rename } from "./actions";
import { isOwn, type TreeNode } from "./model";
import { setOpen, useTree } from "./store";

export interface Rights {
  canWrite: boolean;
  canRun: boolean;
}

export const ADD_ITEMS: MenuItem[] = [
  { command: "newScenario", Icon: FilePlus },
  { command: "newFolder", Icon: FolderPlus },
  { command: "addFiles", Icon: FileUp },
];

/** As a menu shows it. */
export function keysPressed({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const mod = isMac ? metaKey : ctrlKey;
  if (key === "Delete" || (isMac && mod && key === "Backspace")) return shortcutText("Delete");
  return shortcutText(`${mod ? "Mod+" : ""}${shiftKey ? "Shift+" : ""}${key.toUpperCase()}`);
}

const foldersBelow = (node: TreeNode): string[] =>
  node.children.flatMap((child) => (child.file ? [] : [child.path, ...foldersBelow(child)]));

function editingItems(node: TreeNode, disabled: boolean): MenuItem[] {
  const askWhere = () => useTree.setState({ dialog: { kind: "move", path: node.path } });
  const copy = {
    label: t("tree-duplicate"),
    Icon: Copy,
    keys: shortcutText("Mod+D"),
    run: () => duplicate(node),
  };
  return [
    ...(node.file ? [copy] : []),
    { label: t("tree-rename"), Icon: Pencil, keys: "F2", run: () => rename(node) },
    { label: t("tree-move"), Icon: FolderInput, keys: shortcutText("Shift+F2"), run: askWhere },
    {
      label: t("tree-delete"),
      Icon: Trash2,
      keys: shortcutText("Delete"),
      danger: true,
      run: () => remove(node),
    },
  ].map((item) => ({ ...item, disabled }));
}

export function itemsFor(node: TreeNode | undefined, { canWrite, canRun }: Rights): MenuItem[] {
  if (!node) return ADD_ITEMS;
  const { path, file, scenarios } = node;
  const [first, folders] = [[] as MenuItem[], foldersBelow(node)];
  if (file) first.push({ label: t("tree-open"), disabled: file.kind === "secrets", run: () => open(node) });
  if (scenarios.length > 0) {
    const label = t(file ? "app-run-one" : "app-run-folder");
    first.push({ label, Icon: Play, disabled: !canRun, run: () => runScenarios(scenarios) });
  }
  if (folders.length > 0) {
    first.push({ label: t("tree-collapse-all"), Icon: ChevronsDownUp, run: () => setOpen(folders, false) });
  }
  const groups = [
    first,
    isAtOrBelow(path, SCENARIOS) || first.length === 0 ? ADD_ITEMS : [],
    isOwn(node) ? editingItems(node, !canWrite) : [],
  ];
  return groups.flatMap((group): MenuItem[] => (group.length > 0 ? ["separator", ...group] : [])).slice(1);
}
