import { EditorView } from "@codemirror/view";
import { expect, test } from "vitest";
import { fileOf } from "../src/common/paths";
import { neotlHighlighting } from "../src/editor/neotl";

function marked(doc: string, selector: string): string[] {
  const view = new EditorView({ doc, extensions: neotlHighlighting, parent: document.body });
  const texts = [...view.dom.querySelectorAll(selector)].map((span) => span.textContent);
  view.destroy();
  return texts;
}

test("NeoTL is coloured by its own rules for URLs, text and variables", () => {
  const doc = `TestCase "A \${x} not
// this" { // but this
  given: - ConformanceClass http://example.org/a - Value $y from count.one
  as $z query {" 'it's' "} exists`;
  expect(marked(doc, ".editor-comment")).toEqual(["// but this"]);
  expect(marked(doc, ".editor-step")).toEqual(["TestCase"]);
  expect(marked(doc, ".editor-reference")).toEqual(["${x}", "$y", "$z"]);
  expect(marked(doc, ".editor-key").join(" ")).toBe(
    'TestCase given ConformanceClass Value from as query {" exists',
  );
});

test("an id leads back to its file", () => {
  expect(["a.yaml#2", "C#.yaml", "api.neotl#read.one", "api.neotl"].map(fileOf)).toEqual([
    "a.yaml",
    "C#.yaml",
    "api.neotl",
    "api.neotl",
  ]);
});
