import { render, screen, waitFor, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test } from "vitest";
import { AuthorDialogs } from "../src/author";
import type { DraftProblem } from "../src/bindings/DraftProblem";
import { NOTHING, valueOf } from "../src/author/form/values";
import type { StepChoices } from "../src/bindings/StepChoices";
import type { StepControl } from "../src/bindings/StepControl";
import type { StepField } from "../src/bindings/StepField";
import { verbatim } from "../src/text/catalogue";
import { A, click, open, shownText, startEditor } from "./editorRig";

Range.prototype.getClientRects = () => [] as unknown as DOMRectList;

const field = (name: string, control: StepControl, more: Partial<StepField> = {}): StepField => ({
  ...{ name, control, required: false, inCleanup: true, doc: null, example: ["", ""], insteadOf: null },
  ...{ choices: [], fields: [], matchers: [], ...more },
});

const CHOICES: StepChoices = {
  forms: [
    {
      ...{
        name: "ldap.verify",
        system: "directory",
        isCheck: true,
        inCleanup: false,
        summary: verbatim("Checks an entry."),
      },
      fields: [
        field("dn", "text", { required: true }),
        field("expect", "textPairs", { matchers: [field("contains", "text"), field("count", "bare")] }),
        field("exists", "bare", { insteadOf: "expect" }),
      ],
    },
    {
      ...{
        name: "db.execute",
        system: "database",
        isCheck: false,
        inCleanup: true,
        summary: verbatim("Runs SQL."),
      },
      fields: [
        field("database", "connection", { required: true, choices: [{ value: "hr", detail: null }] }),
        field("params", "values"),
        field("as", "text", { inCleanup: false }),
      ],
    },
  ],
  steps: ["First", "Second"],
  cleanup: [],
  place: { inCleanup: false, index: 1 },
  names: [
    { reference: "hire.userId", source: verbatim("generated"), afterSteps: 0 },
    { reference: "late", source: verbatim("from step 2"), afterSteps: 2 },
  ],
};

async function openList(problems: DraftProblem[] = []) {
  const backend = await startEditor({ [A]: "a" });
  backend.answers.step_choices = () => CHOICES;
  backend.answers.draft_step = ({ step }) => ({
    ...{ yaml: `- ${step.name}:`, problems, refusal: null },
    change: { from: 1, to: 1, insert: "b" },
  });
  render(<AuthorDialogs />);
  await open(A);
  await click("Add step");
  await screen.findByRole("listbox");
  return { ...backend, lastStep: () => backend.made("draft_step").at(-1)?.step };
}

const control = (name: string) => screen.getByLabelText(name);
const fill = (name: string, text: string) => userEvent.type(control(name), text);
const offered = () =>
  within(screen.getByRole("listbox"))
    .getAllByRole("option")
    .map((one) => one.textContent);

test("a step is found by its system, filled in from the keyboard, and added after the cursor's", async () => {
  const { lastStep } = await openList();
  await userEvent.keyboard("directory check");
  expect(offered()).toEqual(["ldap.verify Checks an entry. check"]);
  await userEvent.keyboard("{Enter}cn=${{");
  expect(offered()).toEqual(["${hire.userId} generated"]);
  await userEvent.keyboard("{Enter},ou=users");
  expect(control("What will be added").textContent).toBe("- ldap.verify:");
  await userEvent.keyboard("{Enter}");
  await waitFor(() => expect(screen.queryByRole("dialog")).toBeNull());
  const params = [["dn", { text: "cn=${hire.userId},ou=users" }]];
  expect([shownText(), lastStep()]).toEqual(["ab", { name: "ldap.verify", params, place: CHOICES.place }]);
});

test("lines that name one attribute are joined, and the other way to check is switched off", async () => {
  const { lastStep } = await openList();
  await userEvent.keyboard("{Enter}");
  for (const [at, [matcher, value]] of (
    [
      ["contains", "007"],
      ["contains", "true"],
      ["count", "2"],
    ] as const
  ).entries()) {
    await fill(`expect: name ${at + 1}`, "mail");
    await userEvent.selectOptions(control(`expect: rule ${at + 1}`), matcher);
    await fill(`expect: value ${at + 1}`, value);
  }
  const mail = {
    map: [
      ["contains", { list: [{ text: "007" }, { text: "true" }] }],
      ["count", { bare: "2" }],
    ],
  };
  expect(lastStep()?.params).toEqual([["expect", { map: [["mail", mail]] }]]);
  expect(control("exists").matches(":disabled")).toBe(true);
});

test("a value stays text unless the user says otherwise, and a step can go into cleanup", async () => {
  const { lastStep } = await openList();
  await userEvent.keyboard("{ArrowDown}{Enter}");
  await fill("params: value 1", "1");
  await fill("params: value 2", "2");
  await userEvent.selectOptions(control("params: kind of value 2"), "as a number");
  await fill("as", "changed");
  await userEvent.selectOptions(control("Where"), "First in cleanup");
  expect(lastStep()).toEqual({
    name: "db.execute",
    params: [
      ["database", { text: "hr" }],
      ["params", { list: [{ text: "1" }, { bare: "2" }] }],
      ["as", { text: "changed" }],
    ],
    place: { inCleanup: true, index: 0 },
  });
});

test("what is missing shows only when the step is added, and then holds it back", async () => {
  await openList([{ severity: "error", message: verbatim("needs dn"), help: null, field: "dn" }]);
  await userEvent.keyboard("{Enter}");
  await screen.findByLabelText("What will be added");
  expect(screen.queryByRole("alert")).toBeNull();
  await userEvent.keyboard("{Enter}");
  await screen.findAllByRole("alert");
  expect([shownText(), control("dn").getAttribute("aria-invalid")]).toEqual(["a", "true"]);
  await click("Add anyway");
  await waitFor(() => expect(shownText()).toBe("ab"));
});

test("a tab that is not in control cannot add a step", async () => {
  const { setState } = await openList();
  await setState({ inControl: false });
  expect(screen.getByRole("button", { name: "Add step" }).matches(":disabled")).toBe(true);
});

test("the keys of a matcher are chosen one by one, and written under it", () => {
  const flags = field("flags", "group", { fields: [field("disabled", "bare"), field("locked", "bare")] });
  const expectation = field("expect", "textPairs", { matchers: [field("count", "bare"), flags] });
  const line = (matcher: string, text: string) => ({ key: "control", matcher, text, isBare: false });
  const lines = [line("flags.disabled", "true"), line("count", "1"), line("flags.locked", "false")];
  const bits = [
    ["disabled", { bare: "true" }],
    ["locked", { bare: "false" }],
  ];
  const said = [
    ["flags", { map: bits }],
    ["count", { bare: "1" }],
  ];
  expect(valueOf(expectation, { ...NOTHING, tables: [lines] })).toEqual({
    map: [["control", { map: said }]],
  });
});
