import { act, fireEvent, render, screen, waitFor, within } from "@testing-library/react";
import user from "@testing-library/user-event";
import { beforeEach, expect, test, vi } from "vitest";
import type { FileEntry } from "../src/bindings/FileEntry";
import type { State } from "../src/bindings/State";
import { runCommand } from "../src/commands/store";
import { Questions } from "../src/common/ask";
import { useToasts } from "../src/common/toasts";
import { ToastStack } from "../src/common/ToastStack";
import { closed, openFile, renamed, useActivePath } from "../src/editor";
import { runScenarios, showScenario } from "../src/run";
import { FileTree, listenForDrops } from "../src/tree";
import { type Answers, fakeBackend, fileEntry, overviewOf, Refusal } from "./backend";

const FAILED = ["hr/joiner.yaml#2"];
const EDITED = "scenarios/hr/leaver.yaml";

vi.mock("../src/editor", () => ({
  openFile: vi.fn(),
  renamed: vi.fn(),
  closed: vi.fn(),
  textOf: () => "edited text",
  unsavedPaths: () => [EDITED],
  useUnsaved: () => [EDITED],
  useActivePath: vi.fn(),
}));
vi.mock("../src/run", () => ({
  runScenarios: vi.fn(),
  showScenario: vi.fn(),
  useStanding: (id: string) => (id === "hr/joiner.yaml" ? "FINDING" : "PASSED"),
  useFolderStanding: () => "idle",
  useFailed: (isWanted: boolean) => (isWanted ? FAILED : undefined),
}));

const FILES = [
  fileEntry("config/application-lab.yml"),
  fileEntry("scenarios/broken.yaml", { valid: false }),
  fileEntry("scenarios/hr/joiner.yaml", { name: "A new hire gets a badge", runsCommands: true }),
  fileEntry(EDITED),
  fileEntry("secrets.env", { kind: "secrets" }),
];

beforeEach(() => {
  vi.clearAllMocks();
  vi.mocked(useActivePath).mockReset();
  useToasts.setState({ toasts: [] });
  vi.spyOn(Element.prototype, "clientHeight", "get").mockReturnValue(520);
});

async function show(answers: Answers = {}, state: Partial<State> = {}, files: FileEntry[] = FILES) {
  const overview = () => overviewOf(files, ["config", "scenarios", "scenarios/hr"]);
  const backend = await fakeBackend({ overview, ...answers }, state);
  render(
    <>
      <FileTree />
      <Questions />
      <ToastStack />
    </>,
  );
  return backend;
}

const row = (name: string) => screen.getByRole("treeitem", { name: new RegExp(`^${name}`) });
const labels = () => screen.queryAllByRole("treeitem").map((item) => item.ariaLabel);
const selected = () => screen.getByRole("treeitem", { selected: true }).dataset.path;

test("each row says in words how it stands, and an old pass does not hide a broken file", async () => {
  await show();
  expect(labels()).toEqual([
    "scenarios, does not load",
    "hr, not run",
    "joiner.yaml, finding, runs commands",
    "leaver.yaml, passed, unsaved",
    "broken.yaml, does not load",
    "config",
    "application-lab.yml",
    "secrets.env, never opens",
  ]);
});

test("the arrow keys walk, close and open it, and Enter opens a scenario", async () => {
  await show();
  screen.getByRole("tree").focus();
  await user.keyboard("{ArrowRight}{ArrowLeft}");
  expect(row("hr").ariaLabel).toBe("hr, not run, unsaved");
  expect(labels()).not.toContain("leaver.yaml, passed, unsaved");
  await user.keyboard("{ArrowRight}{ArrowDown}{Enter}");
  expect(screen.getByRole("tree").getAttribute("aria-activedescendant")).toBe(row("joiner").id);
  expect(openFile).toHaveBeenCalledExactlyOnceWith("scenarios/hr/joiner.yaml");
  expect(showScenario).toHaveBeenCalledExactlyOnceWith("hr/joiner.yaml");
  await user.keyboard("{ArrowLeft}");
  expect(selected()).toBe("scenarios/hr");
});

test("secrets.env never opens", async () => {
  await show();
  await user.click(row("secrets.env"));
  expect(screen.getByText(/holds passwords/)).toBeTruthy();
  expect(openFile).not.toHaveBeenCalled();
});

test("typing filters by file name and by a scenario's own name", async () => {
  await show();
  screen.getByRole("tree").focus();
  await user.keyboard("BADGE hr{Enter}");
  expect(labels()).toHaveLength(3);
  expect(openFile).toHaveBeenCalledWith("scenarios/hr/joiner.yaml");
  await user.keyboard("x");
  expect(screen.getByText("Nothing matches")).toBeTruthy();
  await user.keyboard("{Escape}");
  expect(labels()).toHaveLength(8);
});

