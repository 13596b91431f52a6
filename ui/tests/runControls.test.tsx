import { act, render, renderHook, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test, vi } from "vitest";
import { runCommand } from "../src/commands/store";
import { Questions } from "../src/common/ask";
import { saveAll } from "../src/editor";
import { showView } from "../src/frame/view";
import { agreesToSavedLab, showSystem } from "../src/lab";
import { RunControls, RunPanel, useFolderStanding, useStanding } from "../src/run";
import { type Answers, Refusal } from "./backend";
import { ended, FINDING, finished, news, PREVIEW, runBackend, runStarted, started, step } from "./runSamples";

vi.mock("../src/author", () => ({}));
vi.mock("../src/lab", () => ({ agreesToSavedLab: vi.fn(() => Promise.resolve(true)), showSystem: vi.fn() }));
vi.mock("../src/editor", () => ({
  saveAll: vi.fn(() => Promise.resolve(true)),
  useActivePath: () => "scenarios/b.yaml",
}));

const button = (name: string) => screen.getByRole<HTMLButtonElement>("button", { name });
const press = async (name: string) => userEvent.click(await screen.findByRole("button", { name }));
const command = (id: Parameters<typeof runCommand>[0]) =>
  act(async () => {
    runCommand(id);
    await Promise.resolve();
  });

async function open(answers: Answers = {}) {
  const backend = await runBackend(answers);
  render(
    <>
      <RunControls />
      <RunPanel />
      <Questions />
    </>,
  );
  return { ...backend, orders: () => backend.made("start_run").map(({ order }) => order) };
}

test("each kind of run asks for its own scenarios", async () => {
  const outcomes = { "a.yaml": "FINDING", "b.yaml": "PASSED", "gone.yaml": "FINDING" } as const;
  const { orders } = await open({ past_runs: () => ({ runs: [], outcomes }) });
  await press("Run all");
  await command("runFailed");
  await command("togglePause");
  await command("runScenario");
  expect(orders()).toMatchObject([
    { selection: "all", upToStep: null, pauseBeforeCleanup: false },
    { selection: { ids: ["a.yaml"] }, upToStep: null, pauseBeforeCleanup: false },
    { selection: { ids: ["b.yaml"] }, upToStep: null, pauseBeforeCleanup: true },
  ]);
});

test("nothing runs if the edits could not be saved", async () => {
  const { orders } = await open();
  vi.mocked(saveAll).mockResolvedValueOnce(false);
  await press("Run all");
  expect(orders()).toEqual([]);
});

test("commands are named before they are first started against a lab", async () => {
  const { orders, setState } = await open({ preview_run: () => ({ ...PREVIEW, commands: ["resync"] }) });
  await press("Run all");
  expect(screen.getByRole("dialog").textContent).toContain("resync");
  await press("Cancel");
  expect(orders()).toHaveLength(0);
  await press("Run all");
  await press("Run");
  await press("Run all");
  expect(orders()).toHaveLength(2);
  await setState({ profile: "staging" });
  await press("Run all");
  await press("Cancel");
  expect(orders()).toHaveLength(2);
});

test("a protected profile lists its writes, and agreeing runs with the people who were listed", async () => {
  const write = { step: "ldap.create", params: { dn: "cn=<b>jo" }, isCleanup: false, isCertain: true };
  const writes = [{ scenario: "a.yaml", writes: [write] }];
  const { orders } = await open({ preview_run: () => ({ ...PREVIEW, writes }) });
  await press("Run all");
  expect(screen.getByRole("dialog").textContent).toContain("ldap.createdn: cn=<b>jo");
  await press("Cancel");
  expect(orders()).toEqual([]);
  await press("Run all");
  await press("Run and write");
  expect(orders()).toMatchObject([{ agreedSeed: PREVIEW.seed }]);
});

test("scenarios run one at a time until the menu says otherwise", async () => {
  const { orders } = await open();
  await press("Run all");
  await press("Run menu");
  await userEvent.click(screen.getByRole("menuitemcheckbox", { name: "16 scenarios at a time" }));
  await press("Run all");
  expect(orders()).toMatchObject([{ jobs: 1, agreedSeed: null }, { jobs: 16 }]);
});

