import { act, fireEvent, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test } from "vitest";
import { activePath, cursorOffset } from "../src/editor";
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
  view,
} from "./editorRig";

const textsOf = (selector: string) =>
  [...document.querySelectorAll(selector)].map((element) => element.textContent);

test("the empty pane leads to finding a file, which never offers the secrets", async () => {
  await startEditor({ [A]: "one", [B]: "two", "secrets.env": "" });
  await userEvent.click(screen.getByRole("button", { name: /^Find a file.*Ctrl\s*P/ }));
  expect(textsOf(".picker-label")).toEqual(["a.yaml", "b.yaml"]);
  await userEvent.keyboard("hr{Enter}");
  expect([shownText(), document.activeElement]).toEqual(["two", view().contentDOM]);
});

test("tabs come back as they were left, without those whose files have gone", async () => {
  const twin = "scenarios/it/b.yaml";
  const tabs = { paths: [A, "scenarios/gone.yaml", B, twin], active: B };
  const { made } = await startEditor({ [A]: "one", [B]: "two", [twin]: "" }, { tabs });
  expect([tabNames(), shownText()]).toEqual([["a.yaml", "hr/b.yaml", "it/b.yaml"], "two"]);
  await pressWithControl("w");
  expect(made("remember_tabs").at(-1)?.tabs).toEqual({ paths: [A, twin], active: twin });
});

test("the keyboard moves between tabs, each of which keeps its edits and its undo", async () => {
  await startEditor({ [A]: "one", [B]: "two" });
  await open(A);
  append(" mine");
  await open(B);
  await pressWithControl("{PageDown}");
  expect(shownText()).toBe("one mine");
  await pressWithControl("z");
  expect([shownText(), tabNames()]).toEqual(["one", ["a.yaml", "b.yaml"]]);

  screen.getByRole("tab", { name: "a.yaml" }).focus();
  await userEvent.keyboard("{ArrowLeft}");
  expect(activePath()).toBe(B);
  await userEvent.keyboard("{Delete}");
  expect(document.activeElement).toBe(screen.getByRole("tab"));
});

test("closing an edited tab asks first", async () => {
  await startEditor({ [A]: "one" });
  await open(A);
  append(" mine");
  await click("Close a.yaml");
  await click("Cancel");
  expect(shownText()).toBe("one mine");
  await click("Close a.yaml");
  await click("Don't save");
  expect(tabNames()).toEqual([]);
});

test("a file that cannot be shown says why, and a forbidden one gets no tab", async () => {
  const { answers } = await startEditor({});
  answers.read_file = ({ path }) => {
    if (path !== A) throw new Refusal("secrets-file-never-opens");
    return { state: "unfit", reason: { key: "not-utf8", args: { line: 3 } } };
  };
  await open(A);
  await open("secrets.env");
  expect(screen.getByRole("alert").textContent).toContain("never opens it");
  expect(screen.getByRole("tabpanel", { name: "a.yaml" }).textContent).toContain("Line 3 is not UTF-8");
});

test("a jump lights the whole step, or the line and column of a problem", async () => {
  const text = "steps:\n  - set:\n      a: 😀 ${b} $${c}\n\n  - set: {}";
  await startEditor({ [A]: text });
  await open(A, { line: 2 });
  expect(textsOf(".editor-spotlight")).toEqual(text.split("\n").slice(1, 3));
  expect(textsOf(".editor-reference")).toEqual(["${b}"]);
  await open(A, { line: 3, column: 12 });
  expect([textsOf(".editor-spotlight").length, cursorOffset()]).toEqual([1, text.indexOf("${b}")]);
  await open(A, { line: 99 });
  expect(textsOf(".editor-spotlight")).toEqual(["  - set: {}"]);
});

test("Tab types spaces, and after Escape it leaves the text", async () => {
  await startEditor({ [A]: "a" });
  await open(A);
  const isLeftToTheBrowser = (key: string, keyCode: number) =>
    fireEvent.keyDown(view().contentDOM, { key, keyCode });
  expect([isLeftToTheBrowser("Tab", 9), shownText()]).toEqual([false, "  a"]);
  isLeftToTheBrowser("Escape", 27);
  expect([isLeftToTheBrowser("Tab", 9), shownText()]).toEqual([true, "  a"]);
});

test("find counts and walks the matches, and replaces them as plain text", async () => {
  await startEditor({ [A]: "a.b A.B axb" });
  await open(A);
  await pressWithControl("f");
  await userEvent.keyboard("a.b{Enter}");
  expect(screen.getByRole("status").textContent).toBe("2 of 2");
  await userEvent.type(screen.getByRole("textbox", { name: "Replace with" }), "$&\\n");
  await click("Replace all");
  expect(shownText()).toBe("$&\\n $&\\n axb");
  await click("Close the search");
  expect([screen.queryByRole("search"), document.activeElement]).toEqual([null, view().contentDOM]);
});

test.each([
  ["steps:\n  - ldap.verify:", 6],
  ["steps:\n  - db.verify:\n      sql: |", 8],
  ["steps:\n  - ldap.verify:\n      dn: a", 6],
  ["steps:\n  # such as:", 2],
])("a new line after %j starts %i spaces in", async (text, depth) => {
  await startEditor({ [A]: text });
  await open(A);
  act(() => view().dispatch({ selection: { anchor: text.length } }));
  fireEvent.keyDown(view().contentDOM, { key: "Enter", keyCode: 13 });
  expect(shownText()).toBe(`${text}\n${" ".repeat(depth)}`);
});
