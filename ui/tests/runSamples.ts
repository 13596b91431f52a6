// Events and stored runs, as the back end would tell them.

import type { CleanupResult } from "../src/bindings/CleanupResult";
import type { Event } from "../src/bindings/Event";
import type { News } from "../src/bindings/News";
import type { ScenarioResult } from "../src/bindings/ScenarioResult";
import type { StepResult } from "../src/bindings/StepResult";
import type { StoredRun } from "../src/bindings/StoredRun";
import type { Totals } from "../src/bindings/Totals";
import { type Answers, fakeBackend, fileEntry, overviewOf } from "./backend";

export const step = (more: Partial<StepResult> = {}): StepResult => ({
  index: 0,
  type: "ldap.verify",
  resolvedParams: { dn: "cn=a" },
  success: true,
  durationMillis: 12,
  message: "the entry matches",
  attempts: null,
  waitedMillis: null,
  description: null,
  status: "PASSED",
  line: 3,
  column: 5,
  ...more,
});

export const FINDING = step({
  index: 1,
  success: false,
  status: "FINDING",
  message: "the title differs",
  line: 9,
  attempts: 4,
  waitedMillis: 3000,
  attemptMillis: [0, 1000, 2000, 3000],
  waitHistory: [
    { attempt: 1, elapsedMillis: 0, message: "no entry yet" },
    { attempt: 3, elapsedMillis: 2000, message: "the title is there" },
  ],
  checks: [{ name: "title", expected: "Lead", found: "Lead ", matched: false }],
  evidence: {
    kind: "ldap",
    directory: null,
    dn: "cn=<img src=x>",
    operation: "read",
    attributes: { mail: ["a@example.com"], userPassword: "***" },
    present: true,
  },
});

export const cleanupEntry = (more: Partial<CleanupResult> = {}): CleanupResult => ({
  index: 0,
  type: "ldap.delete",
  resolvedParams: { dn: "cn=left-behind" },
  status: "SKIPPED",
  durationMillis: 0,
  message: "abandoned",
  description: null,
  line: 20,
  column: 5,
  ...more,
});

export function result(id: string, steps = [step()], more: Partial<ScenarioResult> = {}): ScenarioResult {
  const status = steps.at(-1)?.status ?? "SETUP_PROBLEM";
  return {
    name: `Name of ${id}`,
    sourceName: id,
    success: status === "PASSED",
    durationMillis: 40,
    steps,
    cleanup: [],
    failureDetail: null,
    description: null,
    status,
    ...more,
  };
}

const totals = (more: Partial<Totals>): Totals => ({
  scenarios: 0,
  passed: 0,
  failed: 0,
  findings: 0,
  setupProblems: 0,
  stopped: 0,
  notRun: 0,
  notApplicable: 0,
  manual: 0,
  skipped: 0,
  ...more,
});

export const ONE_FINDING = { scenarios: 2, passed: 1, failed: 1, findings: 1 };

export const storedRun = (id: string, counts: Partial<Totals>, more: Partial<StoredRun> = {}): StoredRun => ({
  id,
  startedAt: "2026-03-14T09:30:00Z",
  durationMillis: 900,
  hasEnd: true,
  profile: "lab",
  totals: totals(counts),
  onlyScenario: null,
  dataMayRemain: false,
  endpoints: {},
  report: `/reports/${id}/report.html`,
  isUnderWay: false,
  unreadable: null,
  ...more,
});

export const news = (event: Event): News => ({ kind: "runEvent", event });

export const runStarted = (...scenarios: string[]): News =>
  news({
    event: "runStarted",
    run: "live",
    scenarios,
    info: {
      runner: "Workspace",
      startedAt: "2026-03-14T09:30:00Z",
      profiles: ["lab"],
      scenarioFilter: null,
      endpoints: { "LDAP default": "ldap://lab.example.com" },
      locale: "en",
      seed: 7,
      selected: scenarios.length,
    },
  });

export const started = (scenario: string): News[] => [
  news({ event: "scenarioStarted", scenario, name: `Name of ${scenario}`, description: null, steps: 3 }),
  news({ event: "stepStarted", scenario, index: 0, stepType: "ldap.verify", description: null }),
];

export const finished = (...given: Parameters<typeof result>): News =>
  news({ event: "scenarioFinished", result: result(...given) });

export const ended = (counts: Partial<Totals>): News => ({
  kind: "runEnded",
  summary: { run: "live", report: "/reports/live/report.html", totals: totals(counts), dataMayRemain: false },
  problem: null,
});

export const PREVIEW = { scenarios: 3, commands: [], writes: [], seed: 7 };

/** A workspace with `a.yaml`, `b.yaml` and `c.yaml`, which lets any run start. */
export const runBackend = (answers: Answers = {}) =>
  fakeBackend({
    overview: () => overviewOf(["a", "b", "c"].map((name) => fileEntry(`scenarios/${name}.yaml`))),
    past_runs: () => ({ runs: [], outcomes: {} }),
    scenario_history: () => ({ recent: [], lastPassed: null }),
    preview_run: () => PREVIEW,
    start_run: () => null,
    stop_run: () => null,
    ...answers,
  });
