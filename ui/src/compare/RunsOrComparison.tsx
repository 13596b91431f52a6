import "./compare.css";

import { ArrowLeft, X } from "lucide-react";
import { IconButton } from "../common/IconButton";
import { RunsView } from "../run";
import { t } from "../text/catalogue";
import { CompareView } from "./CompareView";
import { choosePair, closeComparison, useComparing } from "./store";

/** A comparison that is set aside stays mounted, so that it is found as it was left. */
export function RunsOrComparison() {
  const { pair, isAside } = useComparing();
  return (
    <>
      {pair && <CompareView pair={pair} isHidden={isAside} />}
      {pair && isAside && (
        <div className="compare-return">
          <button type="button" className="quiet" autoFocus onClick={() => choosePair(pair)}>
            <ArrowLeft aria-hidden />
            {t("compare-return")}
          </button>
          <IconButton Icon={X} label={t("app-dismiss")} onClick={closeComparison} />
        </div>
      )}
      {(!pair || isAside) && <RunsView />}
    </>
  );
}
