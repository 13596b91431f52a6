import { memo, useState } from "react";
import { addCheck, type EvidencePick } from "../../author";
import type { CleanupResult } from "../../bindings/CleanupResult";
import type { StepResult } from "../../bindings/StepResult";
import { fileOf, isYaml } from "../../common/paths";
import { useSession } from "../../session/store";
import { duration, messageOf, say, t } from "../../text/catalogue";
import { useLanguage } from "../../text/language";
import type { Current } from "../live";
import { isFailure } from "../standing";
import { Checks } from "./Checks";
import { EvidenceView } from "./EvidenceView";
import { isManualCheck, ManualCheck } from "./ManualCheck";
import { Heading, Row } from "./Row";
import { Timeline } from "./Timeline";
import { Picking } from "./values";
import { stepMessage, waitSummary } from "./words";

/** Of a long loop, until the user asks for all. */
const MOST_SHOWN = 50;

const needsLook = ({ status }: StepResult) => isFailure(status) || status === "PASSED_MANUAL";

const holdsManualCheck = (step: StepResult): boolean =>
  isManualCheck(step) || (step.children ?? []).some(holdsManualCheck);

interface InnerProps {
  steps: StepResult[];
  scenario: string | undefined;
  /** That of the step which holds them; there is none in cleanup. */
  place?: number[];
  current?: Current;
}

function InnerSteps({ steps, scenario, place, current }: InnerProps) {
  const [wantsAll, setAll] = useState(false);
  const isLong = steps.length > MOST_SHOWN && !wantsAll;
  const placed = steps.map((step, at) => ({ step, at }));
  const urgent = placed.filter(({ step }) => needsLook(step));
  const shown = isLong ? (urgent.length > 0 ? urgent : placed).slice(0, MOST_SHOWN) : placed;
  return (
    <ol>
      {shown.map(({ step, at }) => (
        <StepRow key={at} step={step} scenario={scenario} place={place && [...place, at]} />
      ))}
      {isLong && (
        <li>
          <button type="button" className="link" onClick={() => setAll(true)}>
            {t("results-show-every-step", { count: steps.length })}
          </button>
        </li>
      )}
      {current && <CurrentRow current={current} scenario={scenario} />}
    </ol>
  );
}

interface StepProps {
  step: StepResult;
  /** All of the file's `steps` that have run, if this is one of them. */
  steps?: StepResult[];
  /** Its position in the result's `steps`, then in each list of `children`. */
  place?: number[];
  scenario: string | undefined;
  /** The run is paused after it. */
  isHeld?: boolean;
}

export const StepRow = memo(function StepRow({ step, steps, place, scenario, isHeld = false }: StepProps) {
  useLanguage();
  const inControl = useSession((session) => session.inControl);
  const { checks = [], evidence, attemptMillis, waitHistory = [], children = [], status } = step;
  const summary = waitSummary(step);
  const waited = step.waitedMillis ?? step.durationMillis;
  const onPick =
    inControl && scenario !== undefined && isYaml(fileOf(scenario)) && evidence && steps
      ? (pick: EvidencePick) => void addCheck(scenario, step.index, evidence, pick, steps)
      : undefined;
  return (
    <Row
      entry={step}
      standing={status}
      message={stepMessage(step)}
      scenario={scenario}
      startsOpen={isHeld || isFailure(status) || holdsManualCheck(step)}
      inner={children.length > 0 && <InnerSteps steps={children} scenario={scenario} place={place} />}
    >
      {place && isManualCheck(step) && <ManualCheck step={step} place={place} />}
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
  const { checks = [], children = [], evidence } = entry;
  const failure = entry.failureKind === "SETUP" ? "SETUP_PROBLEM" : "FINDING";
  const standings = { SUCCEEDED: "PASSED", SKIPPED: "SKIPPED", FAILED: failure } as const;
  return (
    <Row
      entry={entry}
      standing={standings[entry.status]}
      message={messageOf(entry)}
      scenario={scenario}
      startsOpen={isAbandoned || entry.status === "FAILED"}
      inner={children.length > 0 && <InnerSteps steps={children} scenario={scenario} />}
    >
      {checks.length > 0 && <Checks checks={checks} />}
      {evidence && <EvidenceView evidence={evidence} />}
    </Row>
  );
}

export function CurrentRow({ current, scenario }: { current: Current; scenario: string | undefined }) {
  const { index, stepType, description, wait, children = [], inner } = current;
  return (
    <li className="step running" data-sought={!inner || undefined}>
      <div className="step-heading">
        <Heading index={index} type={stepType} description={description} standing="running" />
      </div>
      {(inner ?? children.length > 0) && (
        <div className="step-body step-group">
          <InnerSteps steps={children} scenario={scenario} current={inner} />
        </div>
      )}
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
