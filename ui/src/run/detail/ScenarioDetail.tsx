import "./detail.css";
import "./step.css";

import {
  CirclePause,
  Copy,
  ExternalLink,
  FileCode,
  Hourglass,
  ListChecks,
  Play,
  RotateCw,
} from "lucide-react";
import { call } from "../../backend/call";
import type { ScenarioHistory } from "../../bindings/ScenarioHistory";
import { copySummary } from "../../common/clipboard";
import { EmptyPane } from "../../common/EmptyPane";
import { IconButton } from "../../common/IconButton";
import { ProblemNotice } from "../../common/Notice";
import { fileOf } from "../../common/paths";
import { Spinner } from "../../common/Spinner";
import { type Standing, StatusIcon, toneOf, wordFor } from "../../common/status";
import { useSession } from "../../session/store";
import { t } from "../../text/catalogue";
import { runScenarios, useCanRun } from "../actions";
import { failedStep } from "../live";
import { openReport } from "../RunHeader";
import { useScenarios } from "../scenarios";
import { moment, standingIn, useLive, useRun, useScenarioRun } from "../shown";
import { useReply } from "../useReply";
import { Recording } from "./ManualCheck";
import { goTo } from "./Row";
import { Steps } from "./Steps";
import { lastPassedText, summaryOf } from "./words";

interface RecentProps {
  history: ScenarioHistory;
  shown: string | undefined;
  onChoose: (run: string) => void;
}

function RecentRuns({ history, shown, onChoose }: RecentProps) {
  const { recent, lastPassed } = history;
  if (recent.length === 0) return null;
  return (
    <div className="scenario-recent" role="group" aria-label={t("results-recent")}>
      <span className="muted">{t("results-recent")}</span>
      <span>
        {recent.toReversed().map(({ run, status, startedAt }) => {
          const label = `${wordFor(status)}, ${moment(startedAt)}`;
          return (
            <button
              key={run}
              type="button"
              className="quiet"
              aria-label={label}
              title={label}
              aria-pressed={run === shown}
              onClick={() => onChoose(run)}
            >
              <StatusIcon standing={status} />
            </button>
          );
        })}
      </span>
      {lastPassed?.run !== recent[0]?.run && <span className="muted">{lastPassedText(history)}</span>}
    </div>
  );
}

interface Props {
  scenario: string;
  profile: string;
  /** Without one, the scenario's latest is shown. */
  run: string | undefined;
  /** The run whose totals stand above. */
  listed: string;
  onChooseRun: (run: string) => void;
}

export function ScenarioDetail({ scenario, profile, run: wanted, listed, onChooseRun }: Props) {
  const historyReply = useReply([profile, scenario], () => call("scenario_history", { profile, scenario }));
  const history = historyReply?.ok ? historyReply.value : undefined;
  const id = wanted ?? history?.recent[0]?.run;
  const [run, live, reply] = [useRun(id), useLive(id), useScenarioRun(id, scenario)];
  const file = useScenarios().get(fileOf(scenario));
  const chosenProfile = useSession((session) => session.profile);
  const canRun = useCanRun() && file !== undefined;

  const shown = reply?.ok ? reply.value : undefined;
  const result = shown?.result;
  const standing: Standing = live ? standingIn(live, shown) : (result?.status ?? "idle");
  const name = shown?.name ?? file?.name ?? scenario;
  const isPaused = live?.pause?.scenario === scenario;
  const hasNeverRun = id === undefined && historyReply !== undefined;
  // A rerun that went to another lab than the one shown would come as a surprise.
  const isOtherLab = profile !== chosenProfile;
  return (
    <article className="scenario-detail" aria-label={name}>
      <header>
        <div className="scenario-title">
          <h3 title={name}>{name}</h3>
          <IconButton
            Icon={RotateCw}
            label={isOtherLab ? t("results-rerun-other", { profile }) : t("results-rerun")}
            disabled={!canRun || isOtherLab}
            onClick={() => void runScenarios([scenario])}
          />
          <IconButton
            Icon={FileCode}
            label={t("results-go-to-file")}
            disabled={!file}
            onClick={() => goTo(scenario, failedStep(shown?.steps ?? []))}
          />
          <IconButton
            Icon={Copy}
            label={t("results-copy")}
            disabled={!result || !run}
            onClick={() => result && run && void copySummary(summaryOf(result, run, history))}
          />
        </div>
        <div className="scenario-byline">
          {(shown ?? live) && (
            <span className={`badge ${toneOf(standing)}`}>
              {isPaused ? <CirclePause aria-hidden /> : <StatusIcon standing={standing} />}
              {isPaused ? t("results-paused") : wordFor(standing)}
            </span>
          )}
          <code className="muted clipped" title={scenario}>
            {scenario}
          </code>
        </div>
        {history && <RecentRuns history={history} shown={id} onChoose={onChooseRun} />}
        {run && run.id !== listed && (
          <p className="scenario-other">
            {t("results-other-run", { time: moment(run.startedAt) })}
            {run.report !== null && (
              <IconButton
                Icon={ExternalLink}
                label={t("results-open-its-report")}
                onClick={() => openReport(run.id)}
              />
            )}
          </p>
        )}
      </header>
      <Recording
        value={
          id !== undefined && result && !run?.isUnderWay
            ? { run: id, scenario: result.sourceName }
            : undefined
        }
      >
        {shown && <Steps key={id} run={shown} scenario={file && scenario} isPaused={isPaused} />}
      </Recording>
      {reply?.ok === false && (
        <div className="run-notices">
          <ProblemNotice problem={reply.problem} />
        </div>
      )}
      {!reply && live && <EmptyPane Icon={Hourglass} title={t("results-queued")} />}
      {hasNeverRun && (
        <EmptyPane Icon={ListChecks} title={t("results-never-run")}>
          <button
            type="button"
            disabled={!canRun || isOtherLab}
            onClick={() => void runScenarios([scenario])}
          >
            <Play aria-hidden />
            {t("app-run-one")}
          </button>
        </EmptyPane>
      )}
      {!reply && !live && !hasNeverRun && <Spinner label={t("results-reading")} />}
    </article>
  );
}
