import { act, screen, waitFor, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test } from "vitest";
import { applyEdit, closed, renamed, saveAll, saveFile, settleUnsaved, unsavedPaths } from "../src/editor";
import { Refusal } from "./backend";
import {
  A,
  append,
  B,
  click,
  open,
  pressWithControl,
  shownText,
  startEditor,
  tabNames,
  versionOf,
  view,
} from "./editorRig";

const settled = (action: () => void) => act(() => Promise.resolve().then(action));

async function editing() {
  const editor = await startEditor({ [A]: "one", [B]: "other" });
  await open(A);
  append(" mine");
  return editor;
}

test("edits are drafted at once, and reach the file only on request", async () => {
  const { disk, drafts } = await editing();
  expect(tabNames()).toEqual(["a.yaml, unsaved"]);
  await waitFor(() =>
    expect(drafts.get(A)).toEqual({ path: A, text: "one mine", version: versionOf("one") }),
  );
  expect(disk.get(A)).toBe("one");

  await pressWithControl("s");
  expect([disk.get(A), drafts.size, tabNames()]).toEqual(["one mine", 0, ["a.yaml"]]);
});

test("what is typed while a save is under way stays unsaved", async () => {
  const { answers } = await editing();
  answers.save_file = ({ text }) => {
    view().dispatch({ changes: { from: 0, insert: "late " } });
    return { outcome: "written", version: versionOf(text) };
  };
  await act(() => saveFile(A));
  expect([shownText(), unsavedPaths()]).toEqual(["late one mine", [A]]);
});

test("a refused save says why and keeps the edits", async () => {
  const { answers } = await editing();
  answers.save_file = () => {
    throw new Refusal("cannot-write", { path: A, cause: "the disk is full" });
  };
  expect(await act(saveAll)).toBe(false);
  expect(screen.getByRole("alert").textContent).toContain("the disk is full");
  expect(unsavedPaths()).toEqual([A]);
});

test("the user is told when a password keeps the edits out of a draft", async () => {
  const { answers } = await editing();
  answers.store_draft = () => false;
  await screen.findByText(/no recovery copy is kept/);
  await click("Save");
  expect(screen.queryByText(/no recovery copy is kept/)).toBeNull();
});

test("a clean file follows the disk, and an edited one waits for the user", async () => {
  const { changeOutside, disk } = await startEditor({ [A]: "one" });
  await open(A);
  await changeOutside(A, "two");
  expect([shownText(), unsavedPaths()]).toEqual(["two", []]);

  append(" mine");
  await changeOutside(A, "three");
  expect(shownText()).toBe("two mine");
  await click("Keep mine");
  expect(disk.get(A)).toBe("three");
  await click("Save");
  expect(disk.get(A)).toBe("two mine");
});

test("loading from disk can be undone", async () => {
  const { changeOutside } = await editing();
  await changeOutside(A, "two");
  await click("Load from disk");
  expect([shownText(), unsavedPaths()]).toEqual(["two", []]);
  await pressWithControl("z");
  expect([shownText(), unsavedPaths()]).toEqual(["one mine", [A]]);
});

test("a save finds a change that nobody announced, and the comparison can be edited", async () => {
  const { disk } = await editing();
  disk.set(A, "theirs");
  await open(B);
  expect(await act(saveAll)).toBe(false);
  expect(disk.get(A)).toBe("theirs");

  await click("Compare");
  expect(view("On disk").state.doc.toString()).toBe("theirs");
  append(" merged", view("Mine"));
  await click("Keep mine and save");
  expect([disk.get(A), shownText()]).toEqual(["one mine merged", "one mine merged"]);
});

test("a deleted file is recreated or discarded", async () => {
  const { changeOutside, disk } = await editing();
  await changeOutside(A);
  expect(await act(() => saveFile(A))).toBe(false);
  await click("Recreate it");
  expect([disk.get(A), tabNames()]).toEqual(["one mine", ["a.yaml"]]);

  await changeOutside(A);
  await click("Discard");
  expect([disk.has(A), tabNames()]).toEqual([false, []]);
});

