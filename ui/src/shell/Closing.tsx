// Closing the window: unsaved edits first, then a run's cleanup.

import { useEffect } from "react";
import { create } from "zustand";
import { attempt, call, onNews } from "../backend/call";
import { ask } from "../common/ask";
import { Dialog } from "../common/Dialog";
import { StatusIcon } from "../common/status";
import { flushDrafts, settleUnsaved } from "../editor";
import { agreesToLoseLabEdits } from "../lab";
import { useSession } from "../session/store";
import { t } from "../text/catalogue";

/** `forced` is a signal's closing, which cannot be called off. */
type Phase = "open" | "asking" | "finishing" | "forced";

const useClosing = create<{ phase: Phase }>(() => ({ phase: "open" }));
const phase = () => useClosing.getState().phase;
const enter = (phase: Phase) => useClosing.setState({ phase });

async function mayClose(): Promise<boolean> {
  enter("asking");
  if (!(await agreesToLoseLabEdits()) || !(await settleUnsaved()) || phase() !== "asking") return false;
  enter("finishing");
  const isClean = await attempt("finish_run");
  if (isClean === undefined || phase() !== "finishing") return false;
  if (isClean) return true;
  enter("asking");
  const choices = [{ id: "close", label: t("shell-close-anyway") }];
  return (await ask({ title: t("shell-remains-title"), body: t("shell-remains"), choices })) === "close";
}

async function onCloseRequested(forced: boolean) {
  if (forced) {
    enter("forced");
    await flushDrafts();
    await call("heed_close");
  } else if (phase() === "open") {
    void call("heed_close");
    if (await mayClose()) await attempt("close_window");
    if (phase() !== "forced") enter("open");
  } else if (document.querySelector("dialog[open]")) {
    // With nothing on screen to answer, the first try is stuck: silence lets the window offer a way out.
    await call("heed_close");
  }
}

export function Closing() {
  const current = useClosing((closing) => closing.phase);
  const activity = useSession((session) => session.activity);
  useEffect(() => onNews("closeRequested", ({ forced }) => void onCloseRequested(forced)), []);
  if (activity === "idle" || (current !== "finishing" && current !== "forced")) return null;
  const stay = () => current === "finishing" && enter("open");
  return (
    <Dialog
      title={t("shell-cleaning-title")}
      onClose={stay}
      footer={
        <>
          <button
            type="button"
            className="danger"
            disabled={activity !== "stopping"}
            onClick={() => void attempt("stop_run")}
          >
            {t("shell-skip-cleanup")}
          </button>
          {current === "finishing" && (
            <button type="button" data-autofocus onClick={stay}>
              {t("shell-stay-open")}
            </button>
          )}
        </>
      }
    >
      <p className="closing-progress" role="status">
        <StatusIcon standing="running" />
        {t("shell-cleaning")}
      </p>
    </Dialog>
  );
}
