import type { JsonValue } from "../bindings/serde_json/JsonValue";

/** Text without its quotes, a list of texts one to a line, anything else as indented JSON. */
export function plain(value: JsonValue): string {
  if (typeof value === "string") return value;
  const isTexts = Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === "string");
  return isTexts ? value.join("\n") : JSON.stringify(value, null, 2);
}

const ESCAPES: Partial<Record<string, string>> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** Two values that differ only by a space at an end, or by a character with no shape, must not look alike. */
export function withBlanksShown(text: string): string {
  return text
    .replace(
      /(?! )[\p{C}\p{Z}\p{Mn}]/gu,
      (unseen) => ESCAPES[unseen] ?? `\\u{${(unseen.codePointAt(0) ?? 0).toString(16)}}`,
    )
    .replace(/^ +| +$/g, (spaces) => "␣".repeat(spaces.length));
}
