import { MergeView } from "@codemirror/merge";
import { EditorView } from "@codemirror/view";
import { useLayoutEffect, useRef } from "react";
import { t } from "../text/catalogue";
import { useLanguage } from "../text/language";
import type { Buffer } from "./Buffer";
import { comparing } from "./extensions";

interface Props {
  path: string;
  onDisk: string;
  buffer: Buffer;
  locked: boolean;
}

function takeButton() {
  const button = document.createElement("button");
  button.textContent = "→";
  button.title = t("editor-take-change");
  button.setAttribute("aria-label", button.title);
  // The merge view listens for the mouse alone, and a click made by the keyboard has no count.
  button.addEventListener("click", ({ detail }) => {
    if (detail === 0) button.dispatchEvent(new MouseEvent("mousedown", { bubbles: true, cancelable: true }));
  });
  return button;
}

/** The file on disk beside the user's text, which can still be edited and can take changes from the left. */
export function Compare({ path, onDisk, buffer, locked }: Props) {
  const parent = useRef<HTMLDivElement>(null);
  const language = useLanguage();
  useLayoutEffect(() => {
    const forward = EditorView.updateListener.of(({ changes, docChanged }) => {
      if (docChanged) buffer.dispatch({ changes });
    });
    const view = new MergeView({
      parent: parent.current ?? undefined,
      a: { doc: onDisk, extensions: comparing(path, t("editor-on-disk"), true) },
      b: { doc: buffer.state.doc, extensions: [comparing(path, t("editor-mine"), locked), forward] },
      revertControls: locked ? undefined : "a-to-b",
      renderRevertControl: takeButton,
      collapseUnchanged: { margin: 4, minSize: 6 },
    });
    return () => view.destroy();
  }, [path, onDisk, buffer, locked, language]);
  return (
    <>
      <div className="editor-compare-titles" aria-hidden>
        <span>{t("editor-on-disk")}</span>
        <span>{t("editor-mine")}</span>
      </div>
      <div className="editor-text editor-compare" ref={parent} />
    </>
  );
}
