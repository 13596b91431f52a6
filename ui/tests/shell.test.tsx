import { render, screen, waitFor } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { beforeEach, expect, test, vi } from "vitest";
import { useCommand } from "../src/commands/store";
import { COMMAND_IDS } from "../src/commands/table";
import { Questions } from "../src/common/ask";
import { Shell } from "../src/shell";
import { type Answers, fakeBackend } from "./backend";

const editor = vi.hoisted(() => ({ unsaved: [] as string[], settle: vi.fn<() => Promise<boolean>>() }));
vi.mock("../src/editor", () => ({
  useUnsaved: () => editor.unsaved,
  settleUnsaved: editor.settle,
  flushDrafts: () => Promise.resolve(),
}));

beforeEach(() => {
  editor.unsaved = [];
  editor.settle.mockReset().mockResolvedValue(true);
});

const CLOSE = { kind: "closeRequested", forced: false } as const;

function Saves({ enabled }: { enabled: boolean }) {
  useCommand("save", () => undefined, enabled);
  return null;
}

const page = (canSave = false) => (
  <>
    <Saves enabled={canSave} />
    <Shell />
    <Questions />
  </>
);

async function start(answers: Answers = {}, state: Parameters<typeof fakeBackend>[1] = {}) {
  const nothing = () => null;
  const usual = { dress_window: nothing, heed_close: nothing, close_window: nothing, stop_run: nothing };
  const backend = await fakeBackend({ ...usual, finish_run: () => true, ...answers }, state);
  return { ...backend, ...render(page()) };
}

/** Closes during a run whose cleanup the test ends. */
async function closeDuringRun() {
  let end: (isClean: boolean) => void = () => undefined;
  const backend = await start(
    { finish_run: () => new Promise((resolve) => (end = resolve)) },
    { activity: "stopping" },
  );
  await backend.tell(CLOSE);
  await screen.findByRole("dialog", { name: "Cleaning up before closing" });
  const endCleanup = async (isClean: boolean) => {
    end(isClean);
    await backend.setState({ activity: "idle" });
  };
  return { ...backend, endCleanup };
}

test("the native menus have every command, and follow what is enabled and switched on", async () => {
  const { made, rerender, setState } = await start();
  const latest = (id: string) =>
    made("dress_window")
      .at(-1)
      ?.commands.find((command) => command.id === id);
  await waitFor(() => expect(made("dress_window")[0]?.commands.map(({ id }) => id)).toEqual(COMMAND_IDS));
  expect(latest("save")).toMatchObject({ label: "Save", accelerator: "CmdOrCtrl+S", enabled: false });
  rerender(page(true));
  await setState({ watching: true });
  await waitFor(() => expect(latest("toggleWatch")?.checked).toBe(true));
  expect(latest("save")?.enabled).toBe(true);
});

test("the title names the workspace and marks unsaved edits", async () => {
  const { rerender, setState } = await start();
  expect(document.title).toBe("client – idmtest");
  editor.unsaved = ["scenarios/a.yaml"];
  rerender(page());
  expect(document.title).toBe("• client – idmtest");
  await setState({ workspace: null });
  expect(document.title).toBe("idmtest");
});

test("a browser warns before leaving only while there are unsaved edits", async () => {
  const mayLeave = () => window.dispatchEvent(new Event("beforeunload", { cancelable: true }));
  const { rerender, made } = await start({}, { native: false });
  expect(mayLeave()).toBe(true);
  editor.unsaved = ["scenarios/a.yaml"];
  rerender(page());
  expect(mayLeave()).toBe(false);
  expect(made("dress_window")).toEqual([]);
});

test("dragged files are told what a drop will do", async () => {
  const { tell } = await start();
  await tell({ kind: "dragging", over: true });
  expect(screen.getByRole("status").textContent).toContain("Drop to add or open");
  await tell({ kind: "dragging", over: false });
  expect(screen.queryByRole("status")).toBeNull();
});

test("cancelling the question about unsaved edits keeps the window and its run", async () => {
  editor.settle.mockResolvedValueOnce(false);
  const { tell, made } = await start();
  await tell(CLOSE);
  expect([made("heed_close").length, made("finish_run").length]).toEqual([1, 0]);
  await tell(CLOSE);
  await waitFor(() => expect(made("close_window")).toHaveLength(1));
});

test("the window closes only once cleanup has finished", async () => {
  const { made, endCleanup } = await closeDuringRun();
  expect(made("close_window")).toEqual([]);
  await endCleanup(true);
  await waitFor(() => expect(made("close_window")).toHaveLength(1));
});

test("closing can be called off during cleanup", async () => {
  const { made, endCleanup } = await closeDuringRun();
  await userEvent.click(screen.getByRole("button", { name: "Stay open" }));
  await endCleanup(true);
  expect([made("stop_run"), made("close_window")]).toEqual([[], []]);
});

test("skipped cleanup is warned of before the window closes", async () => {
  const { made, endCleanup } = await closeDuringRun();
  await userEvent.click(screen.getByRole("button", { name: "Skip cleanup" }));
  expect(made("stop_run")).toHaveLength(1);
  await endCleanup(false);
  await screen.findByRole("dialog", { name: "Test data may remain in the lab" });
  expect(made("close_window")).toEqual([]);
  await userEvent.click(screen.getByRole("button", { name: "Close anyway" }));
  await waitFor(() => expect(made("close_window")).toHaveLength(1));
});

test("a stuck attempt leaves the next request unanswered, so that the window offers a way out", async () => {
  let release: (isSettled: boolean) => void = () => undefined;
  editor.settle.mockReturnValueOnce(new Promise((resolve) => (release = resolve)));
  const { tell, made } = await start();
  await tell(CLOSE);
  await tell(CLOSE);
  expect(made("heed_close")).toHaveLength(1);
  release(false);
});

test("a signal shows the cleanup and asks nothing", async () => {
  const { tell, made } = await start({}, { activity: "stopping" });
  await tell({ kind: "closeRequested", forced: true });
  await screen.findByRole("dialog", { name: "Cleaning up before closing" });
  expect(screen.queryByRole("button", { name: "Stay open" })).toBeNull();
  expect(editor.settle).not.toHaveBeenCalled();
  await waitFor(() => expect(made("heed_close")).toHaveLength(1));
});