test("of a thousand scenarios few are drawn, and the selected one is among them", async () => {
  const many = Array.from({ length: 1000 }, (_, at) => fileEntry(`scenarios/s${at}.yaml`));
  await show({}, {}, many);
  screen.getByRole("tree").focus();
  await user.keyboard("{End}{ArrowUp}");
  expect(selected()).toBe("scenarios/s999.yaml");
  expect(labels().length).toBeLessThan(50);
});

test("a new scenario goes in the selected folder, and a refused name can be corrected", async () => {
  const { made } = await show({
    new_scenario({ folder, name }) {
      if (name === "joiner") throw new Refusal("tree-name-taken", { name: "joiner.yaml" });
      return `${folder}/${name}.yaml`;
    },
  });
  await user.click(row("joiner"));
  act(() => runCommand("newScenario"));
  await user.click(screen.getByRole("radio", { name: /^Mover/ }));
  await user.type(screen.getByLabelText("File name"), "joiner{Enter}");
  expect((await screen.findByRole("alert")).textContent).toBe("That folder already holds joiner.yaml");
  await user.keyboard("2{Enter}");
  await waitFor(() => expect(openFile).toHaveBeenLastCalledWith("scenarios/hr/joiner2.yaml"));
  expect(made("new_scenario")[1]).toMatchObject({ folder: "scenarios/hr", template: "mover" });
});

test("a duplicate proposes a name and takes the unsaved edits", async () => {
  const { made } = await show({
    name_for_copy: () => "leaver-copy.yaml",
    duplicate_scenario: ({ name }) => `scenarios/hr/${name}`,
  });
  await user.pointer({ keys: "[MouseRight]", target: row("leaver") });
  await user.click(screen.getByRole("menuitem", { name: /^Duplicate/ }));
  await user.click(await screen.findByRole("button", { name: "Duplicate" }));
  await waitFor(() => expect(openFile).toHaveBeenCalledWith("scenarios/hr/leaver-copy.yaml"));
  expect(made("duplicate_scenario")).toMatchObject([{ path: EDITED, edited: "edited text" }]);
});

test("the editor follows a rename and a move made with the keyboard", async () => {
  await show({ rename_path: () => "scenarios/hr/x.yaml", move_path: () => "scenarios/hr/broken.yaml" });
  await user.click(row("joiner"));
  await user.keyboard("{F2}x{Enter}");
  await waitFor(() =>
    expect(renamed).toHaveBeenCalledWith("scenarios/hr/joiner.yaml", "scenarios/hr/x.yaml"),
  );
  await user.click(row("broken"));
  await user.keyboard("{Shift>}{F2}{/Shift}");
  expect(screen.getAllByRole("option").map((option) => option.textContent)).toEqual(["scenarios/hr"]);
  await user.keyboard("{Enter}");
  await waitFor(() =>
    expect(renamed).toHaveBeenCalledWith("scenarios/broken.yaml", "scenarios/hr/broken.yaml"),
  );
});

test("a drag moves a scenario, but not out of scenarios and not after Escape", async () => {
  const { made } = await show({ move_path: () => "scenarios/hr/broken.yaml" });
  Element.prototype.setPointerCapture = () => undefined;
  const dragTo = (name: string) => {
    document.elementFromPoint = () => row(name);
    const press = { keys: "[MouseLeft>]", target: row("broken"), coords: { clientX: 50, clientY: 120 } };
    return user.setup().pointer([press, { target: row(name), coords: { clientX: 50, clientY: 60 } }]);
  };
  await dragTo("config");
  fireEvent.pointerUp(window);
  await dragTo("hr");
  await user.keyboard("{Escape}");
  fireEvent.pointerUp(window);
  expect(made("move_path")).toEqual([]);
  await dragTo("joiner");
  fireEvent.pointerUp(window);
  await screen.findByText(/^Moved/);
  expect(made("move_path")).toMatchObject([{ path: "scenarios/broken.yaml", folder: "scenarios/hr" }]);
});

test("deleting asks first, with its warnings, and Enter alone deletes nothing", async () => {
  const { made } = await show({ preview_deletion: () => ({ isInGit: false }), delete_path: () => null });
  await user.click(row("leaver"));
  await user.keyboard("{Delete}");
  expect((await screen.findByRole("dialog")).textContent).toMatch(/unsaved edits.*not in Git/);
  await user.keyboard("{Enter}");
  expect(made("delete_path")).toEqual([]);

  await user.click(row("leaver"));
  await user.keyboard("{Delete}");
  await user.click(within(await screen.findByRole("dialog")).getByRole("button", { name: "Delete" }));
  await waitFor(() => expect(closed).toHaveBeenCalledWith(EDITED));
});

