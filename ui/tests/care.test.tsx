import { render, screen, waitFor } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test } from "vitest";
import { CareBanners } from "../src/care";
import { Questions } from "../src/common/ask";
import { type Answers, fakeBackend } from "./backend";

const LEFTOVER = {
  run: "20260101-100000-lab",
  scenario: "a.yaml",
  writes: [{ step: "ldap.delete", params: { dn: "cn=jo" }, isCleanup: true, isCertain: true }],
  byHand: [],
};

const press = async (name: string) => userEvent.click(await screen.findByRole("button", { name }));

async function open(answers: Answers) {
  const backend = await fakeBackend({ protection: () => "none", leftovers: () => [LEFTOVER], ...answers });
  render(
    <>
      <CareBanners />
      <Questions />
    </>,
  );
  return backend;
}

test("the mark of protection follows the chosen profile", async () => {
  const { answers, setState } = await open({ protection: () => "readOnly", leftovers: () => [] });
  expect((await screen.findByRole("status")).textContent).toContain("lab is read-only");
  answers.protection = () => "none";
  await setState({ profile: "staging" });
  expect(screen.queryByRole("status")).toBeNull();
});

test("leftovers are shown before they are cleaned, and then their notice goes", async () => {
  const { answers, made } = await open({ clean_leftovers: () => ({ isDone: true, problems: [] }) });
  await press("Review…");
  expect((await screen.findByRole("dialog")).textContent).toContain("ldap.deletedn: cn=jo");
  answers.leftovers = () => [];
  await press("Clean now");
  await waitFor(() => expect(screen.queryByRole("status")).toBeNull());
  expect(made("clean_leftovers")).toMatchObject([{ runs: [LEFTOVER.run] }]);
});

test("cleanup that fails says why", async () => {
  const problems = [{ key: "verbatim", args: { text: "the directory is down" } }];
  await open({ clean_leftovers: () => ({ isDone: false, problems }) });
  await press("Review…");
  await press("Clean now");
  expect(await screen.findByText("the directory is down")).toBeDefined();
  await userEvent.click(screen.getByText("Close"));
});

test("what was listed for one profile is not cleaned in another, and forgetting asks again", async () => {
  const { made, setState } = await open({});
  await press("Review…");
  await screen.findByRole("dialog");
  await setState({ profile: "staging" });
  await press("Clean now");
  await press("Review…");
  await press("Forget");
  await press("Cancel");
  expect([...made("clean_leftovers"), ...made("forget_leftovers")]).toEqual([]);
});
