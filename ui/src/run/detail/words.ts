// A result in words, for the panel and for the summary that is copied from it.

import type { CleanupResult } from "../../bindings/CleanupResult";
import type { Observation } from "../../bindings/Observation";
import type { ScenarioHistory } from "../../bindings/ScenarioHistory";
import type { ScenarioResult } from "../../bindings/ScenarioResult";
import type { StepResult } from "../../bindings/StepResult";
import type { StoredRun } from "../../bindings/StoredRun";
import { wordFor } from "../../common/status";
import { duration, messageOf, problemText, sayStored, t } from "../../text/catalogue";
import { failedStep } from "../live";
import { moment } from "../shown";
import { difference } from "./difference";
import { endpointLabel, worded } from "./stored";

/** Without the remark that it was tried again, which the timeline makes better. */
export function stepMessage(step: StepResult): string {
  const problem = step.messageKey === "wait-expired" ? step.messageArgs?.problem : undefined;
  return typeof problem === "object" ? sayStored(step.message, problem.key, problem.args) : messageOf(step);
}

export function failureDetail({ failureDetail, failureDetailKey, failureDetailArgs }: ScenarioResult) {
  return failureDetail && sayStored(failureDetail, failureDetailKey, failureDetailArgs);
}

/** `undefined` unless the step tried more than once. */
export function waitSummary(step: StepResult): string | undefined {
  const { attempts, waitedMillis, waitHistory = [], success } = step;
  if (attempts === null || attempts < 2) return undefined;
  const millis = waitedMillis ?? step.durationMillis;
  const interval = duration(Math.round(millis / (attempts - 1)));
  const tries = t("results-tries", { attempts, time: duration(millis), interval });
  const last = waitHistory.at(-1);
  if (success) return t("results-wait-passed", { tries, attempts });
  // A system that was never reached showed no value.
  if (!last || (step.status === "SETUP_PROBLEM" && waitHistory.length === 1)) return tries;
  return waitHistory.length === 1
    ? t("results-wait-still", { tries })
    : t("results-wait-moved", { tries, count: waitHistory.length - 1, attempt: last.attempt });
}

/** What each try saw, less the opening clauses that all of them share. */
export function changesIn(seen: Observation[]): { when: string; what: string }[] {
  const clauses = seen.map((one) => messageOf(one).split(/(?<=[:;] )/));
  const isShared = (at: number) =>
    clauses.every(
      (parts) => at < parts.length - 1 && parts[at] === clauses[0]?.[at] && !isQuoting(parts, at),
    );
  let shared = 0;
  while (seen.length > 1 && isShared(shared)) shared += 1;
  return seen.map(({ attempt, elapsedMillis }, at) => ({
    when: t("results-try-at", { attempt, time: duration(elapsedMillis) }),
    what: clauses[at]?.slice(shared).join("") ?? "",
  }));
}

/** Whether the clause ends inside a quoted value. */
const isQuoting = (parts: string[], at: number) =>
  parts
    .slice(0, at + 1)
    .join("")
    .split('"').length %
    2 ===
  0;

export const lastPassedText = ({ lastPassed }: ScenarioHistory): string =>
  lastPassed ? t("results-last-passed", { time: moment(lastPassed.startedAt) }) : t("results-never-passed");

const described = ({ type, description }: StepResult | CleanupResult) =>
  description ? `${type}: ${description}` : type;

function stepLines(step: StepResult): (string | undefined)[] {
  const checks = (step.checks ?? []).map(worded).flatMap(({ name, expected, found, matched }) => [
    t("results-summary-check", {
      name,
      expected: JSON.stringify(expected),
      found: found === null ? t("report-no-value") : JSON.stringify(found),
      outcome: matched ? t("report-matches") : t("report-differs"),
    }),
    ...(matched || found === null ? [] : difference(expected, found).hints),
  ]);
  const request = step.evidence?.kind === "http" ? `${step.evidence.method} ${step.evidence.url}` : undefined;
  const changes = changesIn(step.waitHistory ?? []).map(({ when, what }) => `  ${when}: ${what}`);
  return [
    t("results-summary-step", { number: step.index + 1, what: described(step) }),
    ...[stepMessage(step), request, ...checks, waitSummary(step), ...(changes.length > 1 ? changes : [])].map(
      (line) => line && `  ${line}`,
    ),
  ];
}

function cleanupLines({ cleanup, skippedCleanup = [] }: ScenarioResult): string[] {
  const left = [...cleanup.filter(({ status }) => status === "FAILED"), ...skippedCleanup];
  if (left.length === 0) return [];
  const line = (entry: CleanupResult) =>
    `  ${described(entry)} ${JSON.stringify(entry.resolvedParams)}: ${messageOf(entry)}`;
  return [t("results-leaves-data"), ...left.map(line)];
}

/** Plain text for a ticket or a mail. All that it quotes was masked before it reached the page. */
export function summaryOf(
  result: ScenarioResult,
  run: StoredRun,
  history: ScenarioHistory | undefined,
): string {
  const failed = failedStep(result.steps);
  const errors = (result.problems ?? []).filter(({ severity }) => severity === "error");
  const recent = history?.recent.map(({ status }) => wordFor(status)).join(", ");
  const paragraphs = [
    [
      t("results-summary-scenario", { name: result.name, id: result.sourceName }),
      t("results-summary-outcome", { outcome: wordFor(result.status) }),
      t("results-summary-profile", { profile: run.profile }),
      t("results-summary-run", { run: run.id, time: moment(run.startedAt) }),
      ...Object.entries(run.endpoints).map(([label, url]) => `${endpointLabel(label)}: ${url}`),
    ],
    failed ? stepLines(failed) : [failureDetail(result), ...errors.slice(1).map(problemText)],
    cleanupLines(result),
    [
      recent && t("results-summary-history", { outcomes: recent }),
      history && lastPassedText(history),
      run.report && t("results-summary-report", { path: run.report }),
    ],
  ];
  return paragraphs
    .map((lines) => lines.filter(Boolean).join("\n"))
    .filter(Boolean)
    .join("\n\n");
}
