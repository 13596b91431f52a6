import { onWorkspaceChange, useSession } from "../session/store";

let last: Promise<unknown> = Promise.resolve();

// A read that hangs on one workspace's network drive must not hold up the next workspace.
onWorkspaceChange(() => void (last = Promise.resolve()));

/**
 * Runs the editor's calls one after another. Otherwise a slow read could undo a save on screen, or a slow
 * draft could outlive the save that should have removed it. A task must not wait for another turn.
 */
export function inTurn<T>(task: () => Promise<T>): Promise<T> {
  const result = last.then(task);
  last = result.catch(() => undefined);
  return result;
}

/** For a task that names no tab, and so would otherwise act on whichever workspace is open by its turn. */
export function inTurnIfStillOpen(task: () => Promise<unknown>): Promise<unknown> {
  const { workspace } = useSession.getState();
  return inTurn(async () => useSession.getState().workspace === workspace && (await task()));
}
