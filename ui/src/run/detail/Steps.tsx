import { useLayoutEffect, useMemo, useRef } from "react";
import type { Diagnostic } from "../../bindings/Diagnostic";
import { Notice } from "../../common/Notice";
import { problemText, say, sentence, t } from "../../text/catalogue";
import { mayLeaveData, type ScenarioRun } from "../live";
import { goTo } from "./Row";
import { CleanupRow, CurrentRow, StepRow } from "./StepRows";
import { failureDetail } from "./words";

const MOST_LEAD = 48;
const SECTIONS = [
  ["given", "report-given"],
  ["setup", "report-setup"],
  [undefined, "report-steps"],
] as const;

function LoadProblem({ problem, scenario }: { problem: Diagnostic; scenario: string | undefined }) {
  const { severity, origin } = problem;
  const { line, excerpt } = origin ?? problem;
  const link = scenario !== undefined && (
    <>
      {origin && (
        <button type="button" className="link" onClick={() => goTo(scenario, origin)}>
          {t("results-go-to-flow", { line, flow: origin.file })}
        </button>
      )}
      <button type="button" className="link" onClick={() => goTo(scenario, problem)}>
        {t("results-go-to-line", { line: problem.line })}
      </button>
    </>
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

  const own = useMemo(() => steps.filter(({ phase }) => !phase), [steps]);
  const underWay = current?.event === "stepStarted" ? current : undefined;
  const hasSections = own.length < steps.length || Boolean(underWay?.phase);
  const abandoned = result?.skippedCleanup ?? [];
  const problems = result?.problems ?? [];
  const isCleaning = current?.event === "cleanupStarted";
  const hasCleanup = isCleaning || cleanup.length + abandoned.length > 0;
  const isOver = result !== undefined || hasCleanup || (!current && steps.at(-1)?.success === false);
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
        {result?.notApplicable && <Notice>{sentence(say(result.notApplicable))}</Notice>}
        {problems.map((problem, at) => (
          <LoadProblem key={at} problem={problem} scenario={scenario} />
        ))}
        {SECTIONS.map(([phase, heading]) => {
          const isHere = (step: { phase?: string | null }) => (step.phase ?? undefined) === phase;
          const running = underWay && isHere(underWay) ? underWay : undefined;
          if (!running && !steps.some(isHere)) return null;
          return (
            <section key={heading}>
              {hasSections && <h4>{t(heading)}</h4>}
              <ol aria-label={phase ? t(heading) : t("results-steps")}>
                {steps.map(
                  (step, at) =>
                    isHere(step) && (
                      <StepRow
                        key={at}
                        step={step}
                        steps={phase ? undefined : own}
                        place={[at]}
                        scenario={scenario}
                        isHeld={isPaused && step === steps.at(-1)}
                      />
                    ),
                )}
                {running && <CurrentRow key={`at ${running.index}`} current={running} scenario={scenario} />}
              </ol>
            </section>
          );
        })}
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
              {isCleaning && <CurrentRow current={current} scenario={scenario} />}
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
