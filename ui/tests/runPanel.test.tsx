import { act, render, screen, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test, vi } from "vitest";
import { addCheck } from "../src/author";
import type { News } from "../src/bindings/News";
import { activePath, openFile, showFile } from "../src/editor";
import { showSystemOfStep } from "../src/lab";
import { RunPanel, RunsView, showScenario } from "../src/run";
import type { Answers } from "./backend";
import {
  cleanupEntry,
  ended,
  FINDING,
  finished,
  news,
  ONE_FINDING,
  result,
  runBackend,
  runStarted,
  started,
  step,
  storedRun,
} from "./runSamples";

vi.mock("../src/author", () => ({ addCheck: vi.fn() }));
vi.mock("../src/lab", () => ({ agreesToSavedLab: () => Promise.resolve(true), showSystemOfStep: vi.fn() }));
vi.mock("../src/editor", () => ({ activePath: vi.fn(), openFile: vi.fn(), showFile: vi.fn() }));
// The lists draw only what fits.
vi.spyOn(Element.prototype, "clientHeight", "get").mockReturnValue(300);

const press = async (name: string | RegExp) => userEvent.click(await screen.findByRole("button", { name }));
const detail = () => screen.getByRole("article");

async function heard(batch: News[], answers: Answers = {}) {
  const backend = await runBackend(answers);
  render(<RunPanel />);
  await backend.tell(...batch);
  return backend;
}

const FAILED_RUN = [
  runStarted("a.yaml", "b.yaml"),
  ...started("a.yaml"),
  finished("a.yaml", [step(), FINDING]),
  finished("b.yaml"),
  ended(ONE_FINDING),
];

test("a failed run shows its step in an empty editor, and leaves an open file alone", async () => {
  const { tell } = await heard(FAILED_RUN);
  expect(vi.mocked(showFile).mock.calls).toMatchObject([["scenarios/a.yaml", { line: FINDING.line }]]);
  vi.mocked(activePath).mockReturnValue("scenarios/b.yaml");
  await tell(...FAILED_RUN);
  expect(showFile).toHaveBeenCalledOnce();
});

test("a run under way counts its scenario, step and try", async () => {
  const waiting = (attempt: number, message: string) =>
    news({
      event: "stepWaiting",
      scenario: "b.yaml",
      index: 0,
      attempt,
      elapsedMillis: attempt * 1000,
      timeoutMillis: 30_000,
      message,
    });
  await heard([
    runStarted("a.yaml", "b.yaml", "c.yaml"),
    finished("a.yaml"),
    ...started("b.yaml"),
    waiting(1, "no entry"),
    waiting(2, "no entry"),
    waiting(3, "no title"),
  ]);
  screen.getByText("Running 2 of 3");
  screen.getByText("step 1 of 3, try 3");
  screen.getByRole("button", { name: "1 passed" });
  expect(detail().querySelectorAll(".timeline-tick")).toHaveLength(3);
  expect(detail().querySelectorAll(".timeline-change")).toHaveLength(1);
  expect(screen.getAllByRole("option").at(-1)?.textContent).toContain("queued");
});

test("a failed run opens on its failed step, with the difference and the wait drawn", async () => {
  await heard(FAILED_RUN);
  screen.getByText("1 of 2 scenarios failed");
  expect(screen.getByRole("button", { expanded: true }).textContent).toContain("finding");
  expect(screen.getAllByRole("cell").map((cell) => cell.textContent)).toEqual([
    "Lead",
    "Lead␣",
    "The found value has a space at its end.",
  ]);
  const timeline = screen.getByRole("img", {
    name: "4 tries in 3.0 s, on average 1.0 s apart. The value changed on try 3.",
  });
  expect(timeline.querySelectorAll(".timeline-tick")).toHaveLength(4);
  expect(timeline.querySelector<HTMLElement>(".timeline-change")?.style.left).toMatch(/^66\.6/);
  screen.getByText("One more step was not run.");
  screen.getByText("cn=<img src=x>");
  expect(detail().querySelector("img")).toBeNull();
  await press("Go to line 9");
  expect(openFile).toHaveBeenCalledWith("scenarios/a.yaml", { line: 9, column: 5 });
});

test("a value becomes a check, unless it is masked or another tab is in control", async () => {
  const { setState } = await heard(FAILED_RUN);
  expect(screen.queryByRole("button", { name: "***" })).toBeNull();
  await press("a@example.com");
  const pick = { kind: "attribute", name: "mail", values: ["a@example.com"] };
  expect(addCheck).toHaveBeenLastCalledWith(
    "a.yaml",
    1,
    FINDING.evidence,
    pick,
    expect.arrayContaining([FINDING]),
  );
  await setState({ inControl: false });
  expect(screen.queryByRole("button", { name: "a@example.com" })).toBeNull();
});

test("a value in a JSON reply is picked with its path", async () => {
  const responseBody = { roles: [{ id: "r1" }], tags: [] };
  const request = { method: "GET", url: "http://lab.example.com/a", requestHeaders: {}, requestBody: null };
  const reply = { status: 200, responseHeaders: {}, responseBody, durationMillis: 1, error: null };
  const evidence = { kind: "http", ...request, ...reply } as const;
  await heard([runStarted("a.yaml"), finished("a.yaml", [{ ...FINDING, evidence }])]);
  expect(detail().querySelector("pre")?.textContent).toBe(JSON.stringify(responseBody, null, 2));
  await press('"r1"');
  expect(addCheck).toHaveBeenLastCalledWith(
    "a.yaml",
    1,
    evidence,
    { kind: "json", path: ["roles", 0, "id"], value: "r1" },
    [{ ...FINDING, evidence }],
  );
});