test("a draft comes back, and can be discarded", async () => {
  const draft = { path: A, text: "drafted", version: versionOf("one") };
  const { drafts } = await startEditor({ [A]: "one" }, { drafts: [draft] });
  expect([shownText(), unsavedPaths()]).toEqual(["drafted", [A]]);
  await click("Discard them");
  expect([shownText(), drafts.size]).toEqual(["one", 0]);
});

test("a draft does not overwrite what has changed since, and outlives its file", async () => {
  const drafts = [A, B].map((path) => ({ path, text: "drafted", version: versionOf("one") }));
  const { disk } = await startEditor({ [A]: "two" }, { drafts });
  expect(tabNames()).toEqual(["a.yaml, unsaved", "b.yaml, deleted on disk"]);
  expect(await act(() => saveFile(A))).toBe(false);
  expect([disk.get(A), shownText()]).toEqual(["two", "drafted"]);
});

test.each([
  ["Cancel", false, "one", 1],
  ["Save", true, "one mine", 0],
  ["Don't save", true, "one", 0],
])("leaving asks about the edits: %s", async (choice, isSettled, text, draftCount) => {
  const { disk, drafts } = await editing();
  const leaving = settleUnsaved();
  const dialog = await screen.findByRole("dialog", { name: "Save your edits to a.yaml?" });
  await userEvent.click(within(dialog).getByRole("button", { name: choice }));
  expect([await leaving, disk.get(A), drafts.size]).toEqual([isSettled, text, draftCount]);
});

test("a page that is not in control changes nothing, and gets the drafts when it takes over", async () => {
  const { drafts, setState } = await editing();
  await waitFor(() => expect(drafts.size).toBe(1));
  await setState({ inControl: false });
  expect([view().state.readOnly, shownText()]).toEqual([true, "one"]);
  expect(await act(() => applyEdit(A, () => Promise.resolve([{ from: 0, to: 0, insert: "x" }])))).toBe(false);

  drafts.set(A, { path: A, text: "from the other page", version: versionOf("one") });
  await setState({ inControl: true });
  expect([view().state.readOnly, shownText()]).toEqual([false, "from the other page"]);
});

test("edits follow a renamed folder, and go with a file that is deleted on request", async () => {
  const { changeOutside, disk, made } = await startEditor({ [B]: "one" });
  const moved = "scenarios/staff/b.yaml";
  await open(B);
  append(" mine");
  disk.set(moved, "one");
  await changeOutside(B);
  await settled(() => renamed("scenarios/hr", "scenarios/staff"));
  expect([tabNames(), unsavedPaths()]).toEqual([["b.yaml, unsaved"], [moved]]);
  expect(made("rename_drafts")).toMatchObject([{ from: "scenarios/hr", to: "scenarios/staff" }]);

  await settled(() => closed("scenarios/staff"));
  expect([tabNames(), made("discard_draft").at(-1)?.path]).toEqual([[], moved]);
});

test("an edit that was worked out for an older text is worked out again", async () => {
  await editing();
  const seen: string[] = [];
  await act(() =>
    applyEdit(A, (text) => {
      if (seen.push(text) === 1) view().dispatch({ changes: { from: 0, insert: "😀" } });
      return Promise.resolve([{ from: text.length, to: text.length, insert: "!" }]);
    }),
  );
  expect([seen, shownText()]).toEqual([["one mine", "😀one mine"], "😀one mine!"]);
});

test("renaming a file to the name of a deleted one loses the edits of neither", async () => {
  const { changeOutside, disk, drafts } = await startEditor({ [A]: "one", [B]: "two" });
  await open(B);
  append(" also mine");
  await open(A);
  append(" mine");
  await changeOutside(A);
  disk.set(A, "two").delete(B);
  await settled(() => renamed(B, A));
  expect(tabNames()).toEqual(["b.yaml, deleted on disk", "a.yaml, unsaved"]);
  screen.getByRole("button", { name: "Keep mine" });
  await waitFor(() =>
    expect([drafts.get(A)?.text, drafts.get(B)?.text]).toEqual(["one mine", "two also mine"]),
  );
});
