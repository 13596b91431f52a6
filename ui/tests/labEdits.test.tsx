import { act, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test, vi } from "vitest";
import { showView } from "../src/frame/view";
import { LabView } from "../src/lab";
import { type Answers, fakeBackend } from "./backend";
import { labWith, system } from "./labData";

vi.mock("../src/editor", () => ({ unsavedPaths: () => [] }));

async function open(answers: Answers = {}) {
  const lab = labWith(["corp", "vault"].map((name) => system("directory", name, { state: "untested" })));
  const backend = await fakeBackend({ lab: () => ({ kind: "loaded", lab }), ...answers }, { native: false });
  showView("lab");
  render(<LabView />);
  await screen.findByRole("listbox");
  return backend;
}

const click = (name: string) => userEvent.click(screen.getByRole("button", { name }));
const baseDn = () => screen.getByLabelText<HTMLInputElement>("Base DN");

test("a browser's tab is held open while a form is not saved", async () => {
  const closes = () => window.dispatchEvent(new Event("beforeunload", { cancelable: true }));
  await open();
  await userEvent.type(baseDn(), "o");
  expect(closes()).toBe(false);
  await click("Discard changes");
  expect(closes()).toBe(true);
});

test("a form takes no edit that its save under way would drop", async () => {
  await open();
  await userEvent.type(baseDn(), "o=data{Enter},more");
  expect(baseDn().value).toBe("o=data");
});

test("testing every system does not go on in the next workspace", async () => {
  let answer: () => void = () => undefined;
  const test = { millis: 1, worked: [], failure: null };
  const { made, setState } = await open({
    test_connection: () => new Promise((resolve) => (answer = () => resolve({ kind: "tested", test }))),
  });
  await click("Test 2 untested");
  await setState({ workspace: { name: "other", path: "/tests/other" } });
  await act(() => Promise.resolve().then(answer));
  expect(made("test_connection")).toHaveLength(1);
});
