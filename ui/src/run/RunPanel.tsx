import "./run.css";

import { Eye, ListChecks, Network, SquareTerminal, StepForward } from "lucide-react";
import { useEffect } from "react";
import { onNews } from "../backend/call";
import { CommandButton } from "../commands/CommandButton";
import { EmptyPane } from "../common/EmptyPane";
import { Notice, ProblemNotice } from "../common/Notice";
import { scenarioPath } from "../common/paths";
import { Spinner } from "../common/Spinner";
import { StatusIcon } from "../common/status";
import { activePath, showFile } from "../editor";
import { useExportCommand } from "../export";
import { useView } from "../frame/view";
import { showSystem } from "../lab";
import { useSession } from "../session/store";
import { t } from "../text/catalogue";
import { failedStep } from "./live";
import { RunResults } from "./RunResults";
import { useRun } from "./shown";
import { isFailure } from "./standing";
import { useRuns } from "./store";

function Failure() {
  const failure = useRuns((runs) => runs.failure);
  if (!failure) return null;
  const { system } = failure.problem;
  return (
    <div className="run-notices run-refusal">
      <ProblemNotice
        problem={failure.problem}
        title={failure.hasRun ? t("results-not-stored") : t("results-refused")}
        onDismiss={() => useRuns.setState({ failure: undefined })}
        actions={
          system && (
            <button type="button" onClick={() => showSystem(system)}>
              <Network aria-hidden />
              {t("results-open-settings")}
            </button>
          )
        }
      />
    </div>
  );
}

function Pause() {
  const isPaused = useSession(({ activity }) => activity === "paused");
  const pause = useRuns(({ live }) => live?.pause);
  if (!isPaused || !pause) return null;
  const count = pause.stepsLeft;
  return (
    <Notice
      title={t("results-pause-title")}
      actions={
        <>
          <CommandButton
            id="resumeRun"
            Icon={StepForward}
            label={count > 0 ? t("results-run-the-rest", { count }) : t("results-clean-up")}
          />
          {count > 0 && <CommandButton id="stopRun" label={t("results-stop-and-clean-up")} />}
        </>
      }
    >
      {t("results-pause-help")}
    </Notice>
  );
}

/** What goes on besides the run's own steps. */
function Footer() {
  const { watching, profile, activity } = useSession();
  const commands = useRuns((runs) => runs.commands);
  const isStarting = useRuns(
    (runs) => (runs.isStarting || activity !== "idle") && runs.live?.hasEnded !== false,
  );
  return (
    <footer className="run-footer">
      {isStarting && (
        <p className="run-starting">
          <StatusIcon standing="running" />
          {t("results-starting")}
        </p>
      )}
      {commands.length > 0 && (
        <p>
          <SquareTerminal aria-hidden />
          {t("results-commands", { names: commands.join(", ") })}
        </p>
      )}
      {watching && (
        <p role="status">
          <Eye aria-hidden />
          {t("results-watching", { profile: profile ?? "" })}
        </p>
      )}
    </footer>
  );
}

/** The session's own run, or else the newest that is stored for the profile. */
function useLatestRun(): string | undefined {
  const profile = useSession((session) => session.profile);
  return useRuns(({ live, past }) => {
    if (live && (!live.hasEnded || live.info.profiles[0] === profile)) return live.id;
    return past?.ok ? past.value.find((run) => run.profile === profile && !run.unreadable)?.id : undefined;
  });
}

/** Only an empty editor is filled, so that a run never takes away what the user is looking at. */
function showFailedStep() {
  const { live, failure } = useRuns.getState();
  if (!live || failure || activePath() !== undefined || useView.getState().view !== "scenarios") return;
  const [id, run] = [...live.begun].find(([, { result }]) => result && isFailure(result.status)) ?? [];
  const step = failedStep(run?.steps ?? []);
  if (id !== undefined && step) void showFile(step.file ?? scenarioPath(id), step);
}

export function RunPanel() {
  useEffect(() => onNews("runEnded", showFailedStep), []);
  const run = useRun(useLatestRun());
  useExportCommand(useView(({ view }) => view !== "runs") ? run : undefined);
  const choice = useRuns((runs) => runs.choice);
  const isRead = useRuns(({ past }) => past !== undefined);
  return (
    <>
      <Failure />
      {run && (
        <RunResults
          key={run.id}
          run={run}
          choice={choice}
          onChoose={(next) => useRuns.setState({ choice: next })}
        >
          <Pause />
        </RunResults>
      )}
      {!run && !isRead && <Spinner label={t("results-reading")} />}
      {!run && isRead && (
        <EmptyPane
          Icon={ListChecks}
          title={t("results-none")}
          hint={t("results-none-hint")}
          actions={["runScenario", "runAll"]}
        />
      )}
      <Footer />
    </>
  );
}