test("settings are not deleted, and a tab that is not in control changes nothing", async () => {
  const { made, setState } = await show();
  await user.click(row("application-lab"));
  await user.keyboard("{Delete}");
  await setState({ inControl: false });
  await user.click(row("leaver"));
  await user.keyboard("{Delete}{F2}");
  expect(made("preview_deletion")).toEqual([]);
  expect(screen.queryByRole("dialog")).toBeNull();
});

test("running a folder runs what is below the selection, but nothing that the filter hides", async () => {
  await show();
  await user.click(row("leaver"));
  runCommand("runFolder");
  expect(runScenarios).toHaveBeenCalledWith(["hr/joiner.yaml", "hr/leaver.yaml"]);
  await user.keyboard("leav");
  runCommand("runFolder");
  expect(runScenarios).toHaveBeenLastCalledWith(["hr/leaver.yaml"]);
});

test("a settings file has no folder to run", async () => {
  await show();
  await user.click(row("application-lab"));
  runCommand("runFolder");
  expect(runScenarios).not.toHaveBeenCalled();
});

test("the run panel follows a change of tab, but not the tab that comes back at the start", async () => {
  const { setState } = await show();
  vi.mocked(useActivePath).mockReturnValue("scenarios/hr/joiner.yaml");
  await setState({ activity: "running" });
  expect(showScenario).not.toHaveBeenCalled();
  vi.mocked(useActivePath).mockReturnValue(EDITED);
  await setState({ activity: "idle" });
  expect(showScenario).toHaveBeenCalledWith("hr/leaver.yaml");
});

test("picked and dropped files are sent byte for byte, and one refusal stops no other", async () => {
  const { made } = await show({
    add_file({ folder, name }) {
      if (name === "big.yaml") throw new Refusal("tree-too-large", { megabytes: 2 });
      return `${folder}/${name}`;
    },
  });
  const odd = new File([new Uint8Array([0xe9, 13, 10])], "odd.yaml");
  await user.upload(screen.getByLabelText("Add YAML files…"), [new File([""], "big.yaml"), odd]);
  await screen.findByText("scenarios/odd.yaml");
  expect(screen.getByRole("alert").textContent).toBe("It is larger than 2 MB");

  const stop = listenForDrops();
  fireEvent.drop(row("hr"), { dataTransfer: { types: ["Files"], files: [odd], items: [] } });
  stop();
  await screen.findByText("scenarios/hr/odd.yaml");
  expect(made("add_file")[2]).toMatchObject({ folder: "scenarios/hr", base64: "6Q0K" });
});

test("the filter chooses by tag and by failure, and runs what it shows", async () => {
  await show({}, {}, [
    fileEntry("scenarios/hr/joiner.yaml", { tags: ["smoke"] }),
    fileEntry("scenarios/hr/slow.yaml", { tags: ["smoke", "slow"] }),
    fileEntry("scenarios/plain.yaml"),
  ]);
  const choose = async (name: string) => {
    await user.click(screen.getByRole("button", { name: "Filter by tag or outcome" }));
    await user.click(await screen.findByRole("menuitemcheckbox", { name }));
  };
  await choose("Tagged smoke");
  await user.click(await screen.findByRole("button", { name: "Run these 2 scenarios" }));
  await choose("Not tagged slow");
  await user.click(await screen.findByRole("button", { name: "Run this scenario" }));
  await choose("Failed last time");
  await screen.findByDisplayValue("tag:smoke -tag:slow is:failed");
  await user.click(screen.getByRole("button", { name: "Run this scenario" }));
  expect(vi.mocked(runScenarios).mock.calls).toEqual([
    [["hr/joiner.yaml", "hr/slow.yaml"]],
    [["hr/joiner.yaml"]],
    [FAILED],
  ]);
});

test("a NeoTL suite lists its cases, each of which opens at its line and can be found and run alone", async () => {
  const testCase = (id: string, name: string, line: number) => ({
    id: `api.neotl#${id}`,
    name,
    file: "scenarios/parts/cases.neotl",
    line,
  });
  const cases = [testCase("list", "Accounts are listed", 3), testCase("read.one", "One is read", 20)];
  await show({}, {}, [
    fileEntry("scenarios/api.neotl", { name: "The API", cases }),
    fileEntry("scenarios/parts/cases.neotl", { kind: "other" }),
  ]);
  await user.click(row("One is read"));
  expect(showScenario).toHaveBeenCalledWith("api.neotl#read.one");
  expect(openFile).toHaveBeenCalledWith("scenarios/parts/cases.neotl", { line: 20, column: 1 });
  await user.keyboard("{ArrowLeft}{ArrowLeft}");
  expect(screen.queryByRole("treeitem", { name: /One is read/ })).toBeNull();

  await user.type(screen.getByRole("textbox"), "listed");
  await user.click(await screen.findByRole("button", { name: "Run this scenario" }));
  expect(vi.mocked(runScenarios).mock.calls).toEqual([[["api.neotl#list"]]]);
});
