// One run: its totals, its scenarios, and the chosen one in detail.

import { DatabaseZap } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { StoredRun } from "../bindings/StoredRun";
import { Notice, ProblemNotice } from "../common/Notice";
import { fileOf } from "../common/paths";
import { Spinner } from "../common/Spinner";
import { type Standing, StatusIcon, StatusWord } from "../common/status";
import { duration, say, sentence, t } from "../text/catalogue";
import { ScenarioDetail } from "./detail/ScenarioDetail";
import { RunHeader } from "./RunHeader";
import { type ScenarioRow, useLive, useRows } from "./shown";
import { isFailure } from "./standing";
import type { Choice } from "./store";
import { VirtualList } from "./VirtualList";

export function LeavesData() {
  return (
    <span
      className="run-leaves-data"
      role="img"
      aria-label={t("results-leaves-data")}
      title={t("results-leaves-data")}
    >
      <DatabaseZap aria-hidden />
    </span>
  );
}

function Row({ row }: { row: ScenarioRow }) {
  return (
    <>
      <StatusIcon standing={row.status} />
      <span className="clipped run-row-name" title={`${row.name}\n${row.id}`}>
        {row.name}
      </span>
      {row.mayLeaveData && <LeavesData />}
      <StatusWord standing={row.status} />
      <span className="run-time">{row.durationMillis !== undefined && duration(row.durationMillis)}</span>
    </>
  );
}

/** The first that needs looking at, or else the one that the run has got to. */
function firstToShow(rows: ScenarioRow[]): ScenarioRow | undefined {
  return (
    rows.find(({ status, mayLeaveData }) => isFailure(status) || mayLeaveData) ??
    rows.findLast(({ status }) => status !== "queued" && status !== "idle") ??
    rows[0]
  );
}

interface Props {
  run: StoredRun;
  choice: Choice | undefined;
  onChoose: (choice: Choice | undefined) => void;
  /** Notices, under the totals. */
  children?: ReactNode;
}

/** Give it the run's id as its key. */
export function RunResults({ run, choice, onChoose, children }: Props) {
  const [only, setOnly] = useState<Standing>();
  const live = useLive(run.id);
  const reply = useRows(run.id);
  const all = reply?.ok ? reply.value : [];
  const rows = only ? all.filter(({ status }) => status === only) : all;
  // A file that was chosen in the tree stands for its rows.
  const chosenRows = all.filter(({ id }) => fileOf(id) === choice?.scenario);
  const scenario =
    firstToShow(chosenRows)?.id ?? choice?.scenario ?? live?.pause?.scenario ?? firstToShow(rows)?.id;
  const hasResult = all.some(({ id, status }) => id === scenario && status !== "idle");
  const isAside = reply?.ok === true && scenario !== undefined && !all.some(({ id }) => id === scenario);
  const leaving = all.filter(({ mayLeaveData }) => mayLeaveData);
  const narrow = (standing: Standing | undefined) => {
    setOnly(standing);
    if (standing) onChoose(undefined);
  };
  return (
    <div className="run-results">
      <RunHeader run={run} isAside={isAside} only={only} onNarrow={narrow} />
      <div className="run-notices">
        {children}
        {live?.warnings.map((warning, at) => (
          <Notice key={at}>{sentence(say(warning))}</Notice>
        ))}
        {!run.hasEnd && !run.isUnderWay && <Notice>{t("report-end-unknown")}</Notice>}
        {leaving.length > 0 && all.length > 1 && (
          <Notice tone="problem">{t("report-run-leaves-data", { count: leaving.length })}</Notice>
        )}
        {reply?.ok === false && <ProblemNotice problem={reply.problem} />}
      </div>
      <div className="run-body">
        {(all.length > 1 || (all.length === 1 && !hasResult)) && (
          <VirtualList
            label={t("results-scenarios")}
            className="run-scenarios"
            items={rows}
            rowHeight={28}
            chosen={scenario}
            onChoose={(id) => onChoose({ scenario: id })}
          >
            {(row) => <Row row={row} />}
          </VirtualList>
        )}
        {!reply && <Spinner label={t("results-reading")} />}
        {reply && scenario !== undefined && (
          <ScenarioDetail
            key={scenario}
            scenario={scenario}
            profile={run.profile}
            run={choice?.run ?? (hasResult ? run.id : undefined)}
            listed={run.id}
            onChooseRun={(other) => onChoose({ scenario, run: other })}
          />
        )}
      </div>
    </div>
  );
}
