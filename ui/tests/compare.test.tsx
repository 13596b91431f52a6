import { act, render, screen, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test, vi } from "vitest";
import type { ChangeGroup } from "../src/bindings/ChangeGroup";
import type { ChangeKind } from "../src/bindings/ChangeKind";
import type { Comparison } from "../src/bindings/Comparison";
import type { ScenarioChange } from "../src/bindings/ScenarioChange";
import { runCommand } from "../src/commands/store";
import { RunsOrComparison, useCompareCommand } from "../src/compare";
import { useView } from "../src/frame/view";
import { verbatim } from "../src/text/catalogue";
import { type Answers, Refusal } from "./backend";
import { FINDING, ONE_FINDING, result, runBackend, step, storedRun } from "./runSamples";

vi.mock("../src/author", () => ({ addCheck: vi.fn() }));
vi.mock("../src/lab", () => ({ showSystemOfStep: vi.fn() }));
vi.mock("../src/editor", () => ({ activePath: vi.fn(), openFile: vi.fn(), showFile: vi.fn() }));
// The lists draw only what fits.
vi.spyOn(Element.prototype, "clientHeight", "get").mockReturnValue(300);

const PASSED = { status: "PASSED", failure: null } as const;
const ALL_PASSED = { scenarios: 2, passed: 2 };
const RUNS = [
  storedRun("new", ONE_FINDING),
  storedRun("elsewhere", ALL_PASSED, { profile: "staging" }),
  storedRun("damaged", {}, { unreadable: verbatim("damaged") }),
  storedRun("old", ALL_PASSED),
];

const change = (id: string, more: Partial<ScenarioChange> = {}): ScenarioChange => ({
  id,
  name: `Name of ${id}`,
  before: PASSED,
  after: PASSED,
  isWorse: false,
  failsElsewhere: false,
  slowerSteps: [],
  notes: [],
  ...more,
});

const group = (kind: ChangeKind, title: string, changes: ScenarioChange[]): ChangeGroup => ({
  kind,
  title: verbatim(title),
  meaning: null,
  changes,
});

const SLOWER_STEP = { index: 1, type: "db.verify", description: null, beforeMillis: 2000, afterMillis: 8000 };
const WORSE: Comparison = {
  verdict: "worse",
  headline: verbatim("2 scenarios got worse"),
  lastLine: verbatim("The last line."),
  caveats: [{ kind: "filters", message: verbatim("the filters differ") }],
  groups: [
    group("newlyFailing", "Newly failing", [
      change("a.yaml", { isWorse: true, after: { status: "FINDING", failure: verbatim("<b>no title</b>") } }),
    ]),
    group("slower", "Markedly slower", [change("b.yaml", { isWorse: true, slowerSteps: [SLOWER_STEP] })]),
    group("removed", "Removed", [change("c.yaml", { after: null })]),
  ],
  unchanged: 7,
};

function Page() {
  useCompareCommand();
  return <RunsOrComparison />;
}

const press = async (name: string | RegExp) => userEvent.click(await screen.findByRole("button", { name }));
const side = (name: string) => within(screen.getByRole("region", { name }));
const changes = () => screen.findByRole("listbox", { name: "Changes" });

async function shown(answers: Answers = {}) {
  const backend = await runBackend({
    past_runs: () => ({ runs: RUNS, outcomes: {} }),
    stored_scenarios: () =>
      ["a.yaml", "b.yaml"].map((id) => ({
        id,
        name: id,
        status: "PASSED",
        durationMillis: 1,
        mayLeaveData: false,
      })),
    stored_result: ({ run, scenario }) => result(scenario, run === "new" ? [step(), FINDING] : [step()]),
    compare_runs: () => WORSE,
    ...answers,
  });
  render(<Page />);
  await screen.findByRole("button", { name: "Compare with…" });
  return { ...backend, asked: () => backend.made("compare_runs").at(-1) };
}

async function compared(answers: Answers = {}) {
  const backend = await shown(answers);
  await press("Compare with…");
  return backend;
}

test("a run is compared with the previous one of its profile, and shows a failure beside the pass", async () => {
  const { asked } = await compared();
  await screen.findByText("2 scenarios got worse");
  expect(asked()).toMatchObject({ before: "old", after: "new" });
  screen.getByText("The filters differ.");
  screen.getByText(/One scenario was removed/);
  await side("After").findByText(/the title differs/i);
  await side("Before").findByRole("list", { name: "Steps" });
  expect(side("Before").queryByText(/the title differs/i)).toBeNull();
});

