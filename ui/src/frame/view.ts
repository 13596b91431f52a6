// Which view and which panels are showing.

import type { PanelImperativeHandle } from "react-resizable-panels";
import { create } from "zustand";
import { onWorkspaceChange } from "../session/store";

export type View = "scenarios" | "lab" | "runs";
export type PanelName = "tree" | "problems" | "run";

export const useView = create<{ view: View; collapsed: Partial<Record<PanelName, boolean>> }>(() => ({
  view: "scenarios",
  collapsed: {},
}));

export const panels: Partial<Record<PanelName, PanelImperativeHandle | null>> = {};

export const useIsShown = (view: View): boolean => useView((state) => state.view === view);

export const showView = (view: View): void => useView.setState({ view });

export function revealPanel(name: PanelName): void {
  showView("scenarios");
  panels[name]?.expand();
}

export function togglePanel(name: PanelName): void {
  if (useView.getState().view !== "scenarios" || panels[name]?.isCollapsed()) revealPanel(name);
  else panels[name]?.collapse();
}

onWorkspaceChange(() => showView("scenarios"));
