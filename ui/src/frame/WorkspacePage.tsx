import { type ReactNode, useState } from "react";
import { AuthorDialogs } from "../author";
import { CareBanners } from "../care";
import { useCommand } from "../commands/store";
import { Boundary } from "../common/Boundary";
import { RunsOrComparison, useCompareCommand } from "../compare";
import { ExportOverlays } from "../export";
import { LabView } from "../lab";
import { ScenariosView } from "./ScenariosView";
import { Toolbar } from "./Toolbar";
import { useIsShown, type View } from "./view";

/** Moves to the next pane's list or text, or to the pane itself if it has none. */
function focusNextPanel() {
  const panes = [
    ...document.querySelectorAll<HTMLElement>(".toolbar, .view:not([inert]) .pane:not([inert])"),
  ];
  const pane = panes[(panes.findIndex((one) => one.contains(document.activeElement)) + 1) % panes.length];
  const targets = ["[contenteditable=true]", "[tabindex='0']", "button:enabled, input"];
  (targets.map((target) => pane?.querySelector<HTMLElement>(target)).find(Boolean) ?? pane)?.focus();
}

/** A view that is not showing keeps its size, its scroll position and what was typed in it. */
function ViewLayer({
  view,
  isLazy = false,
  children,
}: {
  view: View;
  isLazy?: boolean;
  children: ReactNode;
}) {
  const isShown = useIsShown(view);
  const [isMounted, setMounted] = useState(!isLazy);
  if (isShown && !isMounted) setMounted(true);
  return (
    <div className="view" inert={!isShown} aria-hidden={!isShown}>
      <Boundary>{isMounted && children}</Boundary>
    </div>
  );
}

export function WorkspacePage() {
  useCommand("nextPanel", focusNextPanel);
  useCompareCommand();
  return (
    <>
      <Toolbar />
      <CareBanners />
      <main className="views">
        <ViewLayer view="scenarios">
          <ScenariosView />
        </ViewLayer>
        <ViewLayer view="lab">
          <div className="pane" tabIndex={-1}>
            <LabView />
          </div>
        </ViewLayer>
        <ViewLayer view="runs" isLazy>
          <div className="pane" tabIndex={-1}>
            <RunsOrComparison />
          </div>
        </ViewLayer>
      </main>
      <AuthorDialogs />
      <ExportOverlays />
    </>
  );
}
