import { expect, test } from "vitest";
import type { Event } from "../src/bindings/Event";
import { type Change, NO_RUN, reduce, type RunState, scenarioToShow } from "../src/run/state";
import { standingOf } from "../src/scenarios/standing";
import { verbatim } from "../src/text/catalogue";
import {
  FAILED_STEP,
  finished,
  runStarted,
  scenario,
  started,
  step,
  summary,
  TYPO,
  waiting,
} from "./samples";

const REQUESTED: Change = { kind: "requested" };
const RUN_FINISHED: Event = { event: "runFinished", finishedAt: "", totals: summary({}).totals };

function after(...happenings: (Change | Event)[]): RunState {
  const changes = happenings.map((one): Change => ("kind" in one ? one : { kind: "event", event: one }));
  return [REQUESTED, ...changes].reduce(reduce, NO_RUN);
}

const standings = (state: RunState) =>
  ["a", "b"].map((id) => standingOf(scenario(id), state.scenarios.get(id)));

test("scenarios go from queued to running to their outcome", () => {
  expect(standings(after(runStarted("a", "b")))).toEqual(["queued", "queued"]);
  expect(standings(after(runStarted("a", "b"), ...started("a")))).toEqual(["running", "queued"]);
  expect(standings(after(runStarted("a", "b"), finished("a"), finished("b", [FAILED_STEP])))).toEqual([
    "PASSED",
    "FINDING",
  ]);
});

test("a wait belongs to the step under way, and ends with it", () => {
  const events = [runStarted("a"), ...started("a"), waiting("a")];
  expect(after(...events).scenarios.get("a")?.current?.wait?.attempt).toBe(4);
  const done = after(...events, { event: "stepFinished", scenario: "a", step: step() }).scenarios.get("a");
  expect([done?.current, done?.steps]).toEqual([undefined, [step()]]);
});

test("a second run keeps the results of the scenarios that it leaves out", () => {
  const state = after(runStarted("a", "b"), finished("a"), finished("b"), REQUESTED, runStarted("b"));
  expect(standings(state)).toEqual(["PASSED", "queued"]);
});

test("nothing stays queued or running after a stop or a breakdown", () => {
  expect(standings(after(runStarted("a", "b"), finished("a"), RUN_FINISHED))).toEqual(["PASSED", "idle"]);
  const problem = { message: verbatim("the disk is full"), help: null };
  expect(standings(after(runStarted("a", "b"), ...started("a"), { kind: "ended", problem }))).toEqual([
    "idle",
    "idle",
  ]);
});

test("events that the reply overtook still count, and do not bring the run back", () => {
  const ended: Change = { kind: "ended", summary: summary({}) };
  const state = after(
    runStarted("a"),
    ended,
    { kind: "stopping", abandoned: false },
    finished("a"),
    RUN_FINISHED,
  );
  expect([state.phase, ...standings(state)]).toEqual(["idle", "PASSED", "idle"]);
});

test("the window follows the run until something fails, and stays there", () => {
  const events = [runStarted("a", "b", "c"), finished("a"), ...started("b")];
  expect(scenarioToShow(after(...events))).toBe("b");
  expect(scenarioToShow(after(...events, finished("b"), ...started("c")))).toBe("c");
  expect(scenarioToShow(after(...events, finished("b", [FAILED_STEP]), ...started("c")))).toBe("b");
});

test("a file that was broken or mended since its run loses that result", () => {
  const { scenarios } = after(finished("a"), finished("b", [], { problems: [TYPO] }));
  expect(standingOf(scenario("a", { valid: false }), scenarios.get("a"))).toBe("invalid");
  expect(standingOf(scenario("b"), scenarios.get("b"))).toBe("idle");
});
