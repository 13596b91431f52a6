import type { ReactNode } from "react";
import { Group, type GroupProps, Panel, type PanelProps, Separator } from "react-resizable-panels";
import { useCommand } from "../commands/store";
import { Boundary } from "../common/Boundary";
import { EditorPane, ProblemsPanel } from "../editor";
import { prefer, usePreferences } from "../preferences/store";
import { RunPanel } from "../run";
import { t } from "../text/catalogue";
import { FileTree } from "../tree";
import { type PanelName, panels, showView, togglePanel, useView } from "./view";

const SIZES = {
  tree: { defaultSize: "19%", minSize: 170, collapsedSize: 0 },
  problems: { defaultSize: 132, minSize: 80, collapsedSize: 28 },
  run: { defaultSize: "38%", minSize: 320, collapsedSize: 0 },
} satisfies Record<PanelName, PanelProps>;

function resetLayout() {
  showView("scenarios");
  for (const name of ["tree", "run", "problems"] as const) panels[name]?.resize(SIZES[name].defaultSize);
}

function RememberedGroup(props: GroupProps & { id: string }) {
  return (
    <Group
      {...props}
      defaultLayout={usePreferences.getState().layout[props.id]}
      // Not the shares that a narrow window forces on the panels.
      onLayoutChanged={(shown, { requestedLayout: shares = shown }) => {
        const { layout } = usePreferences.getState();
        if (JSON.stringify(layout[props.id]) !== JSON.stringify(shares)) {
          prefer({ layout: { ...layout, [props.id]: shares } });
        }
      }}
    />
  );
}

function SidePanel({ name, label, children }: { name: PanelName; label: string; children: ReactNode }) {
  const isHidden = useView(({ collapsed }) => collapsed[name] === true && SIZES[name].collapsedSize === 0);
  return (
    <Panel
      id={`panel-${name}`}
      {...SIZES[name]}
      collapsible
      panelRef={(handle) => void (panels[name] = handle)}
      onResize={({ inPixels }) => {
        const isCollapsed = inPixels < SIZES[name].minSize - 1;
        const { collapsed } = useView.getState();
        if (collapsed[name] !== isCollapsed)
          useView.setState({ collapsed: { ...collapsed, [name]: isCollapsed } });
      }}
    >
      <section className={`pane pane-${name}`} aria-label={label} inert={isHidden} tabIndex={-1}>
        <Boundary>{children}</Boundary>
      </section>
    </Panel>
  );
}

export function ScenariosView() {
  useCommand("toggleTree", () => togglePanel("tree"));
  useCommand("toggleProblems", () => togglePanel("problems"));
  useCommand("toggleRun", () => togglePanel("run"));
  useCommand("resetLayout", resetLayout);
  return (
    <RememberedGroup id="columns">
      <SidePanel name="tree" label={t("app-pane-tree")}>
        <FileTree />
      </SidePanel>
      <Separator className="divider" aria-label={t("app-resize", { pane: t("app-pane-tree") })} />
      <Panel id="panel-middle" minSize={240}>
        <RememberedGroup id="rows" orientation="vertical">
          <Panel id="panel-editor" minSize={120}>
            <section className="pane" aria-label={t("app-pane-editor")} tabIndex={-1}>
              <Boundary>
                <EditorPane />
              </Boundary>
            </section>
          </Panel>
          <Separator className="divider" aria-label={t("app-resize", { pane: t("app-pane-problems") })} />
          <SidePanel name="problems" label={t("app-pane-problems")}>
            <ProblemsPanel />
          </SidePanel>
        </RememberedGroup>
      </Panel>
      <Separator className="divider" aria-label={t("app-resize", { pane: t("app-pane-run") })} />
      <SidePanel name="run" label={t("app-pane-run")}>
        <RunPanel />
      </SidePanel>
    </RememberedGroup>
  );
}
