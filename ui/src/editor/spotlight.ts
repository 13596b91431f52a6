// The highlight on the step or line that the user jumped to. It lasts until the cursor moves or the text changes.

import { type EditorState, type Line, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Buffer } from "./Buffer";

export interface Place {
  line: number;
  column?: number;
}

const lit = Decoration.line({ class: "editor-spotlight" });
const light = StateEffect.define<DecorationSet>();

export const spotlight = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(lines, { effects, docChanged, selection }) {
    for (const effect of effects) if (effect.is(light)) return effect.value;
    return docChanged || selection ? Decoration.none : lines;
  },
  provide: (field) => EditorView.decorations.from(field),
});

const indentOf = (line: Line) => line.text.search(/\S/);

/** The lines of the list item that starts on `first`, or that line alone. */
function linesOfItem(doc: Text, first: Line): Line[] {
  const lines = [first];
  if (!/^\s*-(\s|$)/.test(first.text)) return lines;
  for (let number = first.number + 1; number <= doc.lines; number++) {
    const line = doc.line(number);
    if (indentOf(line) >= 0 && indentOf(line) <= indentOf(first)) break;
    lines.push(line);
  }
  return lines.slice(0, lines.findLastIndex((line) => indentOf(line) >= 0) + 1);
}

function lineAt({ doc }: EditorState, number: number) {
  return doc.line(Math.max(1, Math.min(number, doc.lines)));
}

/** Puts the cursor there, and lights the line or the whole step that starts on it. */
export function reveal(buffer: Buffer, { line: number, column }: Place) {
  const line = lineAt(buffer.state, number);
  const lines = linesOfItem(buffer.state.doc, line);
  // Columns count characters, and positions count UTF-16 units.
  const before = Array.from(line.text).slice(0, Math.max(0, column ? column - 1 : indentOf(line)));
  show(buffer, lines, line.from + before.join("").length);
  buffer.scrollTo(line.from, "start");
}

/** Lights the lines of a text that has just been inserted, and puts the cursor at its end. */
export function revealRange(buffer: Buffer, from: number, to: number) {
  const { doc } = buffer.state;
  const inserted = doc.sliceString(from, to);
  const end = from + inserted.trimEnd().length;
  const start = Math.min(end, to - inserted.trimStart().length);
  const first = doc.lineAt(start).number;
  const lines = Array.from({ length: doc.lineAt(end).number - first + 1 }, (_, at) => doc.line(first + at));
  show(buffer, lines, end);
  buffer.scrollTo(end, "nearest");
}

function show(buffer: Buffer, lines: Line[], anchor: number) {
  const effects = light.of(Decoration.set(lines.map(({ from }) => lit.range(from))));
  buffer.dispatch({ selection: { anchor }, effects });
}
