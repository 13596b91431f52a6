import "./detail.css";

import { Hourglass, ListChecks, Play } from "lucide-react";
import type { CheckedScenario } from "../bindings/CheckedScenario";
import { EmptyPane } from "../common/EmptyPane";
import { Notice } from "../common/Notice";
import { keysOf } from "../common/shortcuts";
import { StatusIcon, toneOf, wordFor } from "../common/status";
import type { ScenarioRun } from "../run/state";
import { standingOf, titleOf } from "../scenarios/standing";
import { duration, t } from "../text/catalogue";
import { LoadProblem } from "./LoadProblem";
import { CleanupRow, CurrentRow, StepRow } from "./StepRows";

interface Props {
  scenario: CheckedScenario;
  run: ScenarioRun | undefined;
  canRun: boolean;
  onRun: () => void;
}

export function ScenarioDetail({ scenario, run, canRun, onRun }: Props) {
  const standing = standingOf(scenario, run);
  const hasSteps = run && standing !== "idle" && standing !== "queued" && standing !== "invalid";
  return (
    <article className="detail">
      <header>
        <div>
          <h2>{titleOf(scenario)}</h2>
          <p className="byline muted">
            <span className={`badge ${toneOf(standing)}`}>
              <StatusIcon standing={standing} />
              {wordFor(standing)}
            </span>
            <code>{scenario.id}</code>
            {hasSteps && run.result && <span>{duration(run.result.durationMillis)}</span>}
          </p>
        </div>
        <button title={keysOf("runOne").join("+")} disabled={!canRun || !scenario.valid} onClick={onRun}>
          <Play aria-hidden />
          {t("app-run-one")}
        </button>
      </header>
      <div className="detail-body" tabIndex={-1}>
        {scenario.description && <p className="muted">{scenario.description}</p>}
        {scenario.problems.map((problem, at) => (
          <LoadProblem key={at} file={scenario.id} problem={problem} />
        ))}
        {hasSteps && <Steps run={run} />}
        {standing === "idle" && (
          <EmptyPane
            Icon={ListChecks}
            title={t("app-not-run")}
            hint={t("app-not-run-hint")}
            actions={["runOne", "runAll"]}
          />
        )}
        {standing === "queued" && (
          <EmptyPane Icon={Hourglass} title={t("app-queued")} hint={t("app-not-run-hint")} actions={[]} />
        )}
      </div>
    </article>
  );
}

function Steps({ run: { steps, stepCount, cleanup, current, result } }: { run: ScenarioRun }) {
  const abandoned = result?.skippedCleanup ?? [];
  const isCleaning = current?.event === "cleanupStarted";
  const hasCleanup = isCleaning || cleanup.length + abandoned.length > 0;
  const count = stepCount - steps.length - (current && !isCleaning ? 1 : 0);
  const detail = result?.failureDetailKey
    ? t(result.failureDetailKey, result.failureDetailArgs)
    : result?.failureDetail;
  return (
    <>
      {detail && <Notice isProblem={result?.status === "SETUP_PROBLEM"}>{detail}</Notice>}
      <section>
        <h3>{t("app-steps")}</h3>
        {steps.map((step) => (
          <StepRow key={step.index} step={step} />
        ))}
        {current && !isCleaning && <CurrentRow current={current} />}
        {count > 0 && (
          <p className="steps-left muted">
            {result || hasCleanup ? t("app-steps-not-run", { count }) : t("app-steps-left", { count })}
          </p>
        )}
      </section>
      {hasCleanup && (
        <section>
          <h3>{t("report-cleanup")}</h3>
          {(abandoned.length > 0 || cleanup.some(({ status }) => status === "FAILED")) && (
            <Notice isProblem>{t("report-leaves-data")}</Notice>
          )}
          {cleanup.map((entry) => (
            <CleanupRow key={entry.index} entry={entry} isAbandoned={false} />
          ))}
          {isCleaning && <CurrentRow current={current} />}
          {abandoned.map((entry) => (
            <CleanupRow key={entry.index} entry={entry} isAbandoned />
          ))}
        </section>
      )}
    </>
  );
}
