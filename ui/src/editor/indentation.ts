// Indentation is YAML's structure, so typing and wrapping both keep it.

import { indentLess, indentMore } from "@codemirror/commands";
import { indentService, indentUnit } from "@codemirror/language";
import { countColumn, EditorSelection, type Extension, type StateCommand } from "@codemirror/state";
import { Decoration, EditorView, keymap } from "@codemirror/view";

const INDENT = "  ";
/** In characters. Deeper than this, a narrow pane would have no room left for the text. */
const DEEPEST_HANG = 16;

/** YAML forbids tabs, so Tab types spaces up to the next stop, or indents the selected lines. */
const spacesForTab: StateCommand = ({ state, dispatch }) => {
  if (state.readOnly || state.selection.ranges.some((range) => !range.empty)) {
    return indentMore({ state, dispatch });
  }
  const typed = state.changeByRange(({ head }) => {
    const line = state.doc.lineAt(head);
    const insert = INDENT.slice(countColumn(line.text, state.tabSize, head - line.from) % INDENT.length);
    return { changes: { from: head, insert }, range: EditorSelection.cursor(head + insert.length) };
  });
  dispatch(state.update(typed, { scrollIntoView: true, userEvent: "input" }));
  return true;
};

/** After `- ldap.verify:`, the YAML mode would start the parameters level with the step's name. */
const insideOpenKey = indentService.of((context, position) => {
  if (context.simulatedBreak !== position) return undefined;
  const before = /^( *(?:- +)*)[^\s#][^#]*: *(?:[|>][+-]?)? *$/.exec(context.lineAt(position, -1).text)?.[1];
  return before === undefined ? undefined : before.length + INDENT.length;
});

const hangs = Array.from({ length: DEEPEST_HANG + 1 }, (_, depth) =>
  Decoration.line({ attributes: { style: `--hang: ${depth}ch` } }),
);

function hangsIn({ state: { doc }, viewport }: EditorView) {
  const lines = [];
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const { from, text } = doc.line(number);
    const depth = text.search(/[^ -]|$/) + INDENT.length;
    const hang = hangs[Math.min(depth, DEEPEST_HANG)];
    if (hang) lines.push(hang.range(from));
  }
  return Decoration.set(lines);
}

/** The rest of a long line goes under its start, a little further in. */
export const hangingWrap = EditorView.decorations.of(hangsIn);

export const indentation: Extension = [
  indentUnit.of(INDENT),
  keymap.of([{ key: "Tab", run: spacesForTab, shift: indentLess }]),
  EditorView.lineWrapping,
];

export const yamlIndentation: Extension = [insideOpenKey, hangingWrap];
