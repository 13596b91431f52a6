import type { HelpCard } from "../bindings/HelpCard";
import { say, t } from "../text/catalogue";
import { element, paragraph } from "./dom";

/** What a step, a parameter or a name means. */
export function helpCard({ title, note, text, keys, example }: HelpCard): HTMLElement {
  const heading = element(
    "header",
    "",
    element("code", "", title),
    element("span", "muted", note ? say(note) : ""),
  );
  const rows = keys.flatMap((key) => [
    element("dt", "", key.name, key.required ? element("small", "", t("authoring-required")) : ""),
    element("dd", "", paragraph(say(key.text))),
  ]);
  return element(
    "div",
    "author-card",
    heading,
    text ? paragraph(say(text)) : "",
    example ? element("pre", "", example) : "",
    rows.length > 0 ? element("dl", "", ...rows) : "",
  );
}
