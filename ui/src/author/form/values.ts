// What has been typed into a step's form, and the parameters that it stands for.

import type { StepField } from "../../bindings/StepField";
import type { Typed } from "../../bindings/Typed";
import { say } from "../../text/catalogue";

/** One line of a list or a map. */
export interface Line {
  key: string;
  /** Such as `contains` or `flags.disabled`; empty for the value itself. */
  matcher: string;
  text: string;
  /** Whether a text such as `7` or `true` is meant as a number or a switch. */
  isBare: boolean;
}

export interface Entered {
  text: string;
  /** One list of lines, or one for each row. */
  tables: Line[][];
  /** For a value that may be pairs or text. */
  isText: boolean;
  /** By the name of each field of a group. */
  group: FormValues;
}

export type FormValues = Partial<Record<string, Entered>>;

export const BLANK_LINE: Line = { key: "", matcher: "", text: "", isBare: false };
export const NOTHING: Entered = { text: "", tables: [[]], isText: false, group: {} };

export const isBlank = ({ key, text }: Line) => key === "" && text === "";

/** The kind of value that a text could stand for, other than text. */
export function otherReading(text: string): "number" | "switch" | "null" | undefined {
  if (/^-?(0|[1-9]\d*)(\.\d+)?$/.test(text)) return "number";
  if (text === "true" || text === "false") return "switch";
  return text === "null" ? "null" : undefined;
}

type Pair = [string, Typed];

const single = ({ text, isBare }: Line): Typed => (isBare && otherReading(text) ? { bare: text } : { text });
const oneOrList = ([first, ...more]: Typed[]): Typed | undefined =>
  first && more.length > 0 ? { list: [first, ...more] } : first;
const mapOf = (map: Pair[]): Typed | undefined => (map.length > 0 ? { map } : undefined);
const listOf = (list: Typed[]): Typed | undefined => (list.length > 0 ? { list } : undefined);
const pairs = (lines: Line[]) =>
  lines.filter((line) => !isBlank(line)).map((line): Pair => [line.key.trim(), single(line)]);

/** The lines that share a name, in the order in which each name first comes. */
function grouped(lines: Line[], nameOf: (line: Line) => string): [string, Line[]][] {
  return [...new Set(lines.map(nameOf))].map((name) => [name, lines.filter((line) => nameOf(line) === name)]);
}

/** A matcher with keys of its own is offered once for each, as `time.near` and `time.within`. */
export const offered = (matchers: StepField[]): StepField[] =>
  matchers.flatMap((matcher) =>
    matcher.fields.length > 0
      ? matcher.fields.map((key) => ({ ...key, name: `${matcher.name}.${key.name}` }))
      : [matcher],
  );

/** Puts the keys of such a matcher back under it. */
function nested(said: Pair[]): Pair[] {
  const parts = said.map(([name, value]) => ({ path: name.split("."), value }));
  return [...new Set(parts.map(({ path }) => path[0] ?? ""))].map((name): Pair => {
    const own = parts.filter(({ path }) => path[0] === name);
    const map = own.map(({ path, value }): Pair => [path[1] ?? "", value]);
    return [name, own.find(({ path }) => path.length === 1)?.value ?? { map }];
  });
}

/** Lines that name the same attribute give it several values, or several matchers. */
function attributes(lines: Line[], matchers: StepField[]): Pair[] {
  return grouped(lines, ({ key }) => key.trim()).flatMap(([key, ofKey]) => {
    const said = grouped(ofKey, ({ matcher }) => matcher).flatMap(([matcher, same]): Pair[] => {
      const isBare = matchers.some(({ name, control }) => name === matcher && control === "bare");
      const value = oneOrList(same.map((line) => single({ ...line, isBare })));
      return value ? [[matcher, value]] : [];
    });
    // With both kinds the key is written twice, which the draft then reports.
    const values = [
      said.find(([matcher]) => !matcher)?.[1],
      mapOf(nested(said.filter(([matcher]) => matcher))),
    ];
    return values.flatMap((value): Pair[] => (value ? [[key, value]] : []));
  });
}

export function valueOf(field: StepField, { text, tables, isText, group } = NOTHING): Typed | undefined {
  const [lines = []] = tables;
  const filled = lines.filter((line) => !isBlank(line));
  const asText = text === "" ? undefined : { text };
  switch (field.control) {
    case "text":
    case "longText":
    case "connection":
      return asText;
    case "bare":
      return text.trim() === "" ? undefined : { bare: text.trim() };
    case "texts":
      return oneOrList(filled.map(single));
    case "values":
      // An empty one keeps its place, since each stands for a `?`.
      return listOf(lines.slice(0, lines.findLastIndex((line) => !isBlank(line)) + 1).map(single));
    case "textPairs":
      return mapOf(attributes(filled, offered(field.matchers)));
    case "pairs":
      return mapOf(pairs(lines));
    case "pairsOrText":
      return isText ? asText : mapOf(pairs(lines));
    case "rows":
      return listOf(tables.flatMap((row) => mapOf(pairs(row)) ?? []));
    case "group":
      return mapOf(paramsOf(field.fields, group));
  }
}

export function paramsOf(fields: StepField[], values: FormValues): Pair[] {
  return fields.flatMap((field): Pair[] => {
    const value = valueOf(field, values[field.name]);
    if (!value) return [];
    return field.name === "" && "map" in value ? value.map : [[field.name, value]];
  });
}

/** A required connection of which the profile has only one is filled in. */
export const startingValues = (fields: StepField[]): FormValues =>
  Object.fromEntries(
    fields
      .filter(
        ({ control, required, choices }) => control === "connection" && required && choices.length === 1,
      )
      .map(({ name, choices }) => [name, { ...NOTHING, text: choices[0]?.value ?? "" }]),
  );

export const docOf = ({ doc }: StepField): string => (doc ? say(doc) : "");
