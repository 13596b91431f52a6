import { GitCompareArrows } from "lucide-react";
import type { StoredRun } from "../bindings/StoredRun";
import { HeaderAction } from "../run/headerButtons";
import { t } from "../text/catalogue";
import { compareWithPrevious, hasResults } from "./store";

/** For a run's header. */
export function CompareButton({ run }: { run: StoredRun }) {
  if (!hasResults(run)) return null;
  return (
    <HeaderAction
      Icon={GitCompareArrows}
      label={t("compare-with")}
      isMinor
      onClick={() => compareWithPrevious(run)}
    />
  );
}
