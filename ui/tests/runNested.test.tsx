import { render, screen, within } from "@testing-library/react";
import user from "@testing-library/user-event";
import { expect, test, vi } from "vitest";
import type { News } from "../src/bindings/News";
import { openFile } from "../src/editor";
import { RunPanel } from "../src/run";
import type { Answers } from "./backend";
import { ended, FINDING, finished, news, runBackend, runStarted, started, step } from "./runSamples";

vi.mock("../src/author", () => ({ addCheck: vi.fn() }));
vi.mock("../src/lab", () => ({ agreesToSavedLab: () => Promise.resolve(true), showSystemOfStep: vi.fn() }));
vi.mock("../src/editor", () => ({ activePath: vi.fn(), openFile: vi.fn(), showFile: vi.fn() }));
vi.spyOn(Element.prototype, "clientHeight", "get").mockReturnValue(300);

async function heard(batch: News[], answers: Answers = {}) {
  const backend = await runBackend(answers);
  render(<RunPanel />);
  await backend.tell(...batch);
}

test("a failure inside a flow opens there, and leads to the flow's line", async () => {
  const inner = { ...FINDING, file: "flows/hire.yaml" };
  const flow = step({ type: "use", success: false, status: "FINDING", children: [step(), inner] });
  await heard([runStarted("a.yaml#2"), finished("a.yaml#2", [step({ phase: "setup" }), flow]), ended({})]);
  expect(screen.getByRole("list", { name: "Setup" })).toBeTruthy();
  await user.click(screen.getByRole("button", { name: "Go to line 9 of hire.yaml" }));
  expect(openFile).toHaveBeenLastCalledWith("flows/hire.yaml", { line: 9, column: 5 });
});

test("a flow under way shows the steps inside it", async () => {
  const scenario = "a.yaml";
  await heard([
    runStarted(scenario),
    ...started(scenario),
    news({ event: "stepFinished", scenario, depth: 1, step: step({ description: "First" }) }),
    news({ event: "stepStarted", scenario, depth: 1, index: 1, stepType: "check", description: "Second" }),
  ]);
  const [outer, ...inner] = within(screen.getByRole("list", { name: "Steps" })).getAllByRole("listitem");
  expect(inner.map((row) => outer?.contains(row) && /First|Second/.exec(row.textContent)?.[0])).toEqual([
    "First",
    "Second",
  ]);
});

test("a manual check shows its instructions, and is recorded by its place", async () => {
  const manual = step({
    type: "manual",
    status: "PASSED_MANUAL",
    resolvedParams: { instructions: ["See the tray"] },
  });
  const flow = step({ type: "use", status: "PASSED_MANUAL", children: [step(), manual] });
  const record = vi.fn(() => null);
  await heard([runStarted("a.yaml"), finished("a.yaml", [flow]), ended({})], { record_manual_check: record });
  expect(screen.getByText("See the tray")).toBeTruthy();
  await user.type(screen.getByLabelText("Comment"), "Empty");
  await user.click(screen.getByRole("button", { name: "Record a failure" }));
  const entry = { run: "live", scenario: "a.yaml", step: [0, 1], passed: false, comment: "Empty" };
  expect(record.mock.calls).toMatchObject([[{ entry }]]);
});
