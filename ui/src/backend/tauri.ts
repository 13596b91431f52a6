// The one module that knows Tauri. `src-tauri/src/commands.rs` is the other side.

import { Channel, invoke, type InvokeArgs } from "@tauri-apps/api/core";
import type { Problem } from "../bindings/Problem";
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

export const tauriBackend: Backend = {
  overview: () => call("overview"),
  chooseWorkspace: () => call("choose_workspace"),
  openDemo: (broken) => call("open_demo", { broken }),
  run: (profile, selection, hear) => call("run", { profile, selection, progress: new Channel(hear) }),
  stop: () => call("stop"),
  openReport: () => call("open_report"),
};
