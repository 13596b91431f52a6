import "./run.css";

import { ChevronDown, Play, Square, StepForward } from "lucide-react";
import { useEffect } from "react";
import { attempt, onNews } from "../backend/call";
import { CommandButton } from "../commands/CommandButton";
import { runCommand, useCommand } from "../commands/store";
import { Menu, type MenuItem } from "../common/Menu";
import { scenarioPath } from "../common/paths";
import { toast, toastProblem } from "../common/toasts";
import { useActivePath } from "../editor";
import { useIsShown, useView } from "../frame/view";
import { useSession } from "../session/store";
import { sentence, t } from "../text/catalogue";
import { runScenarios, setWatching, stopRun, useCanRun } from "./actions";
import { useScenarios } from "./scenarios";
import { failedAmong, isFailure, standingOf } from "./standing";
import { useRuns } from "./store";
import { verdictOf } from "./totals";

const JOBS = [1, 4, 16, 64];

/** A run that ends while its panel is out of sight must still be heard of. */
function useEndOutOfSight() {
  useEffect(
    () =>
      onNews("runEnded", ({ summary, problem }) => {
        const { view, collapsed } = useView.getState();
        if (view === "scenarios" && !collapsed.run) return;
        if (problem) toastProblem(problem);
        if (summary?.dataMayRemain) toast(sentence(t("app-data-may-remain")), "problem");
        if (summary) {
          const { standing, text } = verdictOf(summary.totals);
          toast(text, standing === "PASSED" ? "success" : "info");
        }
      }),
    [],
  );
}

function useRunCommands() {
  const { activity, inControl, profile, watching } = useSession();
  const canRun = useCanRun();
  const ids = [...useScenarios().keys()];
  const path = useActivePath();
  const isShown = useIsShown("scenarios");
  const open = isShown ? ids.find((id) => scenarioPath(id) === path) : undefined;
  const hasFailed = (id: string) => isFailure(standingOf(useRuns.getState(), profile, id));
  const hasFailures = useRuns(() => canRun && ids.some(hasFailed));
  const togglePause = () => useRuns.setState((runs) => ({ pausesBeforeCleanup: !runs.pausesBeforeCleanup }));

  useCommand("runAll", () => runScenarios("all"), canRun);
  useCommand("runScenario", () => open && runScenarios([open]), canRun && open !== undefined);
  useCommand("runFailed", () => runScenarios(failedAmong(useRuns.getState(), profile, ids)), hasFailures);
  useCommand("togglePause", togglePause, inControl);
  useCommand("toggleWatch", () => setWatching(!watching), inControl);
  useCommand("resumeRun", () => attempt("resume_run"), inControl && activity === "paused");
  useCommand("stopRun", stopRun, inControl && activity !== "idle" && activity !== "abandoning");
}

function WatchSwitch() {
  const { watching, inControl } = useSession();
  return (
    <button
      type="button"
      className="quiet run-watch"
      aria-pressed={watching}
      title={t("results-watch-help")}
      disabled={!inControl}
      onClick={() => runCommand("toggleWatch")}
    >
      <span className="run-switch" />
      {t("app-toggle-watch")}
    </button>
  );
}

export function RunControls() {
  useRunCommands();
  useEndOutOfSight();
  const isPaused = useSession(({ activity }) => activity === "paused");
  const pausesBeforeCleanup = useRuns((runs) => runs.pausesBeforeCleanup);
  const jobs = useRuns((runs) => runs.jobs);
  const items: MenuItem[] = [
    { command: "runScenario" },
    { command: "runToStep" },
    { command: "runFolder" },
    { command: "runFailed" },
    { command: "runAll" },
    "separator",
    { command: "togglePause", checked: pausesBeforeCleanup },
    "separator",
    ...JOBS.map((count) => ({
      label: t("jobs-at-a-time", { count }),
      checked: count === jobs,
      run: () => useRuns.setState({ jobs: count }),
    })),
  ];
  return (
    <>
      <WatchSwitch />
      <div className="run-split">
        {isPaused ? (
          <CommandButton id="resumeRun" Icon={StepForward} className="primary" />
        ) : (
          <CommandButton id="runAll" Icon={Play} className="primary" />
        )}
        <Menu items={items} align="end">
          <button type="button" className="primary" aria-label={t("results-menu")} title={t("results-menu")}>
            <ChevronDown aria-hidden />
          </button>
        </Menu>
      </div>
      <CommandButton id="stopRun" Icon={Square} className="run-stop" />
    </>
  );
}
