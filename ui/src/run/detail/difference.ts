// Where two values differ, and why, when the eye would not see it.

import { t } from "../../text/catalogue";

export interface Piece {
  text: string;
  differs: boolean;
}

interface Difference {
  expected: Piece[];
  found: Piece[];
  /** Empty unless the values differ in nothing but what is hard to see. */
  hints: string[];
}

const UNSEEN = /^[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/u;
const CHARACTER =
  /[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]|\P{M}(?:(?!\p{Default_Ignorable_Code_Point})\p{M})*|\p{M}/gu;

const NAMED: Partial<Record<string, { symbol: string; name: string }>> = {
  " ": { symbol: "␣", name: "results-char-space" },
  "\t": { symbol: "⇥", name: "results-char-tab" },
  "\n": { symbol: "↵", name: "results-char-line-break" },
  "\r": { symbol: "CR", name: "results-char-return" },
  "\u00a0": { symbol: "NBSP", name: "results-char-no-break" },
  "\u200b": { symbol: "ZWSP", name: "results-char-zero-width" },
  "\ufeff": { symbol: "BOM", name: "results-char-byte-order" },
};

/** Each begins with the character that the others pass for. */
const ALIKE =
  "aаα cсϲ dԁ eе hһ iіı jј oоο pрρ sѕ vν xх yу AАΑ BВΒ CС EЕΕ HНΗ JЈ KКΚ MМΜ NΝ O0ОΟ PРΡ SЅ TТΤ XХΧ YΥ ZΖ lI1ІΙ -‐‑‒–—− '‘’´ʼ \"“”„";
const PASSES_FOR = new Map(
  ALIKE.split(" ").flatMap((group) => Array.from(group, (one) => [one, group.charAt(0)] as const)),
);

export const characters = (text: string): string[] => text.match(CHARACTER) ?? [];

export const isUnseen = (character: string): boolean => UNSEEN.test(character);

const codeOf = (character: string) =>
  Array.from(
    character,
    (one) => `U+${(one.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`,
  ).join(" ");

export const symbolOf = (unseen: string): string => NAMED[unseen]?.symbol ?? codeOf(unseen);

export function nameOf(character: string): string {
  const code = codeOf(character);
  if (isUnseen(character)) return t(NAMED[character]?.name ?? "results-char-unseen", { code });
  if (/\p{Script=Cyrillic}/u.test(character)) return t("results-char-cyrillic", { character, code });
  if (/\p{Script=Greek}/u.test(character)) return t("results-char-greek", { character, code });
  if (/\d/.test(character)) return t("results-char-digit", { character });
  return t("results-char-other", { character, code });
}

const shapeOf = (character: string) => PASSES_FOR.get(character) ?? character.normalize("NFKC");
const bare = (character: string) => character.normalize("NFD").replace(/\p{M}/gu, "");

/** Why two characters are easily taken for each other, if they are. */
function likeness(expected: string, found: string): string | undefined {
  if (expected.normalize() === found.normalize()) return t("results-hint-composed", { character: expected });
  if (expected.toLowerCase() === found.toLowerCase()) return t("results-hint-case");
  if (shapeOf(expected) === shapeOf(found) || (isUnseen(expected) && isUnseen(found))) {
    return t("results-hint-instead", { expected: nameOf(expected), found: nameOf(found) });
  }
  return bare(expected).toLowerCase() === bare(found).toLowerCase() ? t("results-hint-accents") : undefined;
}

function placeOf(all: string[], at: number): string {
  if (all.slice(at).every(isUnseen)) return "end";
  return all.slice(0, at).every(isUnseen) ? "start" : "middle";
}

function add(pieces: Piece[], text: string, differs: boolean) {
  const last = pieces.at(-1);
  if (last?.differs === differs) last.text += text;
  else if (text !== "") pieces.push({ text, differs });
}

/** `undefined` at the first difference that anyone would see. */
function subtle(wanted: string[], got: string[]): Difference | undefined {
  const [expected, found, hints]: [Piece[], Piece[], Set<string>] = [[], [], new Set()];
  for (let i = 0, j = 0; i < wanted.length || j < got.length;) {
    const [a = "", b = ""] = [wanted[i], got[j]];
    // In `a<ZWSP> b` the first is extra, and no stand-in for the space.
    const isExtra = isUnseen(b) && a !== b && (!isUnseen(a) || a === got[j + 1]);
    const isLacking = isUnseen(a) && a !== b && (!isUnseen(b) || b === wanted[i + 1]);
    if (isExtra) {
      hints.add(t("results-hint-extra", { character: nameOf(b), place: placeOf(got, j) }));
      add(found, b, true);
      j += 1;
    } else if (isLacking) {
      hints.add(t("results-hint-lacks", { character: nameOf(a), place: placeOf(wanted, i) }));
      add(expected, a, true);
      i += 1;
    } else {
      if (a !== b) {
        const hint = a && b && likeness(a, b);
        if (!hint) return undefined;
        hints.add(hint);
      }
      add(expected, a, a !== b);
      add(found, b, a !== b);
      [i, j] = [i + 1, j + 1];
    }
  }
  return { expected, found, hints: [...hints] };
}

/** Marks what lies between a shared start and end, unless they share too little for that to help. */
function plain(wanted: string[], got: string[]): Difference {
  const shortest = Math.min(wanted.length, got.length);
  let [start, end] = [0, 0];
  while (start < shortest && wanted[start] === got[start]) start += 1;
  while (start + end < shortest && wanted.at(-1 - end) === got.at(-1 - end)) end += 1;
  const isClose = start + end >= Math.max(3, shortest / 2);
  const piecesOf = (all: string[]) => {
    const pieces: Piece[] = [];
    all.forEach((one, at) => add(pieces, one, isClose && at >= start && at < all.length - end));
    return pieces;
  };
  return { expected: piecesOf(wanted), found: piecesOf(got), hints: [] };
}

export function difference(expected: string, found: string): Difference {
  const [wanted, got] = [characters(expected), characters(found)];
  const result = subtle(wanted, got) ?? plain(wanted, got);
  const isHidden = expected === found && /\*\*\*|… \[truncated/.test(found);
  return isHidden ? { ...result, hints: [t("results-hint-hidden")] } : result;
}
