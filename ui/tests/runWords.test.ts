import { expect, test } from "vitest";
import { changesIn, waitSummary } from "../src/run/detail/words";
import { step } from "./runSamples";

const seen = (...messages: string[]) =>
  messages.map((message, at) => ({ attempt: at + 1, elapsedMillis: at, message, messageArgs: {} }));
const changes = (...messages: string[]) => changesIn(seen(...messages)).map(({ what }) => what);

test("a wait's history leaves out what every try said, but never cuts a value", () => {
  expect(changes('cn=a: sn is "x"; state is "new"', 'cn=a: sn is "x"; state is "locked"')).toEqual([
    'state is "new"',
    'state is "locked"',
  ]);
  expect(changes('cn=a: note is "to do: 1"', 'cn=a: note is "to do: 2"')).toEqual([
    'note is "to do: 1"',
    'note is "to do: 2"',
  ]);
  expect(changes("cn=a does not exist", "cn=a: no sn")).toEqual(["cn=a does not exist", "cn=a: no sn"]);
});

test("a system that was never reached is not said to have kept its value", () => {
  const waited = { success: false, attempts: 3, waitHistory: seen("the same") };
  expect(waitSummary(step({ ...waited, status: "FINDING" }))).toContain("never changed");
  expect(waitSummary(step({ ...waited, status: "SETUP_PROBLEM" }))).not.toContain("never changed");
});
