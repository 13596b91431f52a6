import "./run.css";
import "./runs.css";

import { ExternalLink, FileQuestion, History } from "lucide-react";
import type { StoredRun } from "../bindings/StoredRun";
import { EmptyPane } from "../common/EmptyPane";
import { IconButton } from "../common/IconButton";
import { Spinner } from "../common/Spinner";
import { StatusIcon } from "../common/status";
import { ExportRowButton, useExportCommand } from "../export";
import { useIsShown } from "../frame/view";
import { problemText, say, sentence, t } from "../text/catalogue";
import { openReport } from "./RunHeader";
import { LeavesData, RunResults } from "./RunResults";
import { moment, useRun } from "./shown";
import { type Choice, readPastRuns, useRuns } from "./store";
import { countsOf, verdictOf } from "./totals";
import { VirtualList } from "./VirtualList";

export function outcomeOf({ isUnderWay, unreadable, totals }: StoredRun): string {
  if (isUnderWay) return t("app-status-running");
  if (unreadable) return t("results-unreadable");
  return (
    countsOf(totals)
      .map(({ text }) => text)
      .join(", ") || verdictOf(totals).text
  );
}

function Row({ run }: { run: StoredRun }) {
  const outcome = run.onlyScenario === null ? outcomeOf(run) : `${outcomeOf(run)} · ${run.onlyScenario}`;
  return (
    <>
      {run.unreadable && !run.isUnderWay ? (
        <FileQuestion className="muted" aria-hidden />
      ) : (
        <StatusIcon standing={run.isUnderWay ? "running" : verdictOf(run.totals, run.hasEnd).standing} />
      )}
      <div className="runs-row" title={run.id}>
        <span className="clipped">{moment(run.startedAt)}</span>
        <span className="clipped muted runs-profile">{run.profile}</span>
        <span className="clipped muted runs-outcome" title={outcome}>
          {outcome}
        </span>
      </div>
      {run.dataMayRemain && <LeavesData />}
      {/* The keyboard reaches the same buttons in the run's header. */}
      <div className="runs-buttons">
        <ExportRowButton run={run} />
        <IconButton
          Icon={ExternalLink}
          label={t("results-open-report")}
          aria-hidden
          tabIndex={-1}
          disabled={run.report === null}
          onClick={() => openReport(run.id)}
        />
      </div>
    </>
  );
}

function ChosenRun({ id }: { id: string }) {
  const run = useRun(id);
  useExportCommand(useIsShown("runs") ? run : undefined);
  const choice = useRuns(({ browsed }) => (browsed?.run === id ? browsed.choice : undefined));
  const choose = (next: Choice | undefined) => useRuns.setState({ browsed: { run: id, choice: next } });
  if (!run?.unreadable) return run && <RunResults run={run} choice={choice} onChoose={choose} />;
  return (
    <EmptyPane Icon={FileQuestion} title={`reports/${id}`} hint={sentence(say(run.unreadable))}>
      {run.report !== null && (
        <button type="button" onClick={() => openReport(id)}>
          <ExternalLink aria-hidden />
          {t("results-open-report")}
        </button>
      )}
    </EmptyPane>
  );
}

export function RunsView() {
  const past = useRuns((runs) => runs.past);
  const wanted = useRuns(({ browsed }) => browsed?.run);
  if (!past) return <Spinner label={t("results-reading")} />;
  if (!past.ok) {
    return (
      <EmptyPane Icon={FileQuestion} title={t("results-runs-unread")} hint={problemText(past.problem)}>
        <button type="button" onClick={() => void readPastRuns()}>
          {t("app-try-again")}
        </button>
      </EmptyPane>
    );
  }
  const runs = past.value;
  const chosen = runs.find(({ id }) => id === wanted) ?? runs[0];
  if (!chosen) {
    return (
      <EmptyPane
        Icon={History}
        title={t("results-no-runs")}
        hint={t("results-no-runs-hint")}
        actions={["runAll"]}
      />
    );
  }
  return (
    <div className="runs-view">
      <div className="runs-side">
        <h2>{t("results-run-count", { count: runs.length })}</h2>
        <VirtualList
          label={t("app-view-runs")}
          className="runs-list"
          items={runs}
          rowHeight={48}
          chosen={chosen.id}
          onChoose={(run) => run !== wanted && useRuns.setState({ browsed: { run } })}
        >
          {(run) => <Row run={run} />}
        </VirtualList>
      </div>
      <ChosenRun key={chosen.id} id={chosen.id} />
    </div>
  );
}
