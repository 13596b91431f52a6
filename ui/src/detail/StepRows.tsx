import { ChevronRight } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { CleanupResult } from "../bindings/CleanupResult";
import type { StepResult } from "../bindings/StepResult";
import { type Standing, StatusIcon, StatusWord, toneOf } from "../common/status";
import type { Current } from "../run/state";
import { duration, messageOf, t } from "../text/catalogue";
import { Checks } from "./Checks";
import { Sections } from "./Sections";
import { evidenceSections, parameterSections, waitSections } from "./evidence";

interface Heading {
  index: number;
  type: string;
  description: string | null;
  standing: Standing;
  time: string;
}

function HeadingParts({ index, type, description, standing, time }: Heading) {
  return (
    <>
      <StatusIcon standing={standing} />
      <span className="number muted">{index + 1}</span>
      <span className="what">
        {description && <span>{description}</span>}
        <code className="muted">{type}</code>
      </span>
      <StatusWord standing={standing} />
      <span className="time muted">{time}</span>
    </>
  );
}

interface Props extends Heading {
  /** A failure starts open, and the first is scrolled to. */
  hasFailed: boolean;
  message: string;
  children: ReactNode;
}

function FinishedRow({ hasFailed, message, children, ...heading }: Props) {
  const [isOpen, setOpen] = useState(hasFailed);
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (row.current === document.querySelector(".step.failed"))
      row.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div ref={row} className={`step ${toneOf(heading.standing)} ${hasFailed ? "failed" : ""}`}>
      <button className="step-heading" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <HeadingParts {...heading} />
        <ChevronRight className="chevron" aria-hidden />
      </button>
      {isOpen && (
        <div className="step-body">
          <p className={hasFailed ? "notice" : undefined}>{message}</p>
          {children}
        </div>
      )}
    </div>
  );
}

export function StepRow({ step }: { step: StepResult }) {
  const { checks, evidence } = step;
  return (
    <FinishedRow
      {...step}
      standing={step.status}
      time={duration(step.durationMillis)}
      hasFailed={!step.success && step.status !== "STOPPED"}
      message={messageOf(step)}
    >
      {checks && <Checks checks={checks} />}
      <Sections
        sections={[
          ...waitSections(step),
          ...(evidence ? evidenceSections(evidence) : []),
          ...parameterSections(step),
        ]}
      />
    </FinishedRow>
  );
}

export function CleanupRow({ entry, isAbandoned }: { entry: CleanupResult; isAbandoned: boolean }) {
  const failure = entry.failureKind === "FINDING" ? "FINDING" : "SETUP_PROBLEM";
  const standings = { SUCCEEDED: "PASSED", SKIPPED: "SKIPPED", FAILED: failure } as const;
  return (
    <FinishedRow
      {...entry}
      standing={isAbandoned ? "STOPPED" : standings[entry.status]}
      time={duration(entry.durationMillis)}
      hasFailed={isAbandoned || entry.status === "FAILED"}
      message={messageOf(entry)}
    >
      <Sections sections={parameterSections(entry)} />
    </FinishedRow>
  );
}

export function CurrentRow({ current: { index, stepType, description, wait } }: { current: Current }) {
  return (
    <div className="step running">
      <div className="step-heading">
        <HeadingParts index={index} type={stepType} description={description} standing="running" time="" />
        <ChevronRight className="chevron" aria-hidden />
      </div>
      {wait && (
        <div className="step-body waiting">
          <progress value={wait.elapsedMillis} max={wait.timeoutMillis} />
          <p className="muted">
            {t("app-waiting", {
              attempt: wait.attempt,
              elapsed: duration(wait.elapsedMillis),
              timeout: duration(wait.timeoutMillis),
            })}
          </p>
          <p>{wait.message}</p>
        </div>
      )}
    </div>
  );
}
