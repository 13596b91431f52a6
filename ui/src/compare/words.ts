// A comparison in words, for the view and for the summary that is copied from it.

import type { ChangeGroup } from "../bindings/ChangeGroup";
import type { ChangeKind } from "../bindings/ChangeKind";
import type { ComparedOutcome } from "../bindings/ComparedOutcome";
import type { Comparison } from "../bindings/Comparison";
import type { ScenarioChange } from "../bindings/ScenarioChange";
import type { StoredRun } from "../bindings/StoredRun";
import { wordFor } from "../common/status";
import { moment } from "../run/shown";
import { say, sentence, t } from "../text/catalogue";
import type { Pair } from "./store";

export const SIDES = ["before", "after"] as const;
export type Side = (typeof SIDES)[number];

export const sideLabel = (side: Side): string =>
  side === "before" ? t("compare-before") : t("compare-after");

/** Why a run has no result for a scenario of this group. */
export const missingText = (kind: ChangeKind): string =>
  kind === "added" || kind === "removed" ? t("compare-absent") : t("compare-not-reached");

export function outcomesText(kind: ChangeKind, { before, after }: ScenarioChange): string {
  const word = (outcome: ComparedOutcome | null) => (outcome ? wordFor(outcome.status) : missingText(kind));
  return t("compare-both", { before: word(before), after: word(after) });
}

function groupLines({ kind, title, meaning, changes }: ChangeGroup): (string | null)[] {
  const lines = changes.flatMap((change) => {
    const failure = kind === "slower" ? undefined : change.after?.failure;
    const details = [...(failure ? [failure] : []), ...change.notes].map((detail) => `    ${say(detail)}`);
    return [`- ${change.name} (${change.id}) — ${outcomesText(kind, change)}`, ...details];
  });
  return [`${say(title)} (${changes.length})`, meaning && say(meaning), ...lines];
}

/** Plain text for a ticket or a mail. All that it quotes was masked before it reached the page. */
export function summaryOf({ groups, caveats, lastLine }: Comparison, pair: Pair, runs: StoredRun[]): string {
  const runLine = (side: Side) => {
    const run = runs.find(({ id }) => id === pair[side]);
    return (
      run && t("compare-summary-run", { side: sideLabel(side), run: run.id, time: moment(run.startedAt) })
    );
  };
  const warnings = caveats.map(({ message }) => `${sentence(t("warning-label"))}: ${say(message)}`);
  return [SIDES.map(runLine), ...groups.map(groupLines), [...warnings, say(lastLine)]]
    .map((lines) => lines.filter(Boolean).join("\n"))
    .join("\n\n");
}
