import { useLayoutEffect, useRef } from "react";
import type { Diagnostic } from "../../bindings/Diagnostic";
import { Notice } from "../../common/Notice";
import { problemText, sentence, t } from "../../text/catalogue";
import { mayLeaveData, type ScenarioRun } from "../live";
import { CleanupRow, CurrentRow, goTo, StepRow } from "./StepRows";
import { failureDetail } from "./words";

const MOST_LEAD = 48;

function LoadProblem({ problem, scenario }: { problem: Diagnostic; scenario: string | undefined }) {
  const { severity, line, excerpt } = problem;
  const link = scenario !== undefined && (
    <button type="button" className="link" onClick={() => goTo(scenario, problem)}>
      {t("results-go-to-line", { line })}
    </button>
  );
  return (
    <div className={`load-problem ${severity === "error" ? "setup" : "neutral"}`}>
      <Notice tone={severity === "error" ? "problem" : "info"} actions={link}>
        {problemText(problem)}
      </Notice>
      {Object.values(excerpt).some(Boolean) && (
        <pre>
          <i>{line}</i>
          {excerpt.before}
          <mark>{excerpt.marked}</mark>
          {excerpt.after}
        </pre>
      )}
    </div>
  );
}

interface Props {
  run: ScenarioRun;
  /** `undefined` if its file is gone. */
  scenario: string | undefined;
  isPaused: boolean;
}

/** Scrolls to the first failure, or follows the step under way until there is one. */
export function Steps({ run, scenario, isPaused }: Props) {
  const { steps, stepCount, cleanup, current, result } = run;
  const box = useRef<HTMLDivElement>(null);
  const sought = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const row = box.current?.querySelector<HTMLElement>("[data-sought]") ?? null;
    if (box.current && row && row !== sought.current) {
      const { scrollTop, clientHeight } = box.current;
      const isInSight =
        row.offsetTop >= scrollTop && row.offsetTop + row.offsetHeight <= scrollTop + clientHeight;
      // The step before it shows that there is more above.
      const lead = Math.min(row.previousElementSibling?.clientHeight ?? 0, MOST_LEAD);
      if (!isInSight) box.current.scrollTop = row.offsetTop - lead;
    }
    sought.current = row;
  });

  const abandoned = result?.skippedCleanup ?? [];
  const problems = result?.problems ?? [];
  const isCleaning = current?.event === "cleanupStarted";
  const hasCleanup = isCleaning || cleanup.length + abandoned.length > 0;
  const isOver = result !== undefined || hasCleanup || steps.some(({ success }) => !success);
  const count = stepCount - steps.length - (current && !isCleaning ? 1 : 0);
  const detail = result && !problems.some(({ severity }) => severity === "error") && failureDetail(result);
  return (
    <>
      {mayLeaveData(run) && (
        <div className="run-notices">
          <Notice tone="problem">{t("report-leaves-data")}</Notice>
        </div>
      )}
      <div ref={box} className="scenario-steps">
        {run.description && <p className="muted">{run.description}</p>}
        {detail && <Notice tone={result.stopped ? "info" : "problem"}>{sentence(detail)}</Notice>}
        {problems.map((problem, at) => (
          <LoadProblem key={at} problem={problem} scenario={scenario} />
        ))}
        <ol aria-label={t("results-steps")}>
          {steps.map((step) => (
            <StepRow
              key={step.index}
              step={step}
              steps={steps}
              scenario={scenario}
              isHeld={isPaused && step === steps.at(-1)}
            />
          ))}
          {current && !isCleaning && <CurrentRow key={`at ${current.index}`} current={current} />}
        </ol>
        {count > 0 && (
          <p className="steps-left muted">
            {isOver ? t("results-steps-not-run", { count }) : t("results-steps-left", { count })}
          </p>
        )}
        {hasCleanup && (
          <section>
            <h4>{t("report-cleanup")}</h4>
            <ol aria-label={t("report-cleanup")}>
              {cleanup.map((entry) => (
                <CleanupRow key={entry.index} entry={entry} scenario={scenario} />
              ))}
              {isCleaning && <CurrentRow current={current} />}
              {abandoned.map((entry) => (
                <CleanupRow key={entry.index} entry={entry} scenario={scenario} isAbandoned />
              ))}
            </ol>
          </section>
        )}
      </div>
    </>
  );
}
