// Where each scenario stands with the chosen profile: queued, running, or its last outcome.

import { useMemo } from "react";
import { fileOf } from "../common/paths";
import type { Standing } from "../common/status";
import { useSession } from "../session/store";
import { useRuns } from "./store";

type Runs = ReturnType<typeof useRuns.getState>;

/** The first of these that a folder holds speaks for it. */
const RANKS: Standing[] = [
  "running",
  "queued",
  "SETUP_PROBLEM",
  "FINDING",
  "SKIPPED",
  "idle",
  "PASSED_MANUAL",
  "PASSED",
];

export const isFailure = (standing: Standing): boolean =>
  standing === "FINDING" || standing === "SETUP_PROBLEM";

export function standingOf({ live, outcomes, counted }: Runs, profile: string | null, id: string): Standing {
  const rows =
    live &&
    live.id !== counted &&
    live.info.profiles[0] === profile &&
    (live.chosen.has(id) ? [id] : live.byFile.get(id));
  if (rows) {
    const runs = rows.map((row) => live.begun.get(row));
    const statuses = runs.map((run) => run?.result?.status);
    if (statuses.includes(undefined) && !live.hasEnded) return runs.some(Boolean) ? "running" : "queued";
    const failure = statuses.find((status) => status && isFailure(status));
    // Whether a table has passed as a whole is for the back end to say, which knows the other rows.
    const whole = failure ?? (rows[0] === id ? statuses[0] : undefined);
    if (whole && whole !== "STOPPED") return whole;
  }
  return outcomes.get(id) ?? "idle";
}

/** Of a table or a suite, only the rows that failed, or were skipped because something did. */
function failedIn(outcomes: Runs["outcomes"]): string[] {
  const failed = [...outcomes]
    .filter(([, status]) => isFailure(status) || status === "SKIPPED")
    .map(([id]) => id);
  const tables = new Set(failed.filter((id) => id !== fileOf(id)).map(fileOf));
  return failed.filter((id) => !tables.has(id));
}

export function failedAmong(runs: Runs, profile: string | null, ids: string[]): string[] {
  const stored = failedIn(runs.outcomes);
  return ids
    .filter((id) => isFailure(standingOf(runs, profile, id)))
    .flatMap((id) => {
      const rows = stored.filter((row) => fileOf(row) === id);
      return rows.length > 0 ? rows : [id];
    });
}

/** As the stored runs tell it, so that the list holds still while they are run again. */
export function useFailed(isWanted: boolean): string[] | undefined {
  const outcomes = useRuns((runs) => (isWanted ? runs.outcomes : undefined));
  return useMemo(() => outcomes && failedIn(outcomes), [outcomes]);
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
    return RANKS.find((rank) => held.has(rank)) ?? (held.size > 0 ? "NOT_APPLICABLE" : "idle");
  });
}
