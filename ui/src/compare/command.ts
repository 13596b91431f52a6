import { useCommand } from "../commands/store";
import { useView } from "../frame/view";
import { useRuns } from "../run/store";
import { useSession } from "../session/store";
import { comparableRuns, compareWithPrevious, useComparing } from "./store";

/** Starts from the run in sight: the one chosen in Runs, or else the profile's latest. */
function compareRuns() {
  const state = useRuns.getState();
  const runs = comparableRuns(state);
  const isInRuns = useView.getState().view === "runs";
  const { pair, isAside } = useComparing.getState();
  if (isInRuns && pair && !isAside) return;
  const { profile } = useSession.getState();
  const run =
    runs.find((one) => (isInRuns ? one.id === state.browsed?.run : one.profile === profile)) ?? runs[0];
  if (run) compareWithPrevious(run);
}

export function useCompareCommand(): void {
  const hasRuns = useRuns((runs) => comparableRuns(runs).length > 0);
  useCommand("compareRuns", compareRuns, hasRuns);
}
