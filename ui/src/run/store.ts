// The run that the session has going or has just ended, and the stored ones. All of it follows the news,
// since a run may also be started by Watch or from another tab.

import { create } from "zustand";
import { call, onNews, type Reply } from "../backend/call";
import type { Event } from "../bindings/Event";
import type { Problem } from "../bindings/Problem";
import type { Status } from "../bindings/Status";
import type { StoredRun } from "../bindings/StoredRun";
import { fileOf } from "../common/paths";
import { useSession } from "../session/store";
import { fold, type LiveRun } from "./live";

/** Without a run, the scenario's latest result is meant. */
export interface Choice {
  scenario: string;
  run?: string;
}

interface Runs {
  live?: LiveRun;
  /** From the press of a button until the back end has taken the run. */
  isStarting: boolean;
  /** Why the last run did not start, or was not stored. */
  failure?: { problem: Problem; hasRun: boolean };
  /** Those that the user's own run may start. */
  commands: string[];
  pausesBeforeCleanup: boolean;
  /** How many scenarios run at a time. */
  jobs: number;
  /** What the user picked in the run panel. Until they do, it follows the run. */
  choice?: Choice;
  /** What the Runs view shows. Until the user picks, it is the newest. */
  browsed?: { run: string; choice?: Choice };
  past?: Reply<StoredRun[]>;
  outcomes: ReadonlyMap<string, Status>;
  /** The live run, once `outcomes` takes it into account. */
  counted?: string;
}

const START: Runs = {
  isStarting: false,
  commands: [],
  pausesBeforeCleanup: false,
  jobs: 1,
  outcomes: new Map(),
};

export const useRuns = create<Runs>(() => START);

/** An earlier run of it that the user has picked stays. */
export function showScenario(scenario: string): void {
  const chosen = useRuns.getState().choice?.scenario ?? "";
  // Opening the file of a row or a case leaves that one chosen.
  if (chosen !== scenario && fileOf(chosen) !== scenario) useRuns.setState({ choice: { scenario } });
}

let readings = 0;

export async function readPastRuns(): Promise<void> {
  const reading = (readings += 1);
  const { workspace, profile } = useSession.getState();
  if (!workspace) return;
  const { live } = useRuns.getState();
  const reply = await call("past_runs", { profile });
  if (reading !== readings) return;
  useRuns.setState(
    reply.ok
      ? {
          past: { ok: true, value: reply.value.runs },
          outcomes: new Map(Object.entries(reply.value.outcomes)),
          counted: live?.summary?.run,
        }
      : { past: reply },
  );
}

let unfolded: Event[] = [];

function foldEvents() {
  const events = unfolded;
  if (events.length === 0) return;
  unfolded = [];
  const isNew = events.some(({ event }) => event === "runStarted");
  const isPaused = events.at(-1)?.event === "paused";
  useRuns.setState(({ live, choice, failure }) => ({
    live: fold(live, events),
    choice: isNew || isPaused ? undefined : choice,
    failure: isNew ? undefined : failure,
  }));
}

onNews("runEvent", ({ event }) => {
  if (unfolded.push(event) === 1) queueMicrotask(foldEvents);
});

onNews("runEnded", ({ summary, problem }) => {
  foldEvents();
  useRuns.setState(({ live }) => {
    const hasRun = live?.hasEnded === false;
    return {
      live: hasRun ? { ...live, hasEnded: true, pause: undefined, summary: summary ?? undefined } : live,
      failure: problem ? { problem, hasRun } : undefined,
      commands: [],
    };
  });
  void readPastRuns();
});

onNews("filesChanged", ({ paths }) => {
  if (paths.includes("reports")) void readPastRuns();
});

useSession.subscribe((now, before) => {
  if (now.workspace?.path !== before.workspace?.path) {
    unfolded = [];
    useRuns.setState(START, true);
  } else if (now.profile !== before.profile) {
    useRuns.setState({ outcomes: new Map(), choice: undefined, failure: undefined });
  } else {
    return;
  }
  void readPastRuns();
});
