// The editor on a stand-in disk.

import { EditorView } from "@codemirror/view";
import { act, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { useEffect } from "react";
import { afterAll } from "vitest";
import type { DiskFile } from "../src/bindings/DiskFile";
import type { Draft } from "../src/bindings/Draft";
import type { OpenTabs } from "../src/bindings/OpenTabs";
import { listenForCommands } from "../src/commands/store";
import { Questions } from "../src/common/ask";
import { ToastStack } from "../src/common/ToastStack";
import { EditorPane, openFile, useUndoCommands } from "../src/editor";
import { flushDrafts } from "../src/editor/drafts";
import { fakeBackend, fileEntry, overviewOf } from "./backend";

// A draft that is still due would be stored after the page has gone.
afterAll(() => void flushDrafts());

export const A = "scenarios/a.yaml";
export const B = "scenarios/hr/b.yaml";

export const versionOf = (text: string) => `version of ${text}`;

function Page() {
  useEffect(() => listenForCommands(), []);
  useUndoCommands();
  return (
    <>
      <EditorPane />
      <Questions />
      <ToastStack />
    </>
  );
}

export async function startEditor(
  files: Record<string, string>,
  left: { tabs?: OpenTabs; drafts?: Draft[] } = {},
) {
  const disk = new Map(Object.entries(files));
  const drafts = new Map(left.drafts?.map((draft) => [draft.path, draft]));
  const read = (path: string): DiskFile => {
    const text = disk.get(path);
    return text === undefined
      ? { state: "missing" }
      : { state: "text", text, version: versionOf(text), readOnly: false };
  };
  const backend = await fakeBackend({
    overview: () =>
      overviewOf(
        [...disk.keys()].map((path) => fileEntry(path, path === "secrets.env" ? { kind: "secrets" } : {})),
      ),
    left_open: () => ({ tabs: left.tabs ?? { paths: [], active: null }, drafts: [...drafts.values()] }),
    read_file: ({ path }) => read(path),
    save_file({ path, text, version }) {
      const found = read(path);
      if (found.state === "missing" && version !== null) return { outcome: "deleted" };
      if (found.state === "text" && found.version !== version) return { outcome: "conflict", disk: found };
      disk.set(path, text);
      return { outcome: "written", version: versionOf(text) };
    },
    store_draft: ({ draft }) => drafts.set(draft.path, draft).has(draft.path),
    discard_draft({ path }) {
      drafts.delete(path);
      return null;
    },
    rename_drafts: () => null,
  });
  await act(() => Promise.resolve(render(<Page />)));
  /** Another program writes the file, or deletes it. */
  const changeOutside = (path: string, text?: string) => {
    if (text === undefined) disk.delete(path);
    else disk.set(path, text);
    return backend.tell({ kind: "filesChanged", paths: [path] });
  };
  return { ...backend, disk, drafts, changeOutside };
}

export const open = (...given: Parameters<typeof openFile>) => act(() => openFile(...given));

export function view(name: string | RegExp = /^Text of/): EditorView {
  const found = EditorView.findFromDOM(screen.getByRole("textbox", { name }));
  if (!found) throw new Error("no text is showing");
  return found;
}

export const shownText = () => view().state.doc.toString();

/** Adds to the end of the text: jsdom cannot type into an editable element. */
export const append = (insert: string, to = view()) =>
  act(() => to.dispatch({ changes: { from: to.state.doc.length, insert } }));

export const tabNames = () => screen.queryAllByRole("tab").map((tab) => tab.getAttribute("aria-label"));

export const click = async (name: string) => userEvent.click(await screen.findByRole("button", { name }));

export const pressWithControl = (key: string) => userEvent.keyboard(`{Control>}${key}{/Control}`);
