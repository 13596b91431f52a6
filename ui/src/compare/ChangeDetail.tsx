// One scenario in both runs, side by side.

import { ArrowUpRight } from "lucide-react";
import { Fragment } from "react";
import type { ChangeGroup } from "../bindings/ChangeGroup";
import type { ChangeKind } from "../bindings/ChangeKind";
import type { ScenarioChange } from "../bindings/ScenarioChange";
import type { SlowerStep } from "../bindings/SlowerStep";
import { IconButton } from "../common/IconButton";
import { ProblemNotice } from "../common/Notice";
import { Spinner } from "../common/Spinner";
import { StatusIcon, StatusWord } from "../common/status";
import { Steps } from "../run/detail/Steps";
import { useScenarios } from "../run/scenarios";
import { useScenarioRun } from "../run/shown";
import { duration, say, sentence, t } from "../text/catalogue";
import { GroupIcon, toneOfGroup } from "./icons";
import { showInRun } from "./store";
import { missingText, type Side, sideLabel, SIDES } from "./words";

/** All on one scale, so that the steps can be told apart too. */
function Bars({ steps }: { steps: SlowerStep[] }) {
  const longest = Math.max(...steps.map(({ afterMillis }) => afterMillis));
  return (
    <ul className="compare-bars">
      {steps.map(({ index, type, description, beforeMillis, afterMillis }) => (
        <li key={index}>
          <p>{t("results-summary-step", { number: index + 1, what: description ?? type })}</p>
          {SIDES.map((side) => {
            const millis = side === "before" ? beforeMillis : afterMillis;
            return (
              <Fragment key={side}>
                <span className="muted">{sideLabel(side)}</span>
                <span className={`compare-time ${side === "after" ? "finding" : "neutral"}`}>
                  <i style={{ width: `${(85 * millis) / longest}%` }} />
                  {duration(millis)}
                </span>
              </Fragment>
            );
          })}
        </li>
      ))}
    </ul>
  );
}

function Column({
  side,
  run,
  kind,
  change,
}: {
  side: Side;
  run: string;
  kind: ChangeKind;
  change: ScenarioChange;
}) {
  const outcome = change[side];
  const reply = useScenarioRun(outcome ? run : undefined, change.id);
  const hasFile = useScenarios().has(change.id);
  return (
    <section className="compare-side" aria-label={sideLabel(side)}>
      <header>
        <h4>{sideLabel(side)}</h4>
        {outcome && (
          <>
            <StatusIcon standing={outcome.status} />
            <StatusWord standing={outcome.status} />
            <span className="spacer" />
            <IconButton
              Icon={ArrowUpRight}
              label={side === "before" ? t("compare-show-before") : t("compare-show-after")}
              onClick={() => showInRun(run, change.id)}
            />
          </>
        )}
      </header>
      {!outcome && <p className="muted compare-missing">{sentence(missingText(kind))}</p>}
      {outcome && !reply && <Spinner label={t("results-reading")} />}
      {outcome && reply?.ok && (
        <Steps run={reply.value} scenario={hasFile ? change.id : undefined} isPaused={false} />
      )}
      {reply?.ok === false && (
        <div className="run-notices">
          <ProblemNotice problem={reply.problem} />
        </div>
      )}
    </section>
  );
}

interface Props {
  group: ChangeGroup;
  change: ScenarioChange;
  runs: Record<Side, string>;
}

export function ChangeDetail({ group: { kind, title, meaning }, change, runs }: Props) {
  const { id, name, notes, slowerSteps } = change;
  return (
    <article className="scenario-detail compare-detail" aria-label={name}>
      <header>
        <div className="scenario-title">
          <h3 title={name}>{name}</h3>
        </div>
        <div className="scenario-byline">
          <span className={`badge ${toneOfGroup(kind, [change])}`}>
            <GroupIcon group={{ kind, changes: [change] }} />
            {say(title)}
          </span>
          <code className="muted clipped" title={id}>
            {id}
          </code>
        </div>
        {slowerSteps.length > 0 ? (
          <Bars steps={slowerSteps} />
        ) : (
          notes.map((note) => <p key={note.key}>{sentence(say(note))}.</p>)
        )}
        {meaning && <p className="muted">{say(meaning)}</p>}
      </header>
      <div className="compare-sides">
        {SIDES.map((side) => (
          <Column key={side} side={side} run={runs[side]} kind={kind} change={change} />
        ))}
      </div>
    </article>
  );
}
