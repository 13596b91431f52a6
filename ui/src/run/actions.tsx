// Starting and stopping a run, with the questions that come first.

import { attempt, call, onNews } from "../backend/call";
import type { Problem } from "../bindings/Problem";
import { agreesToWrites } from "../care";
import { ask } from "../common/ask";
import { saveAll } from "../editor";
import { revealPanel } from "../frame/view";
import { agreesToSavedLab } from "../lab";
import { onWorkspaceChange, useSession } from "../session/store";
import { t } from "../text/catalogue";
import { useRuns } from "./store";

interface Options {
  /** Counted from 0. */
  upToStep?: number;
  pauseBeforeCleanup?: boolean;
}

/** Each profile's commands that the user has been told of since the workspace was opened. */
const named = new Set<string>();
/** Set at the press, since a double click is quicker than the news of the stop. */
let hasAskedToStop = false;

onWorkspaceChange(() => named.clear());
onNews("runEnded", () => (hasAskedToStop = false));
// Cleaning up after earlier runs can be stopped too, and is no run.
onNews("state", ({ state }) => (hasAskedToStop &&= state.activity !== "idle"));

export function useCanRun(): boolean {
  const isFree = useSession(({ activity, inControl }) => inControl && activity === "idle");
  return useRuns(({ isStarting }) => !isStarting) && isFree;
}

function refuse(problem: Problem) {
  useRuns.setState({ failure: { problem, hasRun: false }, commands: [] });
}

async function agreesTo(commands: string[]): Promise<boolean> {
  const keys = commands.map((name) => JSON.stringify([useSession.getState().profile, name]));
  if (keys.every((key) => named.has(key))) return true;
  const answer = await ask({
    title: t("results-commands-title", { count: commands.length }),
    body: (
      <>
        <ul className="run-commands">
          {commands.map((name) => (
            <li key={name}>
              <code>{name}</code>
            </li>
          ))}
        </ul>
        <p className="muted">{t("results-commands-help")}</p>
      </>
    ),
    choices: [{ id: "run", label: t("results-commands-confirm"), look: "primary" }],
  });
  if (answer) keys.forEach((key) => named.add(key));
  return answer !== undefined;
}

async function start(ids: string[] | "all", options: Options) {
  const { workspace, profile } = useSession.getState();
  // What was asked for, and agreed to, holds for that lab only.
  const isOtherLab = () =>
    workspace !== useSession.getState().workspace || profile !== useSession.getState().profile;
  if (!(await agreesToSavedLab()) || !(await saveAll())) return;
  revealPanel("run");
  const selection = ids === "all" ? ids : { ids };
  const preview = await call("preview_run", { selection });
  if (isOtherLab()) return;
  if (!preview.ok) {
    refuse(preview.problem);
    return;
  }
  const { commands, writes, seed } = preview.value;
  if (writes.length > 0 && !(await agreesToWrites(writes))) return;
  if (!(await agreesTo(commands)) || isOtherLab()) return;
  const { upToStep = null, pauseBeforeCleanup = useRuns.getState().pausesBeforeCleanup } = options;
  useRuns.setState({ commands });
  hasAskedToStop = false;
  const [{ jobs }, agreedSeed] = [useRuns.getState(), writes.length > 0 ? seed : null];
  const reply = await call("start_run", {
    order: { selection, upToStep, pauseBeforeCleanup, jobs, agreedSeed },
  });
  if (!reply.ok) refuse(reply.problem);
}

/** Saves first. Settles once the run has started, been refused or been cancelled. */
export async function runScenarios(ids: string[] | "all", options: Options = {}): Promise<void> {
  if (useRuns.getState().isStarting) return;
  useRuns.setState({ isStarting: true, failure: undefined });
  try {
    await start(ids, options);
  } finally {
    useRuns.setState({ isStarting: false });
  }
}

export async function setWatching(on: boolean): Promise<void> {
  if (!on || (await agreesToSavedLab())) await attempt("set_watching", { on });
}

async function agreesToAbandon(): Promise<boolean> {
  const run = useRuns.getState().live?.id;
  const answer = await ask({
    title: t("results-abandon-title"),
    body: t("results-abandon-help"),
    choices: [{ id: "abandon", label: t("results-abandon"), look: "danger" }],
  });
  // Cleanup may have finished meanwhile, and Watch may have started another run.
  const isSameRun = useSession.getState().activity === "stopping" && useRuns.getState().live?.id === run;
  return answer !== undefined && isSameRun;
}

/** The first press lets cleanup run, and the second offers to abandon it. */
export async function stopRun(): Promise<void> {
  if (useSession.getState().activity === "stopping") {
    if (await agreesToAbandon()) await attempt("stop_run");
  } else if (!hasAskedToStop) {
    hasAskedToStop = true;
    if ((await attempt("stop_run")) === undefined) hasAskedToStop = false;
  }
}
