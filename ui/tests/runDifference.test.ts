import { expect, test } from "vitest";
import { difference, type Piece } from "../src/run/detail/difference";

const marked = (pieces: Piece[]) =>
  pieces.map(({ text, differs }) => (differs ? `[${text}]` : text)).join("");

test.each([
  ["Lead", "Lead ", "Lead[ ]", "The found value has a space at its end."],
  [" Lead", "Lead", "Lead", "The found value lacks a space at its start."],
  ["a b", "a  b", "a [ ]b", "The found value has a space that is not expected."],
  ["a b", "ab", "ab", "The found value lacks a space."],
  ["a b", "a\u00a0b", "a[\u00a0]b", "The found value has a no-break space (U+00A0) in place of a space."],
  [
    "a b",
    "a\u200b b",
    "a[\u200b] b",
    "The found value has a zero-width space (U+200B) that is not expected.",
  ],
  ["ok", "ok\ufe0f", "ok[\ufe0f]", "The found value has an invisible character (U+FE0F) at its end."],
  ["ok", "ok\r", "ok[\r]", "The found value has a carriage return at its end."],
  [
    "Sales",
    "S\u0430les",
    "S[\u0430]les",
    "The found value has the Cyrillic “\u0430” (U+0430) in place of “a” (U+0061).",
  ],
  ["NO1", "N01", "N[0]1", "The found value has the digit 0 in place of “O” (U+004F)."],
  ["it's", "it’s", "it[’]s", "The found value has “’” (U+2019) in place of “'” (U+0027)."],
  ["Head Of It", "Head of it", "Head [o]f [i]t", "Upper and lower case differ."],
  ["Cádiz", "Cadiz", "C[a]diz", "The accents differ."],
  [
    "é",
    "e\u0301",
    "[e\u0301]",
    "“é” looks the same, but one value stores it as a letter and a separate accent.",
  ],
  ["***", "***", "***", "The difference is in a part that is masked or cut short."],
])("%j beside %j is marked and explained", (expected, found, marks, hint) => {
  const result = difference(expected, found);
  expect([marked(result.found), result.hints]).toEqual([marks, [hint]]);
});

test("a difference that anyone would see gets no hint, and marks only where the values are close", () => {
  const close = difference("cn=sales,ou=groups", "cn=legal,ou=groups");
  expect([marked(close.found), close.hints]).toEqual(["cn=[legal],ou=groups", []]);
  const far = difference("true", "false ");
  expect([marked(far.found), far.hints]).toEqual(["false ", []]);
});

test("no character is ever lost, and values that differ in a subtle way are always marked", () => {
  const alphabet = [
    "a",
    "A",
    "\u0430",
    "b",
    " ",
    "\u00a0",
    "\u200b",
    "\u0301",
    "\n",
    "😀",
    "\ud800",
    "0",
    "O",
  ];
  let seed = 7;
  const below = (limit: number) => (seed = (seed * 48271) % 2147483647) % limit;
  const text = () => Array.from({ length: below(5) }, () => alphabet[below(alphabet.length)]).join("");
  for (let round = 0; round < 2000; round += 1) {
    const [expected, found] = [text(), text()];
    const result = difference(expected, found);
    expect([result.expected, result.found].map((pieces) => pieces.map(({ text }) => text).join(""))).toEqual([
      expected,
      found,
    ]);
    if (result.hints.length > 0)
      expect([...result.expected, ...result.found].some(({ differs }) => differs)).toBe(true);
  }
});
