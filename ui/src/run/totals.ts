// A run's totals in words, alike wherever they are shown.

import type { Totals } from "../bindings/Totals";
import type { Standing } from "../common/status";
import { t } from "../text/catalogue";

/** A run without a recorded end is never a clean pass. */
export function verdictOf(totals: Totals, hasEnd = true): { standing: Standing; text: string } {
  const { scenarios, passed, failed, setupProblems, notRun, notApplicable, skipped } = totals;
  if (failed > 0) {
    const standing = setupProblems > 0 ? "SETUP_PROBLEM" : "FINDING";
    return { standing, text: t("report-verdict-failed", { failed, scenarios: scenarios + notRun }) };
  }
  if (notApplicable > 0 && notApplicable === scenarios + notRun) {
    return { standing: "NOT_APPLICABLE", text: t("report-verdict-none-applicable") };
  }
  if (skipped > 0 && totals.stopped + notRun === 0) {
    return { standing: "SKIPPED", text: t("report-verdict-skipped", { skipped, scenarios }) };
  }
  if (passed === 0 || passed + notApplicable < scenarios || notRun > 0) {
    return { standing: "STOPPED", text: t("report-verdict-stopped") };
  }
  if (!hasEnd) return { standing: "STOPPED", text: t("export-verdict-no-end", { scenarios }) };
  return notApplicable > 0
    ? { standing: "PASSED", text: t("report-verdict-applicable", { passed, count: notApplicable }) }
    : { standing: "PASSED", text: t("report-verdict-passed", { scenarios }) };
}

/** Only those that are not zero. */
export function countsOf(totals: Totals): { standing: Standing; count: number; text: string }[] {
  const counts = [
    ["PASSED", totals.passed - totals.manual, "results-passed-count"],
    ["PASSED_MANUAL", totals.manual, "results-manual-count"],
    ["FINDING", totals.findings, "results-finding-count"],
    ["SETUP_PROBLEM", totals.setupProblems, "results-setup-count"],
    ["STOPPED", totals.stopped, "results-stopped-count"],
    ["SKIPPED", totals.skipped, "results-skipped-count"],
    ["NOT_APPLICABLE", totals.notApplicable, "results-not-applicable-count"],
    ["idle", totals.notRun, "results-not-run-count"],
  ] as const;
  return counts
    .filter(([, count]) => count > 0)
    .map(([standing, count, key]) => ({ standing, count, text: t(key, { count }) }));
}