test("a refused run says why, and leads to the system's form", async () => {
  const system = { kind: "database", name: "hr" } as const;
  const { orders } = await open({
    preview_run: () => Promise.reject(new Refusal("verbatim", { text: "no database hr" }, { system })),
  });
  await press("Run all");
  expect(screen.getByRole("alert").textContent).toContain("Nothing was runNo database hr");
  await press("Open the system's settings");
  expect(showSystem).toHaveBeenCalledWith(system);
  expect(orders()).toEqual([]);
});

test("a double click on Stop never abandons cleanup, and a later press asks first", async () => {
  const { made, setState, tell } = await open();
  expect(button("Stop").disabled).toBe(true);
  await setState({ activity: "running" });
  expect(button("Run all").disabled).toBe(true);
  await userEvent.dblClick(button("Stop"));
  await setState({ activity: "stopping" });
  await press("Stop");
  await press("Cancel");
  expect(made("stop_run")).toHaveLength(1);
  await press("Stop");
  await press("Abandon cleanup");
  expect(made("stop_run")).toHaveLength(2);

  await press("Stop");
  await tell(ended({}));
  await setState({ activity: "running" });
  await press("Abandon cleanup");
  expect(made("stop_run"), "the answer was meant for a run that has ended").toHaveLength(2);
  await press("Stop");
  expect(made("stop_run")).toHaveLength(3);
});

test("a paused run shows the step that it is held at, and can go on", async () => {
  const { made, setState, tell } = await open();
  const scenario = "a.yaml";
  await tell(
    runStarted(scenario),
    ...started(scenario),
    news({ event: "stepFinished", scenario, step: step() }),
    news({ event: "paused", scenario, stepsLeft: 2 }),
  );
  await setState({ activity: "paused" });
  screen.getByText("the entry matches");
  screen.getByText("Paused after step 1");
  button("Continue");
  await press("Run the other 2 steps");
  expect(made("resume_run")).toHaveLength(1);
});

test("Watch says what it does, and a tab that is not in control starts nothing", async () => {
  const { made, setState } = await open();
  await press("Watch");
  expect(made("set_watching")).toMatchObject([{ on: true }]);
  await setState({ watching: true, inControl: false });
  screen.getByText(/reruns what it affects, against lab/);
  expect([button("Watch").disabled, button("Run all").disabled]).toEqual([true, true]);
});

test("badges follow the run, and a stop leaves the last outcome alone", async () => {
  const outcomes = { "b.yaml": "PASSED", "c.yaml": "PASSED" } as const;
  const { tell, answers, setState } = await runBackend({ past_runs: () => ({ runs: [], outcomes }) });
  const ids = ["a.yaml", "b.yaml", "c.yaml"];
  const { result } = renderHook(() =>
    [useStanding("a.yaml"), useStanding("b.yaml"), useStanding("c.yaml"), useFolderStanding(ids)].join(" "),
  );
  expect(result.current).toBe("idle PASSED PASSED idle");
  await tell(runStarted(...ids), ...started("a.yaml"));
  expect(result.current).toBe("running queued queued running");
  answers.past_runs = undefined;
  const stopped = step({ success: false, status: "STOPPED" });
  await tell(finished("a.yaml", [FINDING]), finished("b.yaml", [stopped]), ended({}));
  expect(result.current).toBe("FINDING PASSED PASSED FINDING");

  answers.past_runs = () => ({ runs: [], outcomes: { ...outcomes, "a.yaml": "PASSED" } });
  await tell({ kind: "filesChanged", paths: ["reports"] });
  expect(result.current, "a later run from the command line counts").toBe("PASSED PASSED PASSED PASSED");
  answers.past_runs = undefined;
  await setState({ profile: "staging" });
  expect(result.current).toBe("idle idle idle idle");
});

test("the key for the open scenario runs nothing while another view hides it", async () => {
  const { orders } = await open();
  act(() => showView("runs"));
  await command("runScenario");
  expect(orders()).toEqual([]);
});

test("a run that was asked for in one workspace does not start in the next", async () => {
  let answer: () => void = () => undefined;
  const { orders, setState } = await open({
    preview_run: () => new Promise((resolve) => (answer = () => resolve(PREVIEW))),
  });
  await press("Run all");
  await setState({ workspace: { name: "other", path: "/tests/other" } });
  await act(() => Promise.resolve().then(answer));
  expect(orders()).toEqual([]);
});

test("Watch stays off if the user would rather save a connection first", async () => {
  const { made } = await open();
  vi.mocked(agreesToSavedLab).mockResolvedValueOnce(false);
  await press("Watch");
  expect(made("set_watching")).toEqual([]);
});
