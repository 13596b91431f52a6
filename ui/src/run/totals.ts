// A run's totals in words, alike wherever they are shown.

import type { Totals } from "../bindings/Totals";
import type { Standing } from "../common/status";
import { t } from "../text/catalogue";

/** A run without a recorded end is never a clean pass. */
export function verdictOf(totals: Totals, hasEnd = true): { standing: Standing; text: string } {
  const { scenarios, passed, failed, setupProblems, notRun } = totals;
  if (failed > 0) {
    const standing = setupProblems > 0 ? "SETUP_PROBLEM" : "FINDING";
    return { standing, text: t("report-verdict-failed", { failed, scenarios: scenarios + notRun }) };
  }
  if (passed === 0 || passed < scenarios || notRun > 0) {
    return { standing: "STOPPED", text: t("report-verdict-stopped") };
  }
  return hasEnd
    ? { standing: "PASSED", text: t("report-verdict-passed", { scenarios }) }
    : { standing: "STOPPED", text: t("export-verdict-no-end", { scenarios }) };
}

/** Only those that are not zero. */
export function countsOf(totals: Totals): { standing: Standing; count: number; text: string }[] {
  const counts = [
    ["PASSED", totals.passed, "results-passed-count"],
    ["FINDING", totals.findings, "results-finding-count"],
    ["SETUP_PROBLEM", totals.setupProblems, "results-setup-count"],
    ["STOPPED", totals.stopped, "results-stopped-count"],
    ["idle", totals.notRun, "results-not-run-count"],
  ] as const;
  return counts
    .filter(([, count]) => count > 0)
    .map(([standing, count, key]) => ({ standing, count, text: t(key, { count }) }));
}
