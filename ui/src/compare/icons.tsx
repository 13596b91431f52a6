import {
  CircleCheck,
  CircleHelp,
  CircleStop,
  Equal,
  type LucideIcon,
  Minus,
  Plus,
  Timer,
  TrendingDown,
  TrendingUp,
} from "lucide-react";
import type { ChangeGroup } from "../bindings/ChangeGroup";
import type { ChangeKind } from "../bindings/ChangeKind";
import type { Comparison } from "../bindings/Comparison";
import type { ScenarioChange } from "../bindings/ScenarioChange";

const ICONS: Record<ChangeKind, LucideIcon> = {
  newlyFailing: TrendingDown,
  slower: Timer,
  noLongerChecked: CircleStop,
  added: Plus,
  newlyChecked: Plus,
  removed: Minus,
  stillFailing: Equal,
  neverChecked: CircleStop,
  fixed: TrendingUp,
};

/** Red stays the colour of a setup problem. */
function toneOfWorse(changes: ScenarioChange[]): string | undefined {
  const worse = changes.filter(({ isWorse }) => isWorse);
  if (worse.some(({ after }) => after?.status === "SETUP_PROBLEM")) return "setup";
  return worse.length > 0 ? "finding" : undefined;
}

export const toneOfGroup = (kind: ChangeKind, changes: ScenarioChange[]): string =>
  kind === "slower" ? "finding" : (toneOfWorse(changes) ?? (kind === "fixed" ? "passed" : "neutral"));

export function GroupIcon({ group: { kind, changes } }: { group: Pick<ChangeGroup, "kind" | "changes"> }) {
  const Icon = ICONS[kind];
  return <Icon className={`status-icon ${toneOfGroup(kind, changes)}`} aria-hidden />;
}

/** Green only if nothing casts a doubt on it. */
export function VerdictIcon({ comparison: { caveats, groups } }: { comparison: Comparison }) {
  const tone = toneOfWorse(groups.flatMap(({ changes }) => changes));
  if (tone) return <TrendingDown className={`status-icon ${tone}`} aria-hidden />;
  const isSure = caveats.length === 0 && groups.every(({ kind }) => kind !== "removed");
  return isSure ? (
    <CircleCheck className="status-icon passed" aria-hidden />
  ) : (
    <CircleHelp className="muted" aria-hidden />
  );
}
