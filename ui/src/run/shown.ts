// A run as the views show it, alike whether it is live or stored.

import { call, type Reply } from "../backend/call";
import type { StoredRun } from "../bindings/StoredRun";
import type { Totals } from "../bindings/Totals";
import type { Standing } from "../common/status";
import { regionalLanguage } from "../text/language";
import { type LiveRun, mayLeaveData, type ScenarioRun, scenarioRunOf } from "./live";
import { useScenarios } from "./scenarios";
import { useRuns } from "./store";
import { useReply } from "./useReply";

export interface ScenarioRow {
  id: string;
  name: string;
  status: Standing;
  durationMillis?: number;
  mayLeaveData: boolean;
}

/** By language, since each is slow to make. */
const MOMENTS: Partial<Record<string, Intl.DateTimeFormat>> = {};

export function moment(time: string): string {
  const language = regionalLanguage();
  MOMENTS[language] ??= new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "medium" });
  return MOMENTS[language].format(new Date(time));
}

/** Once a manual check has been recorded, only the stored run has it. */
export const useLive = (run: string | undefined): LiveRun | undefined =>
  useRuns(({ live, past }) => {
    const isOutdated =
      past?.ok && past.value.some(({ id, hasManualRecords }) => id === run && hasManualRecords);
    return live?.id === run && !isOutdated ? live : undefined;
  });

function totalsSoFar({ begun, chosen, hasEnded }: LiveRun): Totals {
  const results = [...begun.values()].flatMap(({ result }) => result ?? []);
  const count = (status: Standing) => results.filter((result) => result.status === status).length;
  const [findings, setupProblems] = [count("FINDING"), count("SETUP_PROBLEM")];
  return {
    scenarios: results.length,
    passed: count("PASSED") + count("PASSED_MANUAL"),
    failed: findings + setupProblems,
    findings,
    setupProblems,
    stopped: count("STOPPED"),
    notRun: hasEnded ? chosen.size - results.length : 0,
    notApplicable: count("NOT_APPLICABLE"),
    manual: count("PASSED_MANUAL"),
    skipped: count("SKIPPED"),
  };
}

export function useRun(id: string | undefined): StoredRun | undefined {
  const live = useLive(id);
  const stored = useRuns(({ past }) => (past?.ok ? past.value.find((run) => run.id === id) : undefined));
  if (!live) return stored;
  return {
    id: live.id,
    startedAt: live.info.startedAt,
    durationMillis: stored?.durationMillis ?? null,
    hasEnd: live.hasEnded,
    profile: live.info.profiles[0] ?? "",
    totals: live.summary?.totals ?? totalsSoFar(live),
    onlyScenario: stored?.onlyScenario ?? null,
    dataMayRemain: [...live.begun.values()].some(mayLeaveData),
    endpoints: live.info.endpoints,
    report: live.summary?.report ?? null,
    hasManualRecords: false,
    isUnderWay: !live.hasEnded,
    unreadable: null,
  };
}

export function standingIn({ hasEnded }: LiveRun, run: ScenarioRun | undefined): Standing {
  if (run) return run.result?.status ?? (hasEnded ? "STOPPED" : "running");
  return hasEnded ? "idle" : "queued";
}

export function useRows(id: string): Reply<ScenarioRow[]> | undefined {
  const live = useLive(id);
  const files = useScenarios();
  const run = live ? undefined : id;
  const stored = useReply([run], () => (run === undefined ? undefined : call("stored_scenarios", { run })));
  if (!live) return stored;
  const rowOf = (scenario: string): ScenarioRow => {
    const begun = live.begun.get(scenario);
    return {
      id: scenario,
      name: begun?.name ?? files.get(scenario)?.name ?? scenario,
      status: standingIn(live, begun),
      durationMillis: begun?.result?.durationMillis,
      mayLeaveData: begun !== undefined && mayLeaveData(begun),
    };
  };
  return { ok: true, value: [...live.chosen].map(rowOf) };
}

/** `undefined` while it is being read, or has not begun. */
export function useScenarioRun(id: string | undefined, scenario: string): Reply<ScenarioRun> | undefined {
  const live = useLive(id);
  const run = live ? undefined : id;
  const stored = useReply([run, scenario], () =>
    run === undefined ? undefined : call("stored_result", { run, scenario }),
  );
  const begun = live?.begun.get(scenario);
  if (begun) return { ok: true, value: begun };
  return stored?.ok ? { ok: true, value: scenarioRunOf(stored.value) } : stored;
}