test("only a setup problem leads to the system's settings", async () => {
  const down = step({ success: false, status: "SETUP_PROBLEM", message: "unreachable" });
  await heard([runStarted("a.yaml", "b.yaml"), finished("a.yaml", [FINDING]), finished("b.yaml", [down])]);
  expect(screen.queryByRole("button", { name: "Open the system's settings" })).toBeNull();
  await press("1 setup problem");
  expect(screen.getAllByRole("option")).toHaveLength(1);
  await press("Open the system's settings");
  expect(showSystemOfStep).toHaveBeenCalledWith("ldap.verify", { dn: "cn=a" });
});

test.each([
  { skippedCleanup: [cleanupEntry()], status: "STOPPED" as const },
  { cleanup: [cleanupEntry({ status: "FAILED" })], status: "FINDING" as const },
])("cleanup that did not finish warns, and shows its values", async (more) => {
  await heard([runStarted("a.yaml"), finished("a.yaml", [step()], more), ended({ scenarios: 1 })]);
  expect(screen.getByRole("alert").textContent).toContain("test data may remain");
  expect(screen.getByText("cn=left-behind").closest("details")?.open).toBe(true);
});

test("a run that was stopped between scenarios does not read as a pass", async () => {
  await heard([
    runStarted("a.yaml", "b.yaml"),
    finished("a.yaml"),
    ended({ scenarios: 1, passed: 1, notRun: 1 }),
  ]);
  screen.getByText("The run was stopped before its end");
  screen.getByRole("button", { name: "1 not run" });
});

test("the summary holds what a ticket needs", async () => {
  const user = userEvent.setup();
  const past = { run: "old", startedAt: "2026-03-01T12:00:00Z", status: "PASSED" } as const;
  const recent = [{ ...past, run: "live", status: "FINDING" } as const, past];
  await heard(FAILED_RUN, { scenario_history: () => ({ recent, lastPassed: past }) });
  await screen.findByText(/^Last passed/);
  await user.click(screen.getByRole("button", { name: "Copy summary" }));
  const text = await navigator.clipboard.readText();
  expect(text.replace(/(live,|Last passed) .*/g, "$1 TIME")).toBe(`Scenario: Name of a.yaml (a.yaml)
Outcome: finding
Profile: lab
Run: live, TIME
LDAP default: ldap://lab.example.com

Step 2 (ldap.verify)
  the title differs
  title: expected "Lead", found "Lead " (differs)
  The found value has a space at its end.
  4 tries in 3.0 s, on average 1.0 s apart. The value changed on try 3.
    Try 1, 0 ms: no entry yet
    Try 3, 2.0 s: the title is there

Last runs, newest first: finding, passed
Last passed TIME
Report: /reports/live/report.html`);
});

test("a scenario that the run left out is shown as it last ran, and says so", async () => {
  const past = { run: "old", startedAt: "2026-03-01T12:00:00Z", status: "FINDING" } as const;
  await heard([runStarted("a.yaml"), finished("a.yaml"), ended({ scenarios: 1, passed: 1 })], {
    past_runs: () => ({ runs: [storedRun("old", ONE_FINDING)], outcomes: {} }),
    scenario_history: ({ scenario }) => ({ recent: scenario === "b.yaml" ? [past] : [], lastPassed: null }),
    stored_result: ({ scenario }) => result(scenario, [FINDING]),
  });
  screen.getByRole("heading", { name: "The scenario passed" });
  act(() => showScenario("b.yaml"));
  await screen.findByText("the title differs");
  screen.getByText(/^From the run of/);
  expect(screen.queryByText("The scenario passed")).toBeNull();
  act(() => showScenario("c.yaml"));
  await screen.findByText("Not run yet");
});

test("a run of a thousand scenarios draws few rows, and the keys walk them", async () => {
  const ids = Array.from({ length: 1000 }, (_, at) => `${at}.yaml`);
  await heard([runStarted(...ids), ...ids.map((id) => finished(id))]);
  expect(screen.getAllByRole("option").length).toBeLessThan(40);
  screen.getByRole("listbox").focus();
  await userEvent.keyboard("{Home}{ArrowDown}");
  within(detail()).getByText("Name of 1.yaml");
});

test("the runs view opens a stored run on its failure, and gives the reason for a damaged one", async () => {
  const unreadable = { key: "history-malformed", args: { line: 2 } };
  const runs = [storedRun("new", ONE_FINDING, { profile: "staging" }), storedRun("bad", {}, { unreadable })];
  const row = { name: "", durationMillis: 1, mayLeaveData: false };
  const { made } = await runBackend({
    past_runs: () => ({ runs, outcomes: {} }),
    stored_scenarios: () => [
      { ...row, id: "a.yaml", status: "PASSED" },
      { ...row, id: "b.yaml", status: "FINDING" },
    ],
    stored_result: ({ scenario }) => result(scenario, [FINDING]),
  });
  render(<RunsView />);
  await screen.findByText("the title differs");
  expect(made("stored_result")).toMatchObject([{ run: "new", scenario: "b.yaml" }]);
  expect(screen.getByRole<HTMLButtonElement>("button", { name: /choose the profile staging/ }).disabled).toBe(
    true,
  );
  await press("Open report");
  expect(made("open_report")).toMatchObject([{ run: "new" }]);
  await userEvent.click(screen.getByRole("option", { name: /no results to show/ }));
  screen.getByText(/is damaged, near line 2/);
});
