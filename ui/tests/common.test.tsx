import { act, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test, vi } from "vitest";
import { ask, askText, Questions } from "../src/common/ask";
import { Boundary } from "../src/common/Boundary";
import { Picker } from "../src/common/Picker";
import { Prose } from "../src/common/Prose";
import { toastProblem } from "../src/common/toasts";
import { ToastStack } from "../src/common/ToastStack";
import { verbatim } from "../src/text/catalogue";

const refusal = (text: string) => ({ message: verbatim(text), help: null });

test("questions come one at a time, and Enter never picks a dangerous answer", async () => {
  render(<Questions />);
  const answers: Promise<string | undefined>[] = [];
  act(() => {
    answers.push(
      ask({ title: "One", body: "", choices: [{ id: "delete", label: "Delete", look: "danger" }] }),
    );
    answers.push(ask({ title: "Two", body: "", choices: [{ id: "keep", label: "Keep", look: "primary" }] }));
  });
  expect(screen.getAllByRole("dialog")).toHaveLength(1);
  await userEvent.keyboard("{Enter}{Enter}");
  expect(await Promise.all(answers)).toEqual([undefined, "keep"]);
});

test("a refused name keeps its dialog and what was typed", async () => {
  render(<Questions />);
  const submit = (name: string) => Promise.resolve(name === "taken.yaml" ? refusal("it exists") : undefined);
  let answer: Promise<string | undefined> | undefined;
  act(
    () => void (answer = askText({ title: "Rename", label: "Name", value: "a.yaml", confirm: "Go", submit })),
  );
  await userEvent.keyboard("taken{Enter}");
  expect(await screen.findByText("It exists")).toBeTruthy();
  expect(screen.getByLabelText<HTMLInputElement>("Name").value).toBe("taken.yaml");
  await userEvent.keyboard("2{Enter}");
  expect(await answer).toBe("taken2.yaml");
});

test("a picker is narrowed by typing and walked with the arrow keys", async () => {
  const items = ["joiner", "mover", "leaver"].map((id) => ({ id, label: id }));
  const onPick = vi.fn();
  render(<Picker title="Find" placeholder="" items={items} onPick={onPick} onClose={vi.fn()} />);
  await userEvent.keyboard("zz{Enter}");
  expect(screen.getByText("Nothing matches")).toBeTruthy();
  await userEvent.keyboard("{Backspace}{Backspace}{ArrowUp}{Enter}");
  await userEvent.keyboard("mov{Enter}");
  expect(onPick.mock.calls).toEqual([[items[2]], [items[1]]]);
});

test("markup in a message stays text", () => {
  const { container } = render(<Prose>{"found <img src=x> in `<b>cn</b>`"}</Prose>);
  expect(container.querySelector("img, b")).toBeNull();
  expect(container.querySelector("code")?.textContent).toBe("<b>cn</b>");
});

test("the same problem is shown once, until it is dismissed", async () => {
  render(<ToastStack />);
  act(() => [1, 2].forEach(() => toastProblem(refusal("the disk is full"))));
  expect(screen.getAllByText("The disk is full")).toHaveLength(1);
  await userEvent.click(screen.getByRole("button", { name: "Dismiss" }));
  expect(screen.queryByText("The disk is full")).toBeNull();
});

test("a pane that fails to draw leaves its neighbours, and can be tried again", async () => {
  let isBroken = true;
  const Pane = () => {
    if (isBroken) throw new Error("bad value");
    return <p>mended</p>;
  };
  const pane = (
    <Boundary>
      <Pane />
    </Boundary>
  );
  render(<main>Stop{pane}</main>, { onCaughtError: () => undefined });
  expect(screen.getByRole("main").textContent).toMatch(/^Stop.*bad value/);
  isBroken = false;
  await userEvent.click(screen.getByRole("button", { name: "Try again" }));
  expect(screen.getByText("mended")).toBeTruthy();
});
