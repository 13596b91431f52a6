// How far a run has got, or how it came out.

import { CirclePause, ExternalLink } from "lucide-react";
import { attempt } from "../backend/call";
import type { Activity } from "../bindings/Activity";
import type { StoredRun } from "../bindings/StoredRun";
import { type Standing, StatusIcon, toneOf } from "../common/status";
import { CompareButton } from "../compare/CompareButton";
import { ExportButton } from "../export";
import { useSession } from "../session/store";
import { duration, t } from "../text/catalogue";
import { HeaderAction, NarrowButton } from "./headerButtons";
import type { LiveRun } from "./live";
import { moment, useLive } from "./shown";
import { countsOf, verdictOf } from "./totals";

export const openReport = (run: string): void => void attempt("open_report", { run });

function titleOf(activity: Activity, { begun, chosen, pause }: LiveRun): string {
  if (activity === "stopping") return t("results-stopping");
  if (activity === "abandoning") return t("results-abandoning");
  if (!pause) return t("results-running", { number: Math.max(1, begun.size), count: chosen.size });
  const number = begun.get(pause.scenario)?.steps.filter(({ phase }) => !phase).length ?? 0;
  return pause.stepsLeft > 0 ? t("results-paused-after", { number }) : t("results-paused-before-cleanup");
}

/** `Step 3 of 7, try 4` */
function placeIn({ begun, latest = "" }: LiveRun): string | undefined {
  const { current, stepCount: count = 0, steps = [] } = begun.get(latest) ?? {};
  if (!current) return undefined;
  if (current.event === "cleanupStarted") return t("results-at-cleanup", { number: current.index + 1 });
  const number = steps.length + 1;
  // A program's steps are not known beforehand.
  if (number > count) return undefined;
  return current.wait
    ? t("results-at-try", { number, count, attempt: current.wait.attempt })
    : t("results-at-step", { number, count });
}

interface Props {
  run: StoredRun;
  /** The scenario shown below is not of this run, and must not seem to have its verdict. */
  isAside: boolean;
  /** The one standing that the list is narrowed to. */
  only: Standing | undefined;
  onNarrow: (only: Standing | undefined) => void;
}

export function RunHeader({ run, isAside, only, onNarrow }: Props) {
  const activity = useSession((session) => session.activity);
  const live = useLive(run.isUnderWay ? run.id : undefined);
  const ending = isAside
    ? { standing: undefined, text: t("results-latest") }
    : verdictOf(run.totals, run.hasEnd);
  const { standing, text } = live ? { standing: "running" as const, text: titleOf(activity, live) } : ending;
  const counts = countsOf(run.totals);
  const facts = [run.profile, moment(run.startedAt), run.durationMillis && duration(run.durationMillis)];
  return (
    <header className="run-header">
      <div className="run-title">
        {live && activity === "paused" ? (
          <CirclePause className="run-pause-icon" aria-hidden />
        ) : (
          standing && <StatusIcon standing={standing} />
        )}
        {/* A verdict wraps; a title that keeps changing must not move what is below it. */}
        <h2 className={live && "clipped"} title={text}>
          <span role="status">{text}</span>
        </h2>
        <span className="spacer" />
        {live && <span className="muted run-place">{placeIn(live)}</span>}
        <CompareButton run={run} />
        {!run.isUnderWay && <ExportButton run={run} />}
        {run.report !== null && (
          <HeaderAction
            Icon={ExternalLink}
            label={t("results-open-report")}
            isMinor
            title={`${t("results-open-report")}\n${run.report}`}
            onClick={() => openReport(run.id)}
          />
        )}
      </div>
      <div className="run-bar" aria-hidden hidden={standing === undefined}>
        {counts.map((part) => (
          <span key={part.standing} className={toneOf(part.standing)} style={{ flexGrow: part.count }} />
        ))}
        {live && <span className="faint" style={{ flexGrow: live.chosen.size - run.totals.scenarios }} />}
      </div>
      <div className="run-counts">
        {counts.map((part) => (
          <NarrowButton key={part.standing} kind={part.standing} only={only} onNarrow={onNarrow}>
            <StatusIcon standing={part.standing} />
            {part.text}
          </NarrowButton>
        ))}
        <span className="muted clipped run-facts">{facts.filter(Boolean).join(" · ")}</span>
      </div>
    </header>
  );
}
