// Folds a run's events into what the window shows. Every outcome is the back end's; none is decided here.

import type { CleanupResult } from "../bindings/CleanupResult";
import type { Event } from "../bindings/Event";
import type { Message } from "../bindings/Message";
import type { Problem } from "../bindings/Problem";
import type { Progress } from "../bindings/Progress";
import type { RunSummary } from "../bindings/RunSummary";
import type { ScenarioResult } from "../bindings/ScenarioResult";
import type { StepResult } from "../bindings/StepResult";

export type Phase = "idle" | "running" | "stopping" | "abandoning";

type EventOf<Name extends Event["event"]> = Extract<Event, { event: Name }>;

/** The step or cleanup entry under way. */
export type Current = EventOf<"stepStarted" | "cleanupStarted"> & { wait?: EventOf<"stepWaiting"> };

export interface ScenarioRun {
  stage: "queued" | "running" | "finished";
  stepCount: number;
  steps: StepResult[];
  cleanup: CleanupResult[];
  current?: Current;
  result?: ScenarioResult;
}

export interface RunState {
  phase: Phase;
  /** The scenarios of the latest run, in order. */
  chosen: string[];
  /** Each scenario's latest run, which may be an earlier one. */
  scenarios: ReadonlyMap<string, ScenarioRun>;
  warnings: Message[];
  summary?: RunSummary;
  problem?: Problem;
}

export type Change =
  | Progress
  | { kind: "requested" }
  | { kind: "ended"; summary?: RunSummary; problem?: Problem }
  | { kind: "problem"; problem?: Problem }
  | { kind: "cleared" };

export const NO_RUN: RunState = { phase: "idle", chosen: [], scenarios: new Map(), warnings: [] };

const QUEUED: ScenarioRun = { stage: "queued", stepCount: 0, steps: [], cleanup: [] };

export function reduce(state: RunState, change: Change): RunState {
  switch (change.kind) {
    case "requested":
      return { ...NO_RUN, phase: "running", scenarios: state.scenarios };
    case "event":
      return hear(state, change.event);
    case "stopping":
      return state.phase === "idle"
        ? state
        : { ...state, phase: change.abandoned ? "abandoning" : "stopping" };
    case "ended":
      // After a summary, the run's last events may still be on their way.
      return {
        ...(change.problem ? withoutUnfinished(state) : state),
        phase: "idle",
        summary: change.summary,
        problem: change.problem,
      };
    case "problem":
      return { ...state, problem: change.problem };
    case "cleared":
      return NO_RUN;
  }
}

function hear(state: RunState, event: Event): RunState {
  const edit = (id: string, change: (run: ScenarioRun) => Partial<ScenarioRun>) => {
    const run = state.scenarios.get(id) ?? QUEUED;
    return { ...state, scenarios: new Map(state.scenarios).set(id, { ...run, ...change(run) }) };
  };
  switch (event.event) {
    case "runStarted": {
      const queued = event.scenarios.map((id) => [id, QUEUED] as const);
      return { ...state, chosen: event.scenarios, scenarios: new Map([...state.scenarios, ...queued]) };
    }
    case "warning":
      return { ...state, warnings: [...state.warnings, event.message] };
    case "scenarioStarted":
      return edit(event.scenario, () => ({ stage: "running", stepCount: event.steps }));
    case "stepStarted":
    case "cleanupStarted":
      return edit(event.scenario, () => ({ current: event }));
    case "stepWaiting":
      return edit(event.scenario, ({ current }) => ({ current: current && { ...current, wait: event } }));
    case "stepFinished":
      return edit(event.scenario, ({ steps }) => ({ steps: [...steps, event.step], current: undefined }));
    case "cleanupFinished":
      return edit(event.scenario, ({ cleanup }) => ({
        cleanup: [...cleanup, event.entry],
        current: undefined,
      }));
    case "scenarioFinished": {
      const { result } = event;
      const { steps, cleanup } = result;
      return edit(result.sourceName, () => ({
        stage: "finished",
        result,
        steps,
        cleanup,
        current: undefined,
      }));
    }
    case "runFinished":
      return withoutUnfinished(state);
  }
}

function withoutUnfinished(state: RunState): RunState {
  return { ...state, scenarios: new Map([...state.scenarios].filter(([, run]) => run.stage === "finished")) };
}

/** The run's first failure, or else the scenario that it has got to. */
export function scenarioToShow({ chosen, scenarios }: RunState): string | undefined {
  const begun = chosen.filter((id) => (scenarios.get(id) ?? QUEUED).stage !== "queued");
  return begun.find((id) => scenarios.get(id)?.result?.success === false) ?? begun.at(-1);
}