test("the runs can be swapped, or picked from those that have results", async () => {
  const { asked } = await compared();
  await press("Swap before and after");
  expect(asked()).toMatchObject({ before: "new", after: "old" });
  await press(/^Before /);
  expect(within(screen.getByRole("dialog")).getAllByRole("option")).toHaveLength(3);
  await userEvent.type(screen.getByRole("combobox"), "staging{Enter}");
  expect(asked()).toMatchObject({ before: "elsewhere", after: "old" });
});

test("the arrow keys pass over the headings, to a slower step's bars and a removed scenario", async () => {
  await compared();
  (await changes()).focus();
  await userEvent.keyboard("{ArrowUp}{ArrowDown}");
  const bars = screen
    .getByRole("article", { name: "Name of b.yaml" })
    .querySelectorAll<HTMLElement>(".compare-time i");
  const [before = 0, after] = [...bars].map(({ style }) => parseFloat(style.width));
  expect(after).toBe(before * 4);
  await userEvent.keyboard("{End}");
  side("After").getByText("Not in this run");
  await userEvent.keyboard("{ArrowUp}");
  screen.getByRole("article", { name: "Name of b.yaml" });
});

test("a scenario opens in either run, and the comparison is found as it was left", async () => {
  await compared();
  await press("Markedly slower 1");
  expect(within(await changes()).getAllByRole("option")).toHaveLength(1);
  await press("Show in the “before” run");
  await screen.findByText("All 2 scenarios passed");
  await screen.findByRole("article", { name: "Name of b.yaml" });
  await press("Back to the comparison");
  screen.getByRole("button", { name: "Markedly slower 1", pressed: true });
});

test("the copied summary has the runs, the failure, the warnings and the last line", async () => {
  const user = userEvent.setup();
  await compared();
  await changes();
  await user.click(screen.getByRole("button", { name: "Copy summary" }));
  const text = await navigator.clipboard.readText();
  expect(text).toMatch(/^Before: old, .*\nAfter: new, /);
  expect(text).toContain("- Name of a.yaml (a.yaml) — before: passed; after: finding\n    <b>no title</b>");
  expect(text).toMatch(/Warning: the filters differ\nThe last line\.$/);
});

test("of 5,000 changes only those in sight are drawn", async () => {
  const many = Array.from({ length: 5000 }, (_, at) => change(`${at}.yaml`, { before: null }));
  await compared({ compare_runs: () => ({ ...WORSE, groups: [group("added", "Added", many)] }) });
  expect(within(await changes()).getAllByRole("option").length).toBeLessThan(40);
});

test("a verdict with a warning is not shown in green", async () => {
  const calm: Comparison = { ...WORSE, verdict: "nothingWorse", groups: [] };
  await compared({ compare_runs: ({ before }) => (before === "old" ? calm : { ...calm, caveats: [] }) });
  await screen.findByText("No differences");
  expect(document.querySelector(".run-title .passed")).toBeNull();
  await press("Swap before and after");
  await screen.findByText("No differences");
  expect(document.querySelector(".run-title .passed")).not.toBeNull();
});

test("a first run asks for another, and a refusal gives its reason", async () => {
  const { asked } = await compared({
    past_runs: () => ({ runs: RUNS.slice(0, 3), outcomes: {} }),
    compare_runs: () => {
      throw new Refusal("history-no-such-run", { run: "elsewhere" });
    },
  });
  screen.getByText("There is no earlier run with this profile.");
  expect(asked()).toBeUndefined();
  await press(/^Before /);
  await userEvent.type(screen.getByRole("combobox"), "staging{Enter}");
  await screen.findByText(/is no longer in the workspace/);
});

test("the command compares the profile's latest run from any view", async () => {
  const { asked } = await shown({
    past_runs: () => ({
      runs: [storedRun("newest", ALL_PASSED, { profile: "staging" }), ...RUNS],
      outcomes: {},
    }),
  });
  act(() => runCommand("compareRuns"));
  await changes();
  expect([useView.getState().view, asked()]).toMatchObject(["runs", { before: "old", after: "new" }]);
});
