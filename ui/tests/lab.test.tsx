import { act, render, screen, waitFor, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { describe, expect, test, vi } from "vitest";
import type { LabOverview } from "../src/bindings/LabOverview";
import type { State } from "../src/bindings/State";
import { Questions } from "../src/common/ask";
import { useToasts } from "../src/common/toasts";
import { saveFile, unsavedPaths } from "../src/editor";
import { showView } from "../src/frame/view";
import {
  agreesToLoseLabEdits,
  agreesToSavedLab,
  LabStatus,
  LabView,
  ProfilePicker,
  showSystemOfStep,
} from "../src/lab";
import { type Answers, fakeBackend, Refusal } from "./backend";
import { FILE, labWith, message, system, value } from "./labData";

vi.mock("../src/editor", () => ({ openFile: vi.fn(), saveFile: vi.fn(), unsavedPaths: vi.fn(() => []) }));

const VAULT = system("directory", "vault", {
  users: ["joiner.yaml"],
  values: { url: value("ldap://old.invalid"), password: value("", { isStored: true }) },
});
const HR = system("rest", "hr", { label: "HR portal" });
const WORKS = { millis: 12, worked: [], failure: null };

async function open(lab: LabOverview, answers: Answers = {}, state: Partial<State> = {}) {
  const backend = await fakeBackend({ lab: () => ({ kind: "loaded", lab }), ...answers }, state);
  showView("lab");
  render(
    <>
      <LabStatus />
      <ProfilePicker />
      <LabView />
      <Questions />
    </>,
  );
  await screen.findByRole("listbox");
  return backend;
}

const click = async (name: string | RegExp, role = "button") =>
  userEvent.click(await screen.findByRole(role, { name }));
const input = (label: string) => screen.getByLabelText<HTMLInputElement>(label);

describe("a connection's form", () => {
  test("the first one is tested unsaved, then saved, and its password leaves the page", async () => {
    const missing = system("directory", "default", { state: "missing", isDefined: false, users: ["a.yaml"] });
    const lab = labWith([missing]);
    const { made } = await open(lab, {
      test_connection: () => ({ kind: "tested", test: WORKS }),
      save_connection: () => {
        lab.systems = [{ ...VAULT, id: missing.id, state: "ready", test: WORKS }];
        return { kind: "saved", system: missing.id };
      },
    });
    screen.getByRole("button", { name: "1 missing" });
    await userEvent.type(input("Address"), "ldap://vault.invalid");
    await userEvent.type(input("Password"), "plum");
    await click("Test connection");
    await screen.findByText(/Save to use it in runs/);
    screen.getByRole("button", { name: "Connection not saved" });
    expect(made("test_connection")[0]?.draft.changes).toEqual({
      url: "ldap://vault.invalid",
      password: "plum",
    });

    await click("Save");
    await screen.findByRole("button", { name: "Ready" });
    expect(made("save_connection")).toMatchObject([{ profile: "lab", place: "keychain" }]);
    expect(input("Password").value).toBe("");
  });

  test("the outcome of a test is not shown for a form that has changed since", async () => {
    let finish: () => void = () => undefined;
    const { made } = await open(labWith([VAULT]), {
      test_connection: () =>
        new Promise((resolve) => (finish = () => resolve({ kind: "tested", test: WORKS }))),
    });
    await userEvent.type(input("Base DN"), "o=a");
    await userEvent.dblClick(screen.getByRole("button", { name: "Test connection" }));
    await userEvent.type(input("Base DN"), "b");
    finish();
    await waitFor(() => expect(screen.queryByText(/Testing/)).toBeNull());
    expect(screen.queryByText(/It works/)).toBeNull();
    expect(made("test_connection")).toHaveLength(1);
  });

  test("a new one offers the fields of its kind and login, and a refusal goes to its field", async () => {
    const fault = { field: "name", message: message("lab-name-taken", { name: "hr" }) };
    const { made } = await open(labWith([VAULT, HR]), {
      save_connection: () => ({ kind: "held", objection: { kind: "fault", fault } }),
    });
    await click("Add connection");
    await click("REST service", "radio");
    await userEvent.type(input("Name"), "hr");
    await userEvent.selectOptions(input("How to log in"), "client_credentials");
    expect(screen.queryByLabelText("User name")).toBeNull();
    await userEvent.type(input("Client ID"), "tests{Enter}");
    await screen.findByText(/There is already one named/);
    await waitFor(() => expect(document.activeElement).toBe(input("Name")));
    expect(made("save_connection")[0]?.draft).toMatchObject({ isNew: true, system: HR.id });
  });

  test("a stored password goes to a new server only after a yes", async () => {
    const servers = ["ldap://old.invalid:1"];
    const { made } = await open(labWith([VAULT]), {
      test_connection: ({ draft }) =>
        draft.trusted.length > 0
          ? { kind: "tested", test: WORKS }
          : { kind: "held", objection: { kind: "newServers", servers } },
    });
    await userEvent.type(input("Address"), ":1");
    await click("Test connection");
    await click("Cancel");
    await click("Test connection");
    await click("Use the stored password");
    await screen.findByText(/It works/);
    expect(made("test_connection").map(({ draft }) => draft.trusted)).toEqual([[], [], servers]);
  });

  test("without a keychain it says so and offers the file", async () => {
    const cause = message("keychain-absent");
    const { made } = await open(labWith([VAULT]), {
      password_stores: () => ({ keychainProblem: cause, movable: 2 }),
      save_connection: ({ place }) =>
        place === "file" ? { kind: "saved", system: VAULT.id } : { kind: "noKeychain", cause },
    });
    await userEvent.type(input("Password"), "plum");
    await screen.findByText(/has no keychain to use/);
    expect(screen.queryByRole("button", { name: /Move to the keychain/ })).toBeNull();
    await click("Save");
    await click("Save in secrets.env");
    await waitFor(() =>
      expect(made("save_connection").map(({ place }) => place)).toEqual(["keychain", "file"]),
    );
  });

  test("nothing is saved while the editor cannot save its own edits of the profile", async () => {
    const { made } = await open(labWith([VAULT]), {
      save_connection: () => ({ kind: "saved", system: VAULT.id }),
    });
    await userEvent.type(input("Base DN"), "o=data");
    for (const isSaved of [false, true]) {
      vi.mocked(unsavedPaths).mockReturnValueOnce([FILE]);
      vi.mocked(saveFile).mockResolvedValueOnce(isSaved);
      await click("Save");
      await click("Save both");
      await waitFor(() => expect(made("save_connection")).toHaveLength(Number(isSaved)));
    }
  });

  test("edits wait while another system is shown, and never reach another profile", async () => {
    const { setState } = await open(labWith([VAULT, HR]));
    await userEvent.type(input("Base DN"), "o=data");
    await click(/HR portal/, "option");
    await click(/vault.*unsaved/, "option");
    expect(input("Base DN").value).toBe("o=data");
    await setState({ profile: "prod" });
    expect((await screen.findByLabelText<HTMLInputElement>("Base DN")).value).toBe("");
  });

  test("a run and leaving the workspace ask first while a form is not saved", async () => {
    await open(labWith([VAULT]));
    expect([await agreesToSavedLab(), await agreesToLoseLabEdits()]).toEqual([true, true]);
    await userEvent.type(input("Base DN"), "o");
    for (const [question, answer, isAgreed] of [
      [agreesToSavedLab, "Show the connection", false],
      [agreesToSavedLab, "Run with the saved settings", true],
      [agreesToLoseLabEdits, "Cancel", false],
    ] as const) {
      const asked = question();
      await click(answer);
      expect(await asked).toBe(isAgreed);
    }
  });

  test("the environment's values and a tab without control are read-only", async () => {
    const locked = value("ldap://set.invalid", { locked: true });
    const { setState } = await open(labWith([{ ...VAULT, values: { url: locked } }]));
    expect(input("Address").readOnly).toBe(true);
    await setState({ inControl: false });
    expect(input("Base DN").matches(":disabled")).toBe(true);
    expect(screen.getByRole<HTMLButtonElement>("button", { name: "Test connection" }).disabled).toBe(true);
  });
});

describe("the lab", () => {
  test("the list is searched and walked with the keys", async () => {
    await open(labWith([VAULT, HR]));
    await userEvent.type(input("Filter the systems"), "portal{Enter}");
    expect(within(screen.getByRole("listbox")).getAllByRole("option")).toHaveLength(1);
    screen.getByRole("heading", { name: "HR portal" });
    expect(document.activeElement).toBe(input("How to log in"));
  });

  test("a step opens its system at the field that is wrong", async () => {
    const fault = { field: "read-timeout", message: message("lab-line-break") };
    await open(labWith([HR, { ...VAULT, users: [], state: "missing", fault }]), {
      system_of_step: () => ({ kind: "directory", name: null }),
      find_system: () => VAULT.id,
    });
    await act(() => showSystemOfStep("ldap.verify", {}));
    expect(document.activeElement).toBe(input("Time to answer"));
    expect(input("Time to answer").closest("details")?.open).toBe(true);
  });

  test("deleting asks first, or gives the reason against it", async () => {
    const { made } = await open(labWith([{ ...VAULT, keep: message("lab-keep-default") }, HR]));
    await click("More actions");
    await click("Delete connection…", "menuitem");
    await screen.findByText(/It is the default directory/);
    await userEvent.keyboard("{Enter}");
    await click(/HR portal/, "option");
    await click("More actions");
    await click("Delete connection…", "menuitem");
    await click("Delete");
    await waitFor(() => expect(made("delete_connection")).toMatchObject([{ system: HR.id }]));
  });

  test("it asks for a default directory, and offers to move secrets.env", async () => {
    const { made } = await open(
      labWith([VAULT], { defaultChoices: ["corp", "vault"], waitingForDefault: 2 }),
      {
        password_stores: () => ({ keychainProblem: null, movable: 2 }),
        move_secrets: () => ({ moved: ["HR"], kept: ["VAULT"], differing: ["VAULT"] }),
      },
    );
    screen.getByRole("button", { name: "No default directory" });
    await click("corp");
    await click("Move to the keychain…");
    await click("Move");
    expect(made("set_default_directory")).toMatchObject([{ name: "corp" }]);
    await waitFor(() =>
      expect(useToasts.getState().toasts.at(-1)?.text).toMatch(/different value for .?VAULT/),
    );
  });

  test("a command has no fields, and is approved as shown", async () => {
    const shown: [string, string][] = [["executable", '"dxcmd"']];
    const command = { shown, hash: "abc", approval: "new" as const };
    const { made } = await open(labWith([system("command", "driver", { state: "unapproved", command })]));
    screen.getByText('"dxcmd"');
    expect(screen.getAllByRole("textbox")).toEqual([input("Filter the systems")]);
    await click("Approve");
    expect(made("approve_command")).toMatchObject([{ name: "driver", hash: "abc" }]);
  });

  test("a refused profile name keeps the dialog open", async () => {
    const { made } = await open(labWith([VAULT]), {
      create_profile: ({ name }) => {
        throw new Refusal("lab-profile-exists", { name });
      },
    });
    await click("Profile: lab");
    await click("New profile…", "menuitem");
    await userEvent.selectOptions(await screen.findByLabelText("Start from"), "lab");
    await userEvent.type(input("Name"), "lab{Enter}");
    await screen.findByText(/There is already a profile/);
    expect(made("create_profile")).toMatchObject([{ name: "lab", copyOf: "lab" }]);
  });
});
