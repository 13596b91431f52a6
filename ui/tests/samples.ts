import type { CheckedScenario } from "../src/bindings/CheckedScenario";
import type { Diagnostic } from "../src/bindings/Diagnostic";
import type { Event } from "../src/bindings/Event";
import type { RunSummary } from "../src/bindings/RunSummary";
import type { ScenarioResult } from "../src/bindings/ScenarioResult";
import type { StepResult } from "../src/bindings/StepResult";
import type { Totals } from "../src/bindings/Totals";
import { verbatim } from "../src/text/catalogue";

export function scenario(id: string, extra: Partial<CheckedScenario> = {}): CheckedScenario {
  return { id, name: `Scenario ${id}`, description: null, valid: true, problems: [], ...extra };
}

export const TYPO: Diagnostic = {
  severity: "error",
  message: verbatim("there is no such step"),
  help: verbatim("did you mean ldap.verify?"),
  within: null,
  line: 3,
  column: 5,
  excerpt: { before: "  - ", marked: "ldap.verfy", after: ":" },
};

export function step(extra: Partial<StepResult> = {}): StepResult {
  return {
    index: 0,
    type: "ldap.verify",
    resolvedParams: { dn: "cn=ana" },
    success: true,
    durationMillis: 12,
    message: "the entry matches",
    attempts: null,
    waitedMillis: null,
    description: null,
    messageArgs: {},
    status: "PASSED",
    line: 3,
    column: 5,
    ...extra,
  };
}

export const FAILED_STEP = step({
  index: 1,
  success: false,
  status: "FINDING",
  message: "the title differs",
  attempts: 16,
  durationMillis: 30_000,
  waitHistory: [{ attempt: 1, elapsedMillis: 3, message: "the title differs", messageArgs: {} }],
  checks: [{ name: "title", expected: "Lead", found: "Lead ", matched: false }],
  evidence: {
    kind: "ldap",
    directory: null,
    dn: "cn=<img src=x>",
    operation: "read",
    attributes: {},
    present: true,
  },
});

export function runStarted(...scenarios: string[]): Event {
  const info = {
    runner: "Workspace",
    startedAt: "2026-03-14T09:30:00Z",
    profiles: ["lab"],
    scenarioFilter: null,
    endpoints: {},
    locale: "en",
    seed: 7,
    selected: scenarios.length,
  } satisfies Extract<Event, { event: "runStarted" }>["info"];
  return { event: "runStarted", run: "run-1", info, scenarios };
}

export function started(id: string): Event[] {
  return [
    { event: "scenarioStarted", scenario: id, name: id, description: null, steps: 3 },
    { event: "stepStarted", scenario: id, index: 0, stepType: "ldap.verify", description: null },
  ];
}

export function waiting(id: string): Event {
  return {
    event: "stepWaiting",
    scenario: id,
    index: 0,
    attempt: 4,
    elapsedMillis: 1500,
    timeoutMillis: 90_000,
    message: "not there yet",
  };
}

export function finished(id: string, steps = [step()], extra: Partial<ScenarioResult> = {}): Event {
  const status = steps.at(-1)?.status ?? "SETUP_PROBLEM";
  const result: ScenarioResult = {
    name: id,
    sourceName: id,
    success: status === "PASSED",
    durationMillis: 40,
    steps,
    cleanup: [],
    failureDetail: null,
    description: null,
    failureDetailArgs: {},
    status,
    ...extra,
  };
  return { event: "scenarioFinished", result };
}

export function summary(counts: Partial<Totals>, dataMayRemain = false): RunSummary {
  const totals = {
    scenarios: 0,
    passed: 0,
    failed: 0,
    findings: 0,
    setupProblems: 0,
    stopped: 0,
    notRun: 0,
    ...counts,
  };
  return { run: "run-1", report: "report.html", totals, dataMayRemain };
}
