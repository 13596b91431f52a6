// Two runs to choose, and what changed between them.

import { ArrowLeft, ArrowLeftRight, Copy, FileQuestion, GitCompareArrows } from "lucide-react";
import { useEffect, useRef } from "react";
import { call } from "../backend/call";
import { copySummary } from "../common/clipboard";
import { EmptyPane } from "../common/EmptyPane";
import { IconButton } from "../common/IconButton";
import { Spinner } from "../common/Spinner";
import { useRuns } from "../run/store";
import { useReply } from "../run/useReply";
import { problemText, t } from "../text/catalogue";
import { Changes } from "./Changes";
import { RunChooser } from "./RunChooser";
import { choosePair, closeComparison, comparableRuns, type Pair } from "./store";
import { summaryOf } from "./words";

export function CompareView({ pair, isHidden }: { pair: Pair; isHidden: boolean }) {
  const { before, after } = pair;
  const runs = comparableRuns({ past: useRuns(({ past }) => past) });
  const reply = useReply([before, after], () =>
    before === undefined ? undefined : call("compare_runs", { before, after }),
  );
  const view = useRef<HTMLElement>(null);
  // The button that led here is gone, and the keyboard's place with it.
  useEffect(() => {
    if (!isHidden) view.current?.focus();
  }, [isHidden]);
  return (
    <section
      ref={view}
      className="compare-view"
      aria-label={t("compare-title")}
      hidden={isHidden}
      tabIndex={-1}
    >
      <div className="compare-bar">
        <IconButton Icon={ArrowLeft} label={t("compare-close")} onClick={closeComparison} />
        <RunChooser
          label={t("compare-before")}
          title={t("compare-choose-before")}
          runs={runs}
          chosen={before}
          onChoose={(run) => choosePair({ before: run, after })}
        />
        <IconButton
          Icon={ArrowLeftRight}
          label={t("compare-swap")}
          disabled={before === undefined}
          onClick={() => before !== undefined && choosePair({ before: after, after: before })}
        />
        <RunChooser
          label={t("compare-after")}
          title={t("compare-choose-after")}
          runs={runs}
          chosen={after}
          onChoose={(run) => choosePair({ before, after: run })}
        />
        <span className="spacer" />
        <button
          type="button"
          className="quiet"
          disabled={!reply?.ok}
          onClick={() => reply?.ok && void copySummary(summaryOf(reply.value, pair, runs))}
        >
          <Copy aria-hidden />
          {t("results-copy")}
        </button>
      </div>
      {before === undefined && (
        <EmptyPane
          Icon={GitCompareArrows}
          title={t("compare-no-earlier")}
          hint={runs.length > 1 ? t("compare-no-earlier-hint") : t("compare-one-run-hint")}
        />
      )}
      {before !== undefined && !reply && <Spinner label={t("compare-working")} />}
      {reply?.ok === false && (
        <EmptyPane Icon={FileQuestion} title={t("compare-failed")} hint={problemText(reply.problem)} />
      )}
      {before !== undefined && reply?.ok && (
        <Changes key={`${before}/${after}`} comparison={reply.value} runs={{ before, after }} />
      )}
    </section>
  );
}
