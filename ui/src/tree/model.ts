// The overview's flat lists as a tree, and the rows of it that are showing.

import type { FileEntry } from "../bindings/FileEntry";
import type { ListedCase } from "../bindings/ListedCase";
import type { Overview } from "../bindings/Overview";
import { folderOf, isAtOrBelow, isNeotl, nameOf, SCENARIOS } from "../common/paths";

const FIRST = [SCENARIOS, "config"];

export interface TreeNode {
  path: string;
  name: string;
  /** A folder has none. */
  file?: FileEntry;
  /** If it is a case of the suite in `file`. */
  testCase?: ListedCase;
  children: TreeNode[];
  /** The ids of the scenarios at or below it. */
  scenarios: string[];
  /** Whether one of those does not load. */
  hasInvalid: boolean;
}

export interface TreeRow {
  node: TreeNode;
  level: number;
  /** Among its siblings, from 1. */
  position: number;
  siblings: number;
  isOpen: boolean;
}

/** Where something new goes while `node` is selected. */
export function folderFor(node: TreeNode | undefined): string {
  if (!node || !isAtOrBelow(node.path, SCENARIOS)) return SCENARIOS;
  return node.file ? folderOf(node.path) : node.path;
}

/** Only scenarios and their folders are renamed, moved and deleted here. */
export const isOwn = ({ path, file, testCase }: TreeNode) =>
  !testCase && path.startsWith(`${SCENARIOS}/`) && (!file || file.kind === "scenario" || isNeotl(path));

export const parentOf = ({ path, file, testCase }: TreeNode) =>
  testCase && file ? file.path : folderOf(path);

export const canOpen = ({ file, children }: TreeNode) => !file || children.length > 0;

export const canMove = (path: string, folder: string) =>
  isAtOrBelow(folder, SCENARIOS) && folder !== folderOf(path) && !isAtOrBelow(folder, path);

export const FAILED_WORD = "is:failed";
export const tagWord = (tag: string) => `tag:${tag.replaceAll(" ", "_")}`;
export const wordsOf = (filter: string): string[] => filter.toLowerCase().match(/\S+/g) ?? [];

/**
 * What has every plain word of `filter` in its path or in its scenario's name. As on the command line, a scenario
 * needs any `tag:`, and none of the `-tag:`. `failed` has the paths of those that failed last time.
 */
function matching(overview: Overview | null, filter: string, failed: ReadonlySet<string>) {
  const all = wordsOf(filter);
  const [wanted = [], skipped = []] = ["tag:", "-tag:"].map((start) =>
    all.filter((word) => word.startsWith(start)),
  );
  const words = all.filter(
    (word) => word !== FAILED_WORD && !wanted.includes(word) && !skipped.includes(word),
  );
  const isNarrowed = words.length < all.length;
  const matches = (path: string, name: string | null) => {
    const text =
      `${isAtOrBelow(path, SCENARIOS) ? path.slice(SCENARIOS.length) : path} ${name ?? ""}`.toLowerCase();
    return words.every((word) => text.includes(word));
  };
  const isChosen = ({ path, kind, tags }: FileEntry) =>
    kind === "scenario" &&
    // Until its tags are known, it might be one that must be left out.
    overview?.complete &&
    (wanted.length === 0 || tags.some((tag) => wanted.includes(tagWord(tag)))) &&
    !tags.some((tag) => skipped.includes(`-${tagWord(tag)}`)) &&
    (!all.includes(FAILED_WORD) || failed.has(path));
  // A suite that does not match by itself shows the cases that do, and then stands for those alone.
  const shown = (file: FileEntry): FileEntry[] => {
    const named = file.cases?.filter(({ id, name }) => matches(file.path, `${file.name} ${id} ${name}`));
    if (!matches(file.path, file.name) && !named?.length) return [];
    return !isNarrowed || isChosen(file) ? [{ ...file, cases: named }] : [];
  };
  return {
    folders: overview?.folders.filter((path) => !isNarrowed && matches(path, null)) ?? [],
    files: overview?.files.flatMap(shown) ?? [],
    isWhole: (file: FileEntry) => matches(file.path, file.name),
  };
}

/** By path; the workspace itself is at "". A folder holds only what the filter shows, and so runs no more. */
export function nodesOf(
  overview: Overview | null,
  filter: string,
  failed: ReadonlySet<string> = new Set(),
): Map<string, TreeNode> {
  const { folders, files, isWhole } = matching(overview, filter, failed);
  const nodes = new Map<string, TreeNode>();
  const add = (path: string, file?: FileEntry): TreeNode => {
    const known = nodes.get(path);
    if (known) return known;
    const node = { path, name: nameOf(path), file, children: [], scenarios: [], hasInvalid: false };
    nodes.set(path, node);
    if (path !== "") add(folderOf(path)).children.push(node);
    return node;
  };
  for (const path of [...FIRST.filter((first) => folders.includes(first)), ...folders]) add(path);
  for (const file of files) {
    const { children } = add(file.path, file);
    for (const testCase of file.cases ?? []) {
      const { id, name } = testCase;
      const node = {
        path: `${SCENARIOS}/${id}`,
        name,
        file,
        testCase,
        children: [],
        scenarios: [id],
        hasInvalid: false,
      };
      nodes.set(node.path, node);
      children.push(node);
    }
    const ids = isWhole(file)
      ? [file.path.slice(SCENARIOS.length + 1)]
      : children.flatMap((one) => one.scenarios);
    for (let path = file.path; file.kind === "scenario" && path !== ""; path = folderOf(path)) {
      const node = add(path);
      node.scenarios.push(...ids);
      node.hasInvalid ||= !file.valid;
    }
  }
  return nodes;
}

const holdsNeotl = ({ path, children }: TreeNode): boolean => isNeotl(path) || children.some(holdsNeotl);

export function rowsOf(nodes: Map<string, TreeNode>, toggled: Map<string, boolean>, isFiltered: boolean) {
  const rows: TreeRow[] = [];
  const list = (children: TreeNode[], level: number) => {
    children.forEach((node, at) => {
      const holdsOnlyImports = level > 1 && node.scenarios.length === 0 && holdsNeotl(node);
      const startsOpen =
        isFiltered || (FIRST.some((first) => isAtOrBelow(node.path, first)) && !holdsOnlyImports);
      const isOpen = canOpen(node) && (toggled.get(node.path) ?? startsOpen);
      rows.push({ node, level, position: at + 1, siblings: children.length, isOpen });
      if (isOpen) list(node.children, level + 1);
    });
  };
  list(nodes.get("")?.children ?? [], 1);
  return rows;
}
