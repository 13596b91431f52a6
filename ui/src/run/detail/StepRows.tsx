import { ChevronRight, FileCode, Network } from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import { addCheck, type EvidencePick } from "../../author";
import type { CleanupResult } from "../../bindings/CleanupResult";
import type { StepResult } from "../../bindings/StepResult";
import { scenarioPath } from "../../common/paths";
import { Prose } from "../../common/Prose";
import { type Standing, StatusIcon, StatusWord, toneOf } from "../../common/status";
import { openFile } from "../../editor";
import { showSystemOfStep } from "../../lab";
import { useSession } from "../../session/store";
import { duration, messageOf, say, t } from "../../text/catalogue";
import { useLanguage } from "../../text/language";
import type { Current } from "../live";
import { isFailure } from "../standing";
import { Checks } from "./Checks";
import { EvidenceView, Folded } from "./EvidenceView";
import { Timeline } from "./Timeline";
import { Picking } from "./values";
import { stepMessage, waitSummary } from "./words";

/** A run of the Java tool has no positions, so its line is 0. */
export function goTo(scenario: string, { line = 0, column = 1 } = {}): void {
  void openFile(scenarioPath(scenario), line > 0 ? { line, column } : undefined);
}

interface HeadingProps {
  index: number;
  type: string;
  description: string | null;
  standing: Standing;
  time?: string;
}

function Heading({ index, type, description, standing, time }: HeadingProps) {
  return (
    <>
      <StatusIcon standing={standing} />
      <span className="step-number">{index + 1}</span>
      <span className="step-what">
        {description && <span>{description}</span>}
        <code>{type}</code>
      </span>
      <StatusWord standing={standing} />
      <span className="run-time">{time}</span>
      <ChevronRight className="step-chevron" aria-hidden />
    </>
  );
}

interface RowProps {
  entry: StepResult | CleanupResult;
  standing: Standing;
  message: string;
  /** `undefined` if its file is gone. */
  scenario: string | undefined;
  startsOpen: boolean;
  children?: ReactNode;
}

function Row({ entry, standing, message, scenario, startsOpen, children }: RowProps) {
  const [wantsOpen, setOpen] = useState<boolean>();
  const isOpen = wantsOpen ?? startsOpen;
  const { index, type, description, resolvedParams } = entry;
  const hasFailed = isFailure(standing);
  const hasEvidence = "evidence" in entry && Boolean(entry.evidence);
  const usesSystem = type.includes(".");
  const actions = (
    <div className="step-actions">
      {standing === "SETUP_PROBLEM" && usesSystem && (
        <button type="button" className="link" onClick={() => void showSystemOfStep(type, resolvedParams)}>
          <Network aria-hidden />
          {t("results-open-settings")}
        </button>
      )}
      {scenario !== undefined && (
        <button type="button" className="link" onClick={() => goTo(scenario, entry)}>
          <FileCode aria-hidden />
          {entry.line > 0 ? t("results-go-to-line", { line: entry.line }) : t("results-go-to-file")}
        </button>
      )}
    </div>
  );
  return (
    <li
      className={`step ${toneOf(standing)} ${hasFailed ? "failed" : ""}`}
      data-sought={startsOpen || undefined}
    >
      <button type="button" className="step-heading" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Heading {...{ index, type, description, standing }} time={duration(entry.durationMillis)} />
      </button>
      {isOpen && (
        <div className="step-body">
          <div className="step-message">
            {/* A finding quotes the lab, whose backticks are data. */}
            <p>{standing === "SETUP_PROBLEM" ? <Prose>{message}</Prose> : message}</p>
            {hasFailed && (
              <p className="muted">
                {standing === "FINDING" ? t("report-finding-means") : t("report-setup-means")}
              </p>
            )}
            {actions}
          </div>
          {children}
          <Folded title={t("report-parameters")} pairs={resolvedParams} isOpen={!hasEvidence} />
        </div>
      )}
    </li>
  );
}

interface StepProps {
  step: StepResult;
  /** All that have run, this one included. */
  steps: StepResult[];
  scenario: string | undefined;
  /** The run is paused after it. */
  isHeld: boolean;
}

export const StepRow = memo(function StepRow({ step, steps, scenario, isHeld }: StepProps) {
  useLanguage();
  const inControl = useSession((session) => session.inControl);
  const { checks = [], evidence, attemptMillis, waitHistory = [], status } = step;
  const summary = waitSummary(step);
  const waited = step.waitedMillis ?? step.durationMillis;
  const onPick =
    inControl && scenario !== undefined && evidence
      ? (pick: EvidencePick) => void addCheck(scenario, step.index, evidence, pick, steps)
      : undefined;
  return (
    <Row
      entry={step}
      standing={status}
      message={stepMessage(step)}
      scenario={scenario}
      startsOpen={isHeld || isFailure(status)}
    >
      {checks.length > 0 && <Checks checks={checks} />}
      {summary && (
        <Timeline
          ticks={attemptMillis ?? waitHistory.map(({ elapsedMillis }) => elapsedMillis)}
          seen={waitHistory}
          elapsedMillis={waited}
          totalMillis={waited}
          summary={summary}
        />
      )}
      <Picking value={onPick}>{evidence && <EvidenceView evidence={evidence} />}</Picking>
    </Row>
  );
});

interface CleanupProps {
  entry: CleanupResult;
  scenario: string | undefined;
  isAbandoned?: boolean;
}

export function CleanupRow({ entry, scenario, isAbandoned = false }: CleanupProps) {
  const failure = entry.failureKind === "SETUP" ? "SETUP_PROBLEM" : "FINDING";
  const standings = { SUCCEEDED: "PASSED", SKIPPED: "SKIPPED", FAILED: failure } as const;
  return (
    <Row
      entry={entry}
      standing={standings[entry.status]}
      message={messageOf(entry)}
      scenario={scenario}
      startsOpen={isAbandoned || entry.status === "FAILED"}
    />
  );
}

export function CurrentRow({ current: { index, stepType, description, wait } }: { current: Current }) {
  return (
    <li className="step running" data-sought>
      <div className="step-heading">
        <Heading index={index} type={stepType} description={description} standing="running" />
      </div>
      {wait && (
        <div className="step-body">
          <p>{wait.latest ? say(wait.latest) : wait.message}</p>
          <Timeline
            ticks={wait.ticks}
            seen={wait.seen}
            elapsedMillis={wait.elapsedMillis}
            totalMillis={wait.timeoutMillis}
            summary={t("results-waiting", {
              attempt: wait.attempt,
              elapsed: duration(wait.elapsedMillis),
              timeout: duration(wait.timeoutMillis),
            })}
          />
        </div>
      )}
    </li>
  );
}
