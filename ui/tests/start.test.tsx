import { act, render, screen, waitFor, within } from "@testing-library/react";
import user from "@testing-library/user-event";
import { beforeEach, expect, test, vi } from "vitest";
import type { State } from "../src/bindings/State";
import { runCommand } from "../src/commands/store";
import { ask, Questions } from "../src/common/ask";
import { useToasts } from "../src/common/toasts";
import { ToastStack } from "../src/common/ToastStack";
import { settleUnsaved } from "../src/editor";
import { StartPage, WorkspaceDialogs } from "../src/start";
import { type Answers, fakeBackend, Refusal } from "./backend";

vi.mock("../src/editor", () => ({ settleUnsaved: vi.fn() }));
vi.mock("../src/run", () => ({}));

beforeEach(() => {
  vi.mocked(settleUnsaved).mockReset().mockResolvedValue(true);
  useToasts.setState({ toasts: [] });
});

const OPEN = { name: "open", path: "/open" };
const RUNNING: Partial<State> = { workspace: OPEN, activity: "running" };

async function show(answers: Answers, state: Partial<State> = {}) {
  const usual: Answers = {
    recent_workspaces: () => [],
    find_workspace: ({ path }) => path,
    open_path: () => null,
  };
  const backend = await fakeBackend({ ...usual, ...answers }, { workspace: null, ...state });
  render(
    <>
      {!state.workspace && <StartPage />}
      <WorkspaceDialogs />
      <Questions />
      <ToastStack />
    </>,
  );
  const opened = () => backend.made("open_path").map(({ path }) => path);
  return { ...backend, opened, hasOpened: (path: string) => waitFor(() => expect(opened()).toEqual([path])) };
}

const press = async (name: string) => user.click(await screen.findByRole("button", { name }));

test("one click opens the demo", async () => {
  const { hasOpened } = await show({ prepare_demo: () => "/demo" });
  await press("Try the demo");
  await hasOpened("/demo");
});

test("a recent workspace shows its last run, and a vanished one can be removed", async () => {
  const totals = {
    scenarios: 3,
    passed: 3,
    failed: 0,
    findings: 0,
    setupProblems: 0,
    stopped: 0,
    notRun: 0,
    notApplicable: 0,
    manual: 0,
    skipped: 0,
  };
  const changes = { "/good": {}, "/bad": { findings: 1, setupProblems: 2 }, "/cut": { notRun: 4 } };
  const startedAt = new Date(Date.now() - 2.5 * 3600_000).toISOString();
  const { made, hasOpened } = await show({
    recent_workspaces: () =>
      [...Object.keys(changes), "/gone"].map((path) => ({ name: path.slice(1), path })),
    last_run_in({ path }) {
      if (!(path in changes)) throw new Refusal("no-such-folder", { path });
      return { startedAt, profile: "uat", totals: { ...totals, ...changes[path as keyof typeof changes] } };
    },
    forget_workspace: () => null,
  });
  await screen.findByText("Not found");
  expect(screen.getAllByRole("listitem").map((item) => item.textContent)).toEqual([
    "good/good3 passed2 hours ago · uat",
    "bad/bad1 finding2 setup problems2 hours ago · uat",
    "cut/cut4 not run2 hours ago · uat",
    "gone/goneNot found",
  ]);
  await press("Remove gone from this list");
  await waitFor(() => expect(screen.queryByText("Not found")).toBeNull());
  expect(made("forget_workspace")).toMatchObject([{ path: "/gone" }]);
  await press("bad");
  await hasOpened("/bad");
});

test("a new workspace has the example and no Git unless asked, and its refusal stands by the field", async () => {
  const { made, hasOpened } = await show({
    creation_defaults: () => ({ parent: "/home", hasGit: false }),
    choose_folder: () => "/clients",
    create_workspace({ parent, name }) {
      if (parent === "/home") throw new Refusal("no-such-folder", { path: parent });
      return `${parent}/${name}`;
    },
  });
  await press("New workspace…");
  await user.type(await screen.findByLabelText("Name"), "acme{Enter}");
  expect(screen.getAllByRole("checkbox")).toHaveLength(1);
  await screen.findByRole("textbox", { name: "Parent folder", description: "There is no folder /home" });
  await press("Browse…");
  await screen.findByDisplayValue("/clients");
  await press("Create");
  await hasOpened("/clients/acme");
  expect(made("create_workspace")[1]).toMatchObject({ example: true, git: false });
});

test("browser mode walks to a workspace in a folder browser, which opens no other folder", async () => {
  const folder = (path: string) => ({ name: path.slice(1), path, isWorkspace: path === "/b" });
  const { hasOpened } = await show(
    {
      view_folder: ({ path }) => ({
        folder: folder(path ?? "/"),
        parent: path ? "/" : null,
        inside: path ? [] : [folder("/a"), folder("/b")],
        leftOut: 0,
      }),
    },
    { native: false },
  );
  await press("Open a workspace…");
  const dialog = within(await screen.findByRole("dialog"));
  expect(dialog.getByRole("button", { name: "Open" })).toHaveProperty("disabled", true);
  dialog.getByRole("listbox").focus();
  await user.keyboard("{ArrowDown}{Enter}");
  await dialog.findByDisplayValue("/b");
  await press("Open");
  await hasOpened("/b");
});

test("during a run, another workspace opens only after the question and the cleanup", async () => {
  let endCleanup: (isClean: boolean) => void = () => undefined;
  const finish_run = () => new Promise<boolean>((resolve) => (endCleanup = resolve));
  const { tell, made, opened, hasOpened } = await show({ finish_run }, RUNNING);
  await tell({ kind: "openRequested", path: "/next" });
  await press("Cancel");
  expect(made("finish_run")).toEqual([]);

  await tell({ kind: "openRequested", path: "/next" });
  await press("Stop and open");
  await screen.findByRole("dialog", { name: "Finishing cleanup" });
  expect(opened()).toEqual([]);
  endCleanup(false);
  await hasOpened("/next");
  expect(screen.getByText(/test data may remain/)).toBeTruthy();
});

test("edits that are not settled keep the workspace open and its run going", async () => {
  vi.mocked(settleUnsaved).mockResolvedValue(false);
  const { made } = await show({}, RUNNING);
  act(() => runCommand("closeWorkspace"));
  await press("Stop and close");
  await waitFor(() => expect(settleUnsaved).toHaveBeenCalled());
  expect([...made("finish_run"), ...made("close_workspace")]).toEqual([]);
});

test("no run is stopped for the open workspace itself, or for a folder that is none", async () => {
  const find_workspace = ({ path }: { path: string }) => {
    if (path === "/photos") throw new Refusal("not-a-workspace", { path });
    return OPEN.path;
  };
  const { tell, opened } = await show({ find_workspace }, RUNNING);
  await tell(
    { kind: "openRequested", path: "/open/open.idmtest" },
    { kind: "openRequested", path: "/photos" },
  );
  expect((await screen.findByRole("alert")).textContent).toMatch(/is not a workspace/);
  expect(screen.queryByRole("dialog")).toBeNull();
  expect(opened()).toEqual([]);
});

test("a question about one workspace is never answered in the next", async () => {
  const { tell, made } = await show({}, { workspace: OPEN });
  act(() => void ask({ title: "Delete a.yaml?", body: "", choices: [] }));
  await tell({ kind: "openRequested", path: "/next" });
  expect(screen.getByText(/^\/next was not opened/)).toBeTruthy();
  expect(made("find_workspace")).toEqual([]);
  await user.click(within(screen.getByRole("dialog")).getByText("Close"));
});
