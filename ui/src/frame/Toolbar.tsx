import {
  ChevronDown,
  FileText,
  History,
  type LucideIcon,
  Network,
  Save,
  Search,
  Settings2,
} from "lucide-react";
import icon from "../../../icons/icon.svg";
import { CommandButton } from "../commands/CommandButton";
import { keysText } from "../commands/keys";
import { useCommand } from "../commands/store";
import type { CommandId } from "../commands/table";
import { IconButton } from "../common/IconButton";
import { Menu, type MenuItem } from "../common/Menu";
import { useUnsaved } from "../editor";
import { LabStatus, ProfilePicker } from "../lab";
import { usePreferenceItems } from "../preferences/menu";
import { RunControls } from "../run";
import { useSession } from "../session/store";
import { t } from "../text/catalogue";
import { showView, useIsShown, useView, type View } from "./view";

const WORKSPACE_ITEMS: MenuItem[] = [
  { command: "newWorkspace" },
  { command: "openWorkspace" },
  { command: "openDemo" },
  "separator",
  { command: "closeWorkspace" },
];

function ViewTab(props: { view: View; command: CommandId; Icon: LucideIcon; label: string }) {
  const { view, command, Icon, label } = props;
  const isShown = useIsShown(view);
  useCommand(command, () => showView(view));
  return (
    <button
      type="button"
      className="quiet"
      aria-label={label}
      aria-current={isShown && "page"}
      title={`${label} (${keysText(command)})`}
      onClick={() => showView(view)}
    >
      <Icon aria-hidden />
      <span>{label}</span>
    </button>
  );
}

function ViewMenu() {
  const { collapsed } = useView();
  const items: MenuItem[] = [
    { command: "toggleTree", label: t("app-pane-tree"), checked: !collapsed.tree },
    { command: "toggleProblems", label: t("app-pane-problems"), checked: !collapsed.problems },
    { command: "toggleRun", label: t("app-pane-run"), checked: !collapsed.run },
    { command: "resetLayout" },
    "separator",
    ...usePreferenceItems(),
    "separator",
    { command: "showKeys" },
  ];
  return (
    <Menu items={items} align="end">
      <IconButton Icon={Settings2} label={t("app-view-menu")} />
    </Menu>
  );
}

function SaveUnsaved() {
  const count = useUnsaved().length;
  return (
    count > 0 && (
      <CommandButton
        id="saveAll"
        Icon={Save}
        className="toolbar-save"
        label={t("app-save-unsaved", { count })}
      />
    )
  );
}

export function Toolbar() {
  const workspace = useSession((session) => session.workspace);
  return (
    <header className="toolbar">
      <h1>
        <Menu items={WORKSPACE_ITEMS}>
          <button type="button" className="quiet toolbar-workspace" title={workspace?.path}>
            <img src={icon} alt="" />
            <span className="clipped">{workspace?.name}</span>
            <ChevronDown aria-hidden />
          </button>
        </Menu>
      </h1>
      <nav className="toolbar-views" aria-label={t("app-views")}>
        <ViewTab view="scenarios" command="showScenarios" Icon={FileText} label={t("app-view-scenarios")} />
        <ViewTab view="lab" command="showLab" Icon={Network} label={t("app-view-lab")} />
        <ViewTab view="runs" command="showRuns" Icon={History} label={t("app-view-runs")} />
      </nav>
      <span className="spacer" />
      <SaveUnsaved />
      <LabStatus />
      <ProfilePicker />
      <RunControls />
      <span className="toolbar-rule" />
      <CommandButton id="palette" Icon={Search} square />
      <ViewMenu />
    </header>
  );
}
