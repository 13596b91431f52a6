// The one module that knows Tauri. `src-tauri/src/commands.rs` is the other side.

import { Channel, invoke } from "@tauri-apps/api/core";
import type { Problem } from "../bindings/Problem";
import type { Transport } from "./calls";

export { isTauri } from "@tauri-apps/api/core";

export const tauriTransport: Transport = {
  async send(call) {
    try {
      return { ok: true, value: await invoke("call", { call }) };
    } catch (error) {
      // A call fails with a Problem; Tauri itself fails with a text.
      if (typeof error === "object" && error !== null && "help" in error) {
        return { ok: false, problem: error as Problem };
      }
      throw error;
    }
  },
  async listen(hear) {
    await invoke("subscribe", { news: new Channel(hear) });
    // The window and its back end end together.
    return new Promise(() => undefined);
  },
};
