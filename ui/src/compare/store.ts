// The two runs being compared. They stay chosen while the user looks at one of them.

import { create } from "zustand";
import type { Reply } from "../backend/call";
import type { StoredRun } from "../bindings/StoredRun";
import { showView } from "../frame/view";
import { useRuns } from "../run/store";
import { onWorkspaceChange } from "../session/store";

export interface Pair {
  before: string | undefined;
  after: string;
}

interface Comparing {
  pair?: Pair;
  /** One of the runs is showing in its place. */
  isAside: boolean;
}

export const useComparing = create<Comparing>(() => ({ isAside: false }));

export const hasResults = ({ isUnderWay, unreadable }: StoredRun): boolean => !isUnderWay && !unreadable;

/** Newest first. */
export function comparableRuns({ past }: { past?: Reply<StoredRun[]> }): StoredRun[] {
  return past?.ok ? past.value.filter(hasResults) : [];
}

export const choosePair = (pair: Pair): void => useComparing.setState({ pair, isAside: false });

export const closeComparison = (): void => useComparing.setState({ isAside: false }, true);

export function compareWithPrevious({ id, profile }: StoredRun): void {
  const runs = comparableRuns(useRuns.getState());
  // A run that has just ended may not be listed yet, and is then newer than all.
  const older = runs.slice(runs.findIndex((run) => run.id === id) + 1);
  choosePair({ before: older.find((run) => run.profile === profile)?.id, after: id });
  showView("runs");
}

export function showInRun(run: string, scenario: string): void {
  useRuns.setState({ browsed: { run, choice: { scenario } } });
  useComparing.setState({ isAside: true });
}

onWorkspaceChange(closeComparison);
