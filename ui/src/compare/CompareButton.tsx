import { GitCompareArrows } from "lucide-react";
import type { StoredRun } from "../bindings/StoredRun";
import { t } from "../text/catalogue";
import { compareWithPrevious, hasResults } from "./store";

/** For a run's header. */
export function CompareButton({ run }: { run: StoredRun }) {
  if (!hasResults(run)) return null;
  const label = t("compare-with");
  return (
    <button
      type="button"
      className="quiet run-minor"
      aria-label={label}
      title={label}
      onClick={() => compareWithPrevious(run)}
    >
      <GitCompareArrows aria-hidden />
      <span>{label}</span>
    </button>
  );
}
