// What the back end has open, kept in step with its news.

import { create } from "zustand";
import { call, onNews } from "../backend/call";
import type { Overview } from "../bindings/Overview";
import type { Problem } from "../bindings/Problem";
import type { State } from "../bindings/State";
import { isNeotl, scenarioId } from "../common/paths";
import { toastProblem } from "../common/toasts";

interface Session extends State {
  connection: "connecting" | "connected" | "lost";
  /** Null until it has been read. */
  overview: Overview | null;
  overviewProblem: Problem | null;
}

export const useSession = create<Session>(() => ({
  connection: "connecting",
  page: 0,
  workspace: null,
  profile: null,
  activity: "idle",
  watching: false,
  inControl: true,
  native: false,
  overview: null,
  overviewProblem: null,
}));

const openPath = () => useSession.getState().workspace?.path;

/** Calls `reset` whenever a workspace has been opened or closed. */
export function onWorkspaceChange(reset: () => void): () => void {
  return useSession.subscribe((now, before) => {
    if (now.workspace?.path !== before.workspace?.path) reset();
  });
}

let reading: Promise<void> | undefined;
let requests = 0;

async function readUntilCurrent() {
  for (let answered = 0; answered !== requests;) {
    answered = requests;
    const path = openPath();
    if (path === undefined) break;
    const reply = await call("overview");
    if (path !== openPath()) continue;
    useSession.setState(
      reply.ok ? { overview: reply.value, overviewProblem: null } : { overviewProblem: reply.problem },
    );
    if (reply.ok && !reply.value.complete) requests += 1;
  }
}

/** Settles once the overview shows the files as they were at this call, or later. */
export function refreshOverview(): Promise<void> {
  requests += 1;
  reading ??= readUntilCurrent().finally(() => (reading = undefined));
  return reading;
}

onNews("state", ({ state }) => {
  const { workspace } = useSession.getState();
  if (state.workspace?.path === workspace?.path) {
    useSession.setState({ ...state, workspace, connection: "connected" });
  } else {
    useSession.setState({ ...state, connection: "connected", overview: null, overviewProblem: null });
    void refreshOverview();
  }
});
onNews("filesChanged", ({ paths }) => {
  if (paths.some((path) => path !== "reports")) void refreshOverview();
});
onNews("problem", ({ problem }) => toastProblem(problem));

/** Of a NeoTL file only the overview can tell, since it may hold no suite. */
export const useIsScenario = (path = ""): boolean =>
  useSession(({ overview }) =>
    isNeotl(path)
      ? overview?.files.some((file) => file.path === path && file.kind === "scenario") === true
      : scenarioId(path) !== undefined,
  );
