// The one module that knows Tauri. `src-tauri/src/commands.rs` is the other side.

import { Channel, invoke, type InvokeArgs } from "@tauri-apps/api/core";
import type { Problem } from "../bindings/Problem";
import type { RunSummary } from "../bindings/RunSummary";
import { verbatim } from "../text/catalogue";
import type { Backend, Reply } from "./backend";

async function call<T>(command: string, args?: InvokeArgs): Promise<Reply<T>> {
  try {
    return { ok: true, value: await invoke<T>(command, args) };
  } catch (error) {
    // A command fails with a Problem; Tauri itself fails with a text.
    const isProblem = typeof error === "object" && error !== null && "help" in error;
    return {
      ok: false,
      problem: isProblem ? (error as Problem) : { message: verbatim(String(error)), help: null },
    };
  }
}

const BATCH_MILLIS = 80;

/** A quick run sends thousands of events a second. Those handed on together are drawn once. */
function batched<T>(hear: (news: T) => void) {
  const queue: T[] = [];
  const flush = () => queue.splice(0).forEach((news) => hear(news));
  const channel = new Channel<T>((news) => {
    if (queue.push(news) === 1) setTimeout(flush, BATCH_MILLIS);
  });
  return { channel, flush };
}

export const tauriBackend: Backend = {
  overview: () => call("overview"),
  chooseWorkspace: () => call("choose_workspace"),
  openDemo: (broken) => call("open_demo", { broken }),
  run: (profile, selection, hear) => {
    const { channel, flush } = batched(hear);
    return call<RunSummary>("run", { profile, selection, progress: channel }).finally(flush);
  },
  stop: () => call("stop"),
  openReport: () => call("open_report"),
};
