// Going from one workspace to another, without losing an edit or a run's cleanup.

import { create } from "zustand";
import { attempt } from "../backend/call";
import { ask } from "../common/ask";
import { toast } from "../common/toasts";
import { settleUnsaved } from "../editor";
import { agreesToLoseLabEdits } from "../lab";
import { useSession } from "../session/store";
import { sentence, t } from "../text/catalogue";

/** While a run's cleanup is awaited, `stay` gives up leaving. */
export const useCleanup = create<{ stay?: () => void }>(() => ({}));

const isIdle = () => useSession.getState().activity === "idle";

async function finishRun(): Promise<boolean> {
  const finished = attempt("finish_run").then((isClean) => {
    if (isClean === false) toast(sentence(t("app-data-may-remain")), "warning");
    return isClean !== undefined;
  });
  if (isIdle()) return finished;
  const staying = new Promise<boolean>((resolve) => useCleanup.setState({ stay: () => resolve(false) }));
  return Promise.race([finished, staying]).finally(() => useCleanup.setState({ stay: undefined }));
}

/** Both questions come before the stop, so that Cancel leaves a run alone. */
async function canLeave(stopLabel: string): Promise<boolean> {
  const choices = [{ id: "stop", label: stopLabel, look: "danger" as const }];
  if (!isIdle() && !(await ask({ title: t("start-stop-title"), body: t("start-stop-body"), choices }))) {
    return false;
  }
  if (!(await agreesToLoseLabEdits()) || !(await settleUnsaved())) return false;
  // With Watch on, saving may just have started a run.
  return isIdle() && !useSession.getState().watching ? true : finishRun();
}

/** Takes a folder or its `.idmtest` file. */
export async function openWorkspace(wanted: string | null | undefined): Promise<void> {
  const path = wanted ? await attempt("find_workspace", { path: wanted }) : undefined;
  if (path === undefined || path === useSession.getState().workspace?.path) return;
  if (await canLeave(t("start-stop-and-open"))) await attempt("open_path", { path });
}

/** For a drop or a second launch, which can come at any moment. */
export function openOnRequest(path: string): void {
  const { inControl, workspace } = useSession.getState();
  // A question about this workspace, such as whether to delete a file, must not be answered in the next.
  if (workspace && document.querySelector("dialog[open]"))
    toast(t("start-dialog-first", { path }), "warning");
  else if (inControl) void openWorkspace(path);
}

export async function closeWorkspace(): Promise<void> {
  if (await canLeave(t("start-stop-and-close"))) await attempt("close_workspace");
}
