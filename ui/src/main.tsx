import "../../src-tauri/crates/report/templates/theme.css";
import "./common/controls.css";
import "./common/common.css";
import "./common/overlays.css";
import "./frame/frame.css";

import { StrictMode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { browserTransport } from "./backend/browser";
import { connect, setTransport } from "./backend/call";
import { isTauri, tauriTransport } from "./backend/tauri";
import { loadPreferences } from "./preferences/store";
import { refreshOverview, useSession } from "./session/store";

if (isTauri()) {
  // The web view's own menu offers Reload and Back. It stays where there is text to copy or paste.
  window.addEventListener("contextmenu", (event) => {
    const isEditable =
      event.target instanceof Element && event.target.closest("input, textarea, .cm-content");
    if (!isEditable && !getSelection()?.toString()) event.preventDefault();
  });
}
// A network drive tells no watcher of its changes.
window.addEventListener("focus", () => void refreshOverview());

async function start(root: HTMLElement) {
  setTransport(isTauri() ? tauriTransport : browserTransport);
  await loadPreferences();
  // Drawn before the first news, so that its components hear all of it.
  flushSync(() =>
    createRoot(root).render(
      <StrictMode>
        <App />
      </StrictMode>,
    ),
  );
  await connect().catch(() => undefined);
  useSession.setState({ connection: "lost", inControl: false });
}

const root = document.getElementById("root");
if (root) void start(root);
