// Browser mode. `src-tauri/crates/browser/src/api.rs` is the other side.

import type { News } from "../bindings/News";
import type { Problem } from "../bindings/Problem";
import type { Transport } from "./calls";

const REFUSED = 409;

const authorization = `Bearer ${new URLSearchParams(location.search).get("token") ?? ""}`;

export const browserTransport: Transport = {
  async send(envelope) {
    const response = await fetch("/api/call", {
      method: "POST",
      headers: { authorization, "content-type": "application/json" },
      body: JSON.stringify(envelope),
    });
    if (response.ok) return { ok: true, value: (await response.json()) as unknown };
    if (response.status === REFUSED) return { ok: false, problem: (await response.json()) as Problem };
    throw new Error(await response.text());
  },
  async listen(hear) {
    const { ok, body } = await fetch("/api/news", { headers: { authorization } });
    if (!ok || !body) return;
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      const lines = (unfinished + read.value).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines) hear(JSON.parse(line) as News[]);
    }
  },
};
