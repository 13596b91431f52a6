// Folds a run's events into what the window shows. Every outcome is the back end's; none is decided here.

import type { CleanupResult } from "../bindings/CleanupResult";
import type { Event } from "../bindings/Event";
import type { Message } from "../bindings/Message";
import type { Observation } from "../bindings/Observation";
import type { RunInfo } from "../bindings/RunInfo";
import type { RunSummary } from "../bindings/RunSummary";
import type { ScenarioResult } from "../bindings/ScenarioResult";
import type { StepResult } from "../bindings/StepResult";
import { fileOf } from "../common/paths";

type EventOf<Name extends Event["event"]> = Extract<Event, { event: Name }>;

// As many as a stored result keeps.
const MOST_TICKS = 256;
const MOST_OBSERVATIONS = 50;

interface LiveWait extends Omit<EventOf<"stepWaiting">, "seen"> {
  latest: EventOf<"stepWaiting">["seen"];
  ticks: number[];
  seen: Observation[];
}

/** The step or cleanup entry under way. */
export type Current = EventOf<"stepStarted" | "cleanupStarted"> & {
  wait?: LiveWait;
  /** Of a flow, a loop or an item: those inside it that have ended, and the one under way. */
  children?: StepResult[];
  inner?: Current;
};

/** One scenario in one run, from its start. */
export interface ScenarioRun {
  name: string;
  description: string | null;
  stepCount: number;
  steps: StepResult[];
  cleanup: CleanupResult[];
  current?: Current;
  result?: ScenarioResult;
}

export interface LiveRun {
  id: string;
  info: RunInfo;
  /** In the order in which they run. */
  chosen: ReadonlySet<string>;
  /** The chosen ids of each file, which are several if it has a table. */
  byFile: ReadonlyMap<string, string[]>;
  begun: ReadonlyMap<string, ScenarioRun>;
  /** The scenario under way, or the one that ended last. */
  latest?: string;
  pause?: EventOf<"paused">;
  warnings: Message[];
  hasEnded: boolean;
  /** Missing at the end if the results could not be stored. */
  summary?: RunSummary;
}

export function scenarioRunOf(result: ScenarioResult, stepCount = result.steps.length): ScenarioRun {
  const { name, description, steps, cleanup } = result;
  return { name, description, stepCount, steps, cleanup, result };
}

export const mayLeaveData = ({ cleanup, result }: ScenarioRun): boolean =>
  cleanup.some(({ status }) => status === "FAILED") || (result?.skippedCleanup ?? []).length > 0;

/** Takes many events at once, so that a run of a thousand scenarios is copied once for all of them. */
export function fold(before: LiveRun | undefined, events: Event[]): LiveRun | undefined {
  let begun = new Map(before?.begun);
  let run: LiveRun | undefined = before && { ...before, begun };
  for (const event of events) {
    if (event.event === "runStarted") {
      begun = new Map();
      const chosen = new Set(event.scenarios);
      const byFile = new Map<string, string[]>();
      for (const id of chosen) {
        if (byFile.get(fileOf(id))?.push(id) === undefined) byFile.set(fileOf(id), [id]);
      }
      run = { id: event.run, info: event.info, chosen, byFile, begun, warnings: [], hasEnded: false };
    } else if (run && event.event === "warning") {
      run.warnings = [...run.warnings, event.message];
    } else if (run && (event.event === "scenarioFinished" || "scenario" in event)) {
      const id = event.event === "scenarioFinished" ? event.result.sourceName : event.scenario;
      const scenario = advance(begun.get(id), event);
      if (scenario) begun.set(id, scenario);
      // Among several under way, the panel stays with one until it ends.
      const followed = begun.get(run.latest ?? "");
      if (!followed || followed.result) run.latest = id;
      run.pause = event.event === "paused" ? event : undefined;
    }
  }
  return run;
}

function advance(run: ScenarioRun | undefined, event: Event): ScenarioRun | undefined {
  if (event.event === "scenarioFinished") return scenarioRunOf(event.result, run?.stepCount);
  if (event.event === "scenarioStarted") {
    const { name, description } = event;
    return { name, description, stepCount: event.steps, steps: [], cleanup: [] };
  }
  if (!run) return undefined;
  switch (event.event) {
    case "stepStarted":
      if (!event.depth) return { ...run, current: event };
      return { ...run, current: edited(run.current, event.depth - 1, () => ({ inner: event })) };
    case "cleanupStarted":
      return { ...run, current: event };
    case "stepWaiting":
      return {
        ...run,
        current: edited(run.current, Infinity, ({ wait }) => ({ wait: polled(wait, event) })),
      };
    case "stepFinished": {
      if (!event.depth) return { ...run, steps: [...run.steps, event.step], current: undefined };
      const ended = ({ children = [] }: Current) => ({
        children: [...children, event.step],
        inner: undefined,
      });
      return { ...run, current: edited(run.current, event.depth - 1, ended) };
    }
    case "cleanupFinished":
      return { ...run, cleanup: [...run.cleanup, event.entry], current: undefined };
    default:
      return run;
  }
}

/** Changes the step under way that lies `depth` levels further in, or else the innermost. */
function edited(
  current: Current | undefined,
  depth: number,
  edit: (step: Current) => Pick<Current, "wait" | "children" | "inner">,
): Current | undefined {
  if (!current) return undefined;
  if (depth === 0 || !current.inner) return { ...current, ...edit(current) };
  return { ...current, inner: edited(current.inner, depth - 1, edit) };
}

/** The first step that did not pass, however deep. */
export function failedStep(steps: StepResult[]): StepResult | undefined {
  const failed = steps.find(({ success }) => !success);
  return failed && (failedStep(failed.children ?? []) ?? failed);
}

function polled(before: LiveWait | undefined, event: EventOf<"stepWaiting">): LiveWait {
  const { ticks = [], seen = [] } = before ?? {};
  const { attempt, elapsedMillis, timeoutMillis, message, seen: latest } = event;
  const observation = {
    attempt,
    elapsedMillis,
    message,
    messageKey: latest?.key,
    messageArgs: latest?.args ?? {},
  };
  const isApart = elapsedMillis - (ticks.at(-1) ?? -Infinity) >= timeoutMillis / MOST_TICKS;
  const isNews = message !== before?.message;
  return {
    ...event,
    latest,
    ticks: isApart ? [...ticks, elapsedMillis] : ticks,
    seen: isNews ? [...seen.slice(0, MOST_OBSERVATIONS - 1), observation] : seen,
  };
}
