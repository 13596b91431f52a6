// What the rows of steps and cleanup entries have in common.

import { ChevronRight, FileCode, Network } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { CleanupResult } from "../../bindings/CleanupResult";
import type { StepResult } from "../../bindings/StepResult";
import { nameOf, scenarioPath } from "../../common/paths";
import { Prose } from "../../common/Prose";
import { type Standing, StatusIcon, StatusWord, toneOf } from "../../common/status";
import { openFile } from "../../editor";
import { showSystemOfStep } from "../../lab";
import { duration, t } from "../../text/catalogue";
import { isFailure } from "../standing";
import { Folded } from "./EvidenceView";

interface Place {
  line?: number;
  column?: number;
  /** A flow, by its path in the workspace. */
  file?: string | null;
}

/** A run of the Java tool has no positions, so its line is 0. */
export function goTo(scenario: string, { line = 0, column = 1, file }: Place = {}): void {
  void openFile(file ?? scenarioPath(scenario), line > 0 ? { line, column } : undefined);
}

interface HeadingProps {
  index: number;
  type: string;
  description: string | null;
  standing: Standing;
  time?: string;
}

export function Heading({ index, type, description, standing, time }: HeadingProps) {
  return (
    <>
      <StatusIcon standing={standing} />
      <span className="step-number">{index + 1}</span>
      <span className="step-what">
        {description && <span>{description}</span>}
        <code>{type === "item" ? t("report-item") : type}</code>
      </span>
      <StatusWord standing={standing} />
      <span className="run-time">{time}</span>
      <ChevronRight className="step-chevron" aria-hidden />
    </>
  );
}

function linkText({ line = 0, file }: Place): string {
  if (file) return t("results-go-to-flow", { line, flow: nameOf(file) });
  return line > 0 ? t("results-go-to-line", { line }) : t("results-go-to-file");
}

interface RowProps {
  entry: StepResult | CleanupResult;
  standing: Standing;
  message: string;
  /** `undefined` if its file is gone. */
  scenario: string | undefined;
  startsOpen: boolean;
  /** The rows of the steps inside it. */
  inner?: ReactNode;
  children?: ReactNode;
}

export function Row({ entry, standing, message, scenario, startsOpen, inner, children }: RowProps) {
  const [wantsOpen, setOpen] = useState<boolean>();
  const isOpen = wantsOpen ?? startsOpen;
  const { index, type, description, resolvedParams } = entry;
  // A flow or a loop leaves the telling to the step inside it that failed.
  const hasFailed = isFailure(standing) && (entry.children ?? []).every(({ success }) => success);
  const showsMessage = !inner || hasFailed;
  const isManual = type === "manual";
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
          {linkText(entry)}
        </button>
      )}
    </div>
  );
  return (
    <li
      className={`step ${toneOf(standing)} ${hasFailed ? "failed" : ""}`}
      data-sought={(startsOpen && showsMessage) || undefined}
    >
      <button type="button" className="step-heading" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Heading {...{ index, type, description, standing }} time={duration(entry.durationMillis)} />
      </button>
      {isOpen && (
        <div className={inner ? "step-body step-group" : "step-body"}>
          {inner}
          <div className="step-message" hidden={!showsMessage}>
            {/* A finding quotes the lab, whose backticks are data. */}
            <p>{standing === "SETUP_PROBLEM" ? <Prose>{message}</Prose> : message}</p>
            {hasFailed && !isManual && (
              <p className="muted">
                {standing === "FINDING" ? t("report-finding-means") : t("report-setup-means")}
              </p>
            )}
            {actions}
          </div>
          {children}
          {!isManual && (
            <Folded title={t("report-parameters")} pairs={resolvedParams} isOpen={!hasEvidence && !inner} />
          )}
        </div>
      )}
    </li>
  );
}
