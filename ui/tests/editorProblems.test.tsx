import { act, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test, vi } from "vitest";
import type { TextProblem } from "../src/author";
import { activePath, cursorOffset, ProblemsPanel } from "../src/editor";
import { refreshOverview } from "../src/session/store";
import { verbatim } from "../src/text/catalogue";
import { fileEntry, overviewOf } from "./backend";
import { A, B, open, startEditor } from "./editorRig";

const typed = vi.hoisted(() => new Map<string | undefined, TextProblem[]>());
vi.mock("../src/author", () => ({
  assistance: () => [],
  useProblems: (path: string | undefined) => typed.get(path) ?? [],
}));

const problem = (text: string, line: number, more: Partial<TextProblem> = {}) => ({
  severity: "error" as const,
  message: verbatim(text),
  help: null,
  within: null,
  line,
  column: 2,
  from: 0,
  to: 0,
  excerpt: { before: "", marked: "", after: "" },
  ...more,
});

async function showProblems(brokenOnDisk: string[]) {
  const { answers } = await startEditor({ [A]: "one\ntwo", [B]: "three\nfour" });
  answers.overview = () =>
    overviewOf(brokenOnDisk.map((path) => fileEntry(path, { firstError: problem("<b>on disk</b>", 2) })));
  await act(refreshOverview);
  render(<ProblemsPanel />);
}

const rows = () => screen.queryAllByRole("listitem").map((row) => row.textContent);

test("the open text's problems come first, then other files', and each leads to its place", async () => {
  typed.set(A, [
    problem("wrong", 1, { help: verbatim("try this"), within: verbatim("step 1") }),
    problem("odd", 2, { severity: "warning" }),
  ]);
  await showProblems([A, B]);
  await open(A);
  screen.getByRole("button", { name: "Problems 1 error 1 warning 1 other file with errors" });
  expect(rows()).toEqual(["Wrong; try this line 1", "Odd line 2", "<b>on disk</b> hr/b.yaml, line 2"]);

  await userEvent.click(screen.getByRole("button", { name: /^Warning/ }));
  expect([activePath(), cursorOffset()]).toEqual([A, 5]);
  screen.getByRole("button", { name: /Wrong/ }).focus();
  await userEvent.keyboard("{End}{Enter}");
  expect([activePath(), cursorOffset()]).toEqual([B, 7]);
});

test("a workspace full of errors is counted whole and listed a page at a time", async () => {
  await showProblems(Array.from({ length: 1000 }, (_, at) => `scenarios/${at}.yaml`));
  screen.getByText("1000 files with errors");
  await userEvent.click(screen.getByText("Show more (900 left)"));
  expect(document.querySelectorAll(".problem-row")).toHaveLength(200);
});

test("with nothing wrong it says so", async () => {
  await showProblems([]);
  expect([rows(), screen.queryAllByText(/No problems found/).length]).toEqual([[], 1]);
});
