import { act, cleanup, fireEvent, render, screen } from "@testing-library/react";
import { afterEach, expect, test, vi } from "vitest";
import { App } from "../src/App";
import type { Backend, Reply } from "../src/backend/backend";
import type { Event } from "../src/bindings/Event";
import type { Overview } from "../src/bindings/Overview";
import type { Progress } from "../src/bindings/Progress";
import type { RunSummary } from "../src/bindings/RunSummary";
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

const ok = <T,>(value: T) => Promise.resolve<Reply<T>>({ ok: true, value });
const WORKSPACE: Overview = {
  name: "acme",
  path: "/acme",
  profiles: ["lab"],
  scenarios: [scenario("a"), scenario("b")],
};

async function open(changes: Partial<Overview> | null = {}) {
  let end: (reply: Reply<RunSummary>) => void;
  const backend = {
    overview: vi.fn(() => ok(changes && { ...WORKSPACE, ...changes })),
    chooseWorkspace: () => ok(null),
    openDemo: vi.fn(() => ok(WORKSPACE)),
    run: vi.fn<Backend["run"]>(() => new Promise((resolve) => (end = resolve))),
    stop: vi.fn(() => ok(null)),
    openReport: vi.fn(() => ok(null)),
  };
  const settled = (action: () => unknown) => act(() => Promise.resolve(action()));
  const hear = (progress: Progress) => settled(() => backend.run.mock.lastCall?.[2](progress));
  await settled(() => render(<App backend={backend} />));
  return {
    backend,
    hear,
    settled,
    click: (name: string | RegExp, detail = 1) =>
      settled(() => fireEvent.click(screen.getByRole("button", { name }), { detail })),
    tell: async (...events: Event[]) => {
      for (const event of events) await hear({ kind: "event", event });
    },
    end: (reply: Reply<RunSummary>) => settled(() => end(reply)),
  };
}

const textOf = (selector: string) => document.querySelector(selector)?.textContent;

afterEach(() => {
  cleanup();
  localStorage.clear();
});

test("the start page opens the demo, and opening runs nothing", async () => {
  const { backend, click } = await open(null);
  await click(/with a fault/);
  expect(backend.openDemo).toHaveBeenCalledWith(true);
  expect(screen.getAllByRole("option", { name: /not run/ })).toHaveLength(2);
  expect(backend.run).not.toHaveBeenCalled();
});

test("a run shows its wait, then opens on the failed step with lab data as text", async () => {
  const { backend, click, tell, end } = await open();
  await click("Run all");
  expect(backend.run.mock.lastCall?.slice(0, 2)).toEqual(["lab", "all"]);
  await tell(runStarted("a", "b"), finished("a"), ...started("b"), waiting("b"));
  expect(textOf(".waiting")).toContain("attempt 4, 1.5 s of 1m 30s");
  expect(textOf("footer")).toBe("Running 2 of 2");

  await tell(finished("b", [step(), FAILED_STEP]));
  await end({ ok: true, value: summary({ scenarios: 2, passed: 1, failed: 1, findings: 1 }) });
  expect(screen.getAllByRole("button", { expanded: true })).toHaveLength(1);
  expect(screen.getAllByRole("cell").map((cell) => cell.textContent)).toEqual([
    "title",
    "Lead",
    "Lead␣",
    "differs",
  ]);
  expect(textOf(".step.failed")).toContain("Nothing changed in 16 attempts over 30.0 s.");
  expect(textOf(".step.failed")).toContain("cn=<img src=x>");
  expect(textOf("footer")).toContain("1 of 2 scenarios failed");
  await click("Open report");
  expect(backend.openReport).toHaveBeenCalledOnce();
});

test("a second stop abandons cleanup, but a double click does not", async () => {
  const { backend, click, hear, tell, end } = await open();
  await click("Run all");
  await click("Stop");
  await hear({ kind: "stopping", abandoned: false });
  await click("Abandon cleanup", 2);
  expect(backend.stop).toHaveBeenCalledTimes(1);
  await click("Abandon cleanup");
  expect(backend.stop).toHaveBeenCalledTimes(2);

  const skippedCleanup = [
    { ...step({ resolvedParams: { dn: "cn=left-behind" } }), status: "SKIPPED" as const },
  ];
  await tell(
    runStarted("a", "b"),
    finished("a", [step()], { status: "STOPPED", success: false, skippedCleanup }),
  );
  await end({ ok: true, value: summary({ scenarios: 1, stopped: 1, notRun: 1 }, true) });
  expect(textOf(".banners")).toContain("data may remain");
  expect(textOf(".step.failed")).toContain("cn=left-behind");
  expect(textOf("footer")).toContain("stopped before its end");
});

test("a refusal says that nothing ran, why, and what to change", async () => {
  const { click, end } = await open();
  await click("Run all");
  await end({
    ok: false,
    problem: { message: verbatim("no directory is set"), help: verbatim("add its URL") },
  });
  expect(screen.getByRole("alert").textContent).toBe("Nothing was runno directory is set; add its URL");
});

test("among several profiles it runs none until one is chosen, and then remembers it", async () => {
  const profiles = ["acceptance", "production"];
  const { backend, click } = await open({ profiles });
  await click("Run all");
  expect(backend.run).not.toHaveBeenCalled();
  fireEvent.change(screen.getByLabelText("Profile"), { target: { value: "acceptance" } });
  cleanup();

  const reopened = await open({ profiles });
  await reopened.click("Run all");
  expect(reopened.backend.run.mock.lastCall?.[0]).toBe("acceptance");
});

test("arrow keys walk the list, and Ctrl+Enter runs the chosen scenario", async () => {
  const { backend, settled } = await open();
  for (const key of ["ArrowDown", "ArrowDown"]) fireEvent.keyDown(screen.getByRole("listbox"), { key });
  expect(textOf("h2")).toBe("Scenario b");
  await settled(() => fireEvent.keyDown(window, { key: "Enter", ctrlKey: true }));
  expect(backend.run.mock.lastCall?.[1]).toEqual({ ids: ["b"] });
});

test("a file that does not load shows its line, until it is mended in another window", async () => {
  const { backend, settled } = await open({
    scenarios: [scenario("a", { name: null, valid: false, problems: [TYPO] })],
  });
  expect([textOf(".load-problem code"), textOf("mark")]).toEqual(["a:3:5", "ldap.verfy"]);
  backend.overview.mockReturnValue(ok(WORKSPACE));
  await settled(() => fireEvent.focus(window));
  expect(textOf(".load-problem")).toBeUndefined();
});

test("an empty workspace says what it lacks", async () => {
  await open({ scenarios: [], profiles: [] });
  expect(textOf("main")).toContain("No scenarios yet");
  expect(textOf(".banners")).toContain("has no profile");
});
