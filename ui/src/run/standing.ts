// Where each scenario stands with the chosen profile: queued, running, or its last outcome.

import type { Standing } from "../common/status";
import { useSession } from "../session/store";
import { useRuns } from "./store";

type Runs = ReturnType<typeof useRuns.getState>;

/** The first of these that a folder holds speaks for it. */
const RANKS: Standing[] = ["running", "queued", "SETUP_PROBLEM", "FINDING", "idle"];

export const isFailure = (standing: Standing): boolean =>
  standing === "FINDING" || standing === "SETUP_PROBLEM";

export function standingOf({ live, outcomes, counted }: Runs, profile: string | null, id: string): Standing {
  if (live && live.id !== counted && live.info.profiles[0] === profile && live.chosen.has(id)) {
    const run = live.begun.get(id);
    if (run?.result && run.result.status !== "STOPPED") return run.result.status;
    if (!run?.result && !live.hasEnded) return run ? "running" : "queued";
  }
  return outcomes.get(id) ?? "idle";
}

export function useStanding(scenario: string): Standing {
  const profile = useSession((session) => session.profile);
  return useRuns((runs) => standingOf(runs, profile, scenario));
}

/** A folder has passed only once all that is in it has. */
export function useFolderStanding(scenarios: string[]): Standing {
  const profile = useSession((session) => session.profile);
  return useRuns((runs) => {
    const held = new Set(scenarios.map((id) => standingOf(runs, profile, id)));
    return RANKS.find((rank) => held.has(rank)) ?? (held.size > 0 ? "PASSED" : "idle");
  });
}
