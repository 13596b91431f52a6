import { acceptCompletion, currentCompletions, startCompletion } from "@codemirror/autocomplete";
import { undo } from "@codemirror/commands";
import { act, fireEvent, render, screen, waitFor } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { addCheck, AuthorDialogs } from "../src/author";
import type { NewCheck } from "../src/bindings/NewCheck";
import type { Review } from "../src/bindings/Review";
import type { TextProblem } from "../src/bindings/TextProblem";
import { runCommand } from "../src/commands/store";
import { ProblemsPanel, unsavedPaths } from "../src/editor";
import { runScenarios } from "../src/run";
import { verbatim } from "../src/text/catalogue";
import { type Answers, Refusal } from "./backend";
import { A, append, click, open, shownText, startEditor, view } from "./editorRig";

vi.mock("../src/run", () => ({ runScenarios: vi.fn() }));
Range.prototype.getClientRects = () => [] as unknown as DOMRectList;

async function edit(text: string, answers: Answers) {
  const backend = await startEditor({ [A]: text });
  Object.assign(backend.answers, answers);
  render(
    <>
      <ProblemsPanel />
      <AuthorDialogs />
    </>,
  );
  await open(A);
  return backend;
}

const problem = (text: string, more: Partial<TextProblem> = {}): TextProblem => ({
  ...{ severity: "error", message: verbatim(text), help: null, within: null },
  ...{ line: 1, column: 1, from: 0, to: 1, ...more },
});
const underlined = () => [...document.querySelectorAll(".cm-lintRange")].map((mark) => mark.textContent);

test("a reply about older text is dropped, and the keys typed meanwhile cost one more request", async () => {
  const replies: ((review: Review) => void)[] = [];
  const { made } = await edit("a", { review_text: () => new Promise((reply) => replies.push(reply)) });
  append("b");
  append("c");
  await act(() => Promise.resolve(replies[0]?.({ problems: [problem("Stale")], steps: [] })));
  await waitFor(() => expect(made("review_text").map(({ text }) => text)).toEqual(["a", "abc"]));
  expect(screen.queryByText("Stale")).toBeNull();
  replies[1]?.({ problems: [problem("Current", { from: 1, to: 3 })], steps: [] });
  await screen.findByText("Current");
  expect(underlined()).toEqual(["bc"]);
});

test("a text that cannot be reviewed does not look free of problems", async () => {
  await edit("a", { review_text: () => Promise.reject(new Refusal("app-call-crashed")) });
  expect((await screen.findByRole("listitem")).textContent).toContain("fault of its own");
});

test("a misspelt name is fixed from the panel or with Alt+Enter", async () => {
  const slip = problem("Unknown", { to: 4, fix: { from: 0, to: 4, insert: "steps" } });
  await edit("stps:", {
    review_text: ({ text }) => ({ problems: text === "stps:" ? [slip] : [], steps: [] }),
  });
  await click("Change to steps");
  await waitFor(() => expect([shownText(), underlined()]).toEqual(["steps:", []]));
  act(() => void undo(view()));
  await screen.findByText("Unknown");
  fireEvent.keyDown(view().contentDOM, { key: "Enter", altKey: true });
  expect(shownText()).toBe("steps:");
});

test("a completion replaces the whole word, keeps its braces, and stops where a value is due", async () => {
  const pieces = ["file.delete:\n    folder: ", "\n    file: ${a}"];
  const option = { label: "file.delete", detail: null, pieces, continues: false, card: null };
  await edit("  - fix", { complete_text: () => ({ from: 4, to: 7, options: [option] }) });
  act(() => {
    view().dispatch({ selection: { anchor: 6 } });
    startCompletion(view());
  });
  await waitFor(() => expect(currentCompletions(view().state)).toHaveLength(1));
  await waitFor(() => expect(acceptCompletion(view())).toBe(true));
  expect(shownText()).toBe("  - file.delete:\n      folder: \n      file: ${a}");
  expect(view().state.selection.main.head).toBe("  - file.delete:\n      folder: ".length);
});

test("the gutter and the command run up to a step, but not from cleanup or during a run", async () => {
  const steps = [
    { from: 7, to: 10 },
    { from: 11, to: 14 },
  ];
  const { setState } = await edit("steps:\n- a\n- b\ncleanup:\n- c", {
    review_text: () => ({ problems: [], steps }),
  });
  const runFrom = (anchor: number) =>
    act(() => {
      view().dispatch({ selection: { anchor } });
      runCommand("runToStep");
    });
  runFrom(11);
  await waitFor(() => expect(runScenarios).toHaveBeenLastCalledWith(["a.yaml"], { upToStep: 1 }));
  // jsdom gives every line the same height.
  vi.spyOn(view(), "lineBlockAtHeight").mockReturnValue(view().lineBlockAt(7));
  fireEvent.click(screen.getByTitle("Run up to step 1, then pause"));
  await waitFor(() => expect(runScenarios).toHaveBeenLastCalledWith(["a.yaml"], { upToStep: 0 }));
  runFrom(26);
  await screen.findByText(/Put the cursor in the step/);
  await setState({ activity: "running" });
  fireEvent.click(screen.getByTitle("Run up to step 1, then pause"));
  await act(() => Promise.resolve());
  expect(runScenarios).toHaveBeenCalledTimes(2);
});

const CHECK: NewCheck = {
  ...{ change: { from: 1, to: 1, insert: "b" }, written: "sn: Ito", step: 1 },
  ...{ replaces: null, isNewStep: false, doubt: null },
};

function pickValue() {
  const evidence = { directory: null, dn: "cn=a", operation: "read", attributes: {}, present: true };
  const steps = ["ldap.verify", "later"].map((type) => ({ type, description: null, resolvedParams: {} }));
  void addCheck("a.yaml", 0, { kind: "ldap", ...evidence }, { kind: "status", value: 1 }, steps);
}

test("a new check is an unsaved edit that one undo takes back, and its doubt is shown", async () => {
  const { made } = await edit("a", { draft_check: () => ({ ...CHECK, doubt: verbatim("It may differ.") }) });
  pickValue();
  await screen.findByText(/Save to keep it. It may differ./);
  expect([shownText(), unsavedPaths()]).toEqual(["ab", [A]]);
  expect(made("draft_check")[0]?.check.ran.map(({ type }) => type)).toEqual(["ldap.verify"]);
  act(() => void undo(view()));
  expect(shownText()).toBe("a");
});

test("an expectation is replaced only after a yes", async () => {
  await edit("a", { draft_check: () => ({ ...CHECK, replaces: "sn: Lund" }) });
  pickValue();
  await screen.findByText("sn: Lund");
  await click("Cancel");
  expect(shownText()).toBe("a");
  pickValue();
  await click("Replace");
  await waitFor(() => expect(shownText()).toBe("ab"));
});
