import "../../src-tauri/crates/report/templates/theme.css";
import "./common/common.css";

import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { tauriBackend } from "./backend/tauri";

// The web view's own ways to reload the page would stop a run. Its menu stays for copying.
window.addEventListener("keydown", (event) => {
  if (event.key === "F5") event.preventDefault();
});
window.addEventListener("contextmenu", (event) => {
  if (!getSelection()?.toString()) event.preventDefault();
});

const root = document.getElementById("root");
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App backend={tauriBackend} />
    </StrictMode>,
  );
}
