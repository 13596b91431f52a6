import type { Overview } from "../bindings/Overview";
import type { Problem } from "../bindings/Problem";
import type { Progress } from "../bindings/Progress";
import type { RunSummary } from "../bindings/RunSummary";
import type { Selection } from "../bindings/Selection";

export type Reply<T> = { ok: true; value: T } | { ok: false; problem: Problem };

/** Everything the page can ask for. No call rejects. */
export interface Backend {
  /** The open workspace as it is on disk now; null if none is open. */
  overview: () => Promise<Reply<Overview | null>>;
  /** Asks for a folder and opens it; null if the user cancels. */
  chooseWorkspace: () => Promise<Reply<Overview | null>>;
  openDemo: (broken: boolean) => Promise<Reply<Overview>>;
  /** Progress arrives in order, but the reply can overtake the last of it. */
  run: (
    profile: string,
    selection: Selection,
    hear: (progress: Progress) => void,
  ) => Promise<Reply<RunSummary>>;
  stop: () => Promise<Reply<null>>;
  openReport: () => Promise<Reply<null>>;
}
