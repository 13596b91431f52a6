// A system's own Undo knows only what was typed, and nothing of the editor's history.

import { redo, undo } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";
import { useCommand } from "../commands/store";
import { useView } from "../frame/view";
import { activeTab } from "./store";

function step(direction: "undo" | "redo") {
  const focused = document.activeElement;
  if (focused?.matches("input, textarea")) {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else reaches a field's history
    document.execCommand(direction);
    return;
  }
  const editor = focused?.closest<HTMLElement>(".cm-editor");
  const isTextShown = useView.getState().view === "scenarios" && !document.querySelector("dialog[open]");
  const view = editor ? EditorView.findFromDOM(editor) : isTextShown && activeTab()?.buffer?.view;
  if (view) (direction === "undo" ? undo : redo)(view);
}

export function useUndoCommands(): void {
  useCommand("undo", () => step("undo"));
  useCommand("redo", () => step("redo"));
}
