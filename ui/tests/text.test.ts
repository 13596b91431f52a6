import { expect, test } from "vitest";
import { duration, say, t } from "../src/text/catalogue";
import { withBlanksShown } from "../src/text/values";

test("every key that the code names is in the catalogue", () => {
  const sources = import.meta.glob<string>("../src/**/*.{ts,tsx}", {
    eager: true,
    query: "?raw",
    import: "default",
  });
  const keys = Object.values(sources).flatMap(
    (source) => source.match(/(?<=")(app|report|duration)-[a-z-]+(?=")/g) ?? [],
  );
  expect(keys.length).toBeGreaterThan(50);
  expect(keys.filter((key) => t(key) === key)).toEqual([]);
});

test("messages read as they do in the terminal", () => {
  const stopped = { key: "engine.run.stopped", args: {} };
  expect(say({ key: "and-more", args: { first: stopped, count: 12345 } })).toBe(
    "the run was stopped; and 12345 more",
  );
  expect([850, 2199, 62_000].map(duration)).toEqual(["850 ms", "2.1 s", "1m 2s"]);
});

test("differences that cannot be seen are spelt out", () => {
  expect(withBlanksShown(" San\u00a0José de\tla O  ")).toBe("␣San\\u{a0}José de\\tla O␣␣");
});
