import {
  ChevronDown,
  ChevronRight,
  Ellipsis,
  File,
  Lock,
  Play,
  SlidersHorizontal,
  SquareTerminal,
} from "lucide-react";
import { memo, type MouseEvent, type ReactNode } from "react";
import { IconButton } from "../common/IconButton";
import { isAtOrBelow, SCENARIOS } from "../common/paths";
import { type Standing, StatusIcon, StatusWord, wordFor } from "../common/status";
import { runScenarios, useFolderStanding, useStanding } from "../run";
import { problemText, t } from "../text/catalogue";
import { useLanguage } from "../text/language";
import { canOpen, folderFor, type TreeNode, type TreeRow } from "./model";
import { setOpen, useTree } from "./store";

export const ROW_HEIGHT = 26;
const INDENT = 12;

const FILE_ICONS = { scenario: File, settings: SlidersHorizontal, secrets: Lock, other: File };
const FAILURES: Standing[] = ["FINDING", "SETUP_PROBLEM", "invalid"];

interface Props {
  id: string;
  row: TreeRow;
  top: number;
  isSelected: boolean;
  isUnsaved: boolean;
  canRun: boolean;
}

/** Opens the context menu under an element, for those who do not right-click. */
export function openMenuAt(element: Element): void {
  const { left, bottom, width } = element.getBoundingClientRect();
  const at = { clientX: left + Math.min(width / 2, 48), clientY: bottom };
  element.dispatchEvent(new window.MouseEvent("contextmenu", { bubbles: true, cancelable: true, ...at }));
}

/** An old pass says nothing of a file that no longer loads. */
const shown = (standing: Standing, { hasInvalid }: TreeNode): Standing =>
  hasInvalid && standing !== "running" && standing !== "queued" ? "invalid" : standing;

export const Row = memo(function Row(props: Props) {
  useLanguage();
  const { path, file } = props.row.node;
  if (!file) return <FolderRow {...props} />;
  if (file.kind === "scenario") return <ScenarioRow {...props} scenario={path.slice(SCENARIOS.length + 1)} />;
  const Icon = FILE_ICONS[file.kind];
  return <Item {...props} icon={<Icon aria-hidden />} />;
});

function ScenarioRow({ scenario, ...props }: Props & { scenario: string }) {
  const { node, isOpen } = props.row;
  const standing = shown(useStanding(scenario), node);
  return (
    <Item {...props} standing={standing} icon={<StatusIcon standing={standing} />}>
      {FAILURES.includes(standing) && !isOpen && <StatusWord standing={standing} />}
      {node.children.length > 0 && <span className="tree-count">{node.children.length}</span>}
    </Item>
  );
}

function FolderRow(props: Props) {
  const { node, isOpen } = props.row;
  const standing = shown(useFolderStanding(node.scenarios), node);
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  const count = node.scenarios.length;
  return (
    <Item {...props} standing={count > 0 ? standing : undefined} icon={<Chevron aria-hidden />}>
      {count > 0 && standing !== "idle" && !isOpen && <StatusIcon standing={standing} />}
      {count > 0 && <span className="tree-count">{count}</span>}
    </Item>
  );
}

function Item(props: Props & { icon: ReactNode; standing?: Standing; children?: ReactNode }) {
  const { id, row, top, isSelected, isUnsaved, canRun, icon, standing, children } = props;
  const { path, name, testCase, scenarios } = row.node;
  const file = testCase ? undefined : row.node.file;
  const isTarget = useTree(({ dropFolder }) => dropFolder === path);
  const marks = [
    standing && wordFor(standing),
    isUnsaved && t("tree-unsaved"),
    file?.runsCommands && t("tree-runs-commands"),
    file?.kind === "secrets" && t("tree-never-opens"),
  ].filter(Boolean);
  const error = file?.firstError;
  const fault = error && t("tree-first-error", { line: error.line, problem: problemText(error) });
  const [, stem = name, extension] = (file && standing && /^(.+)(\.\w+)$/.exec(name)) ?? [];
  const alone = (act: (event: MouseEvent) => unknown) => (event: MouseEvent) => {
    event.stopPropagation();
    act(event);
  };
  return (
    <div
      id={id}
      role="treeitem"
      className={`tree-row ${row.node.file ? "" : "folder"} ${isTarget ? "target" : ""}`}
      aria-label={[name, ...marks].join(", ")}
      aria-level={row.level}
      aria-posinset={row.position}
      aria-setsize={row.siblings}
      aria-selected={isSelected}
      aria-expanded={canOpen(row.node) ? row.isOpen : undefined}
      data-path={path}
      data-folder={isAtOrBelow(path, SCENARIOS) ? folderFor(row.node) : undefined}
      title={[testCase?.name ?? file?.name, path, marks.join(", "), fault].filter(Boolean).join("\n")}
      style={{ top, height: ROW_HEIGHT, paddingLeft: 4 + (row.level - 1) * INDENT }}
    >
      {icon}
      <span className="clipped">
        {stem}
        {extension && <span className="muted">{extension}</span>}
      </span>
      {file?.runsCommands && <SquareTerminal className="tree-mark" aria-hidden />}
      {isUnsaved && <span className="tree-unsaved" />}
      <span className="tree-aside">{children}</span>
      {/* For the mouse: the keyboard has the menu, and a press here must leave the focus on the tree. */}
      <span className="tree-actions" aria-hidden onMouseDown={(event) => event.preventDefault()}>
        {file && canOpen(row.node) && (
          <IconButton
            Icon={row.isOpen ? ChevronDown : ChevronRight}
            label={t("tree-show-cases")}
            tabIndex={-1}
            onClick={alone(() => setOpen([path], !row.isOpen))}
          />
        )}
        {canRun && scenarios.length > 0 && (
          <IconButton
            Icon={Play}
            label={t("tree-run-named", { name })}
            tabIndex={-1}
            onClick={alone(() => runScenarios(scenarios))}
          />
        )}
        <IconButton
          Icon={Ellipsis}
          label={t("app-more")}
          tabIndex={-1}
          onClick={alone((event) => openMenuAt(event.currentTarget))}
        />
      </span>
    </div>
  );
}
