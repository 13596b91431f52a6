// A comparison: its verdict, its warnings, its groups, and the chosen scenario in both runs.

import { ArrowRight, Equal, Info } from "lucide-react";
import { useState } from "react";
import type { ChangeGroup } from "../bindings/ChangeGroup";
import type { ChangeKind } from "../bindings/ChangeKind";
import type { Comparison } from "../bindings/Comparison";
import type { ScenarioChange } from "../bindings/ScenarioChange";
import { EmptyPane } from "../common/EmptyPane";
import { Notice } from "../common/Notice";
import { Prose } from "../common/Prose";
import { StatusIcon } from "../common/status";
import { NarrowButton } from "../run/headerButtons";
import { VirtualList } from "../run/VirtualList";
import { duration, say, sentence, t } from "../text/catalogue";
import { ChangeDetail } from "./ChangeDetail";
import { GroupIcon, VerdictIcon } from "./icons";
import { outcomesText, type Side } from "./words";

interface Row {
  id: string;
  group: ChangeGroup;
  /** Without one, the row is its group's heading. */
  change?: ScenarioChange;
}

function rowsOf(group: ChangeGroup): Row[] {
  const rows = group.changes.map((change) => ({ id: `${group.kind}/${change.id}`, group, change }));
  return [{ id: group.kind, group }, ...rows];
}

function Heading({ group }: { group: ChangeGroup }) {
  return (
    <>
      <GroupIcon group={group} />
      <span className="clipped">{say(group.title)}</span>{" "}
      <span className="muted">{group.changes.length}</span>
    </>
  );
}

function ChangeRow({ group, change }: Required<Row>) {
  const { name, id, before, after, slowerSteps, notes } = change;
  const [worst] = slowerSteps.toSorted(
    (a, b) => b.afterMillis - b.beforeMillis - (a.afterMillis - a.beforeMillis),
  );
  const remarks = notes.map((note) => sentence(say(note))).join("\n");
  const outcomes = `${say(group.title)}, ${outcomesText(group.kind, change)}`;
  return (
    <>
      <span className="clipped run-row-name" title={`${name}\n${id}`}>
        {name}
      </span>
      {!worst && notes.length > 0 && (
        <span className="compare-shift" role="img" aria-label={remarks} title={remarks}>
          <Info className="status-icon" aria-hidden />
        </span>
      )}
      {worst ? (
        <span className="compare-shift">
          {duration(worst.beforeMillis)}
          <ArrowRight aria-hidden />
          <span className="status-word finding">{duration(worst.afterMillis)}</span>
        </span>
      ) : (
        <span className="compare-shift" role="img" aria-label={outcomes} title={outcomes}>
          <StatusIcon standing={before?.status ?? "idle"} />
          <ArrowRight aria-hidden />
          <StatusIcon standing={after?.status ?? "idle"} />
        </span>
      )}
    </>
  );
}

export function Changes({ comparison, runs }: { comparison: Comparison; runs: Record<Side, string> }) {
  const { headline, caveats, groups, unchanged, verdict } = comparison;
  const [only, setOnly] = useState<ChangeKind>();
  const [wanted, want] = useState<string>();
  const rows = groups.filter(({ kind }) => only === undefined || kind === only).flatMap(rowsOf);
  const chosen = rows.find(({ id }) => id === wanted) ?? rows.find(({ change }) => change);
  const removed = groups.find(({ kind }) => kind === "removed");
  return (
    <>
      <header className="run-header">
        <div className="run-title">
          <VerdictIcon comparison={comparison} />
          <h2>
            <span role="status">{say(headline)}</span>
          </h2>
        </div>
        <div className="run-counts">
          {groups.map((group) => (
            <NarrowButton key={group.kind} kind={group.kind} only={only} onNarrow={setOnly}>
              <Heading group={group} />
            </NarrowButton>
          ))}
          <span className="muted compare-unchanged">
            {t("compare-count-unchanged", { count: unchanged })}
          </span>
        </div>
      </header>
      {(caveats.length > 0 || removed) && (
        <div className="run-notices compare-caveats">
          <Notice tone="warning">
            <ul>
              {caveats.map(({ kind, message }) => (
                <li key={kind}>
                  <Prose>{`${sentence(say(message))}.`}</Prose>
                </li>
              ))}
              {removed && <li>{t("compare-removed-remark", { count: removed.changes.length })}</li>}
            </ul>
          </Notice>
        </div>
      )}
      {groups.length === 0 && verdict === "nothingWorse" && (
        <EmptyPane Icon={Equal} title={t("compare-no-changes")} hint={t("compare-no-changes-hint")} />
      )}
      {chosen?.change && (
        <div className="compare-body">
          <VirtualList
            label={t("compare-changes")}
            className="compare-list"
            items={rows}
            rowHeight={28}
            chosen={chosen.id}
            onChoose={want}
            isHeading={({ change }) => !change}
          >
            {({ id, group, change }) =>
              change ? <ChangeRow {...{ id, group, change }} /> : <Heading group={group} />
            }
          </VirtualList>
          <ChangeDetail key={chosen.id} group={chosen.group} change={chosen.change} runs={runs} />
        </div>
      )}
    </>
  );
}
