// How CodeMirror is set up.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, foldGutter, foldKeymap } from "@codemirror/language";
import { closeSearchPanel, findNext, findPrevious, search, selectNextOccurrence } from "@codemirror/search";
import { EditorState, type Extension, Prec } from "@codemirror/state";
import {
  drawSelection,
  dropCursor,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { assistance } from "../author";
import { isNeotl, isProgram, isYaml, nameOf } from "../common/paths";
import { t } from "../text/catalogue";
import { yamlHighlighting } from "./highlighting";
import { indentation, yamlIndentation } from "./indentation";
import { neotlHighlighting } from "./neotl";
import { spotlight } from "./spotlight";

/** The id of the sentence that tells keyboard users how to leave the text. */
export const WAY_OUT = "editor-way-out";

/** CodeMirror's own words. It puts its number in place of the `$`. */
const phrases = () =>
  EditorState.phrases.of({
    Completions: t("completions-title"),
    "Control character": t("editor-invisible"),
    "Selection deleted": t("editor-selection-deleted"),
    "Folded lines": t("editor-folded"),
    "Unfolded lines": t("editor-unfolded"),
    "folded code": t("editor-folded"),
    unfold: t("editor-unfold"),
    to: t("editor-line-to"),
    "current match": t("editor-current-match"),
    "on line": t("editor-on-line"),
    "replaced match on line $": t("editor-replaced-on-line", { line: "$" }),
    "replaced $ matches": t("editor-replaced-matches", { count: "$" }),
    "$ unchanged lines": t("editor-unchanged-lines", { count: "$" }),
  });

function foldMarker(isOpen: boolean) {
  const marker = document.createElement("span");
  marker.className = isOpen ? "editor-fold open" : "editor-fold";
  marker.title = isOpen ? t("editor-fold") : t("editor-unfold");
  return marker;
}

const basics = (): Extension => [
  EditorView.cspNonce.of(document.querySelector<HTMLElement>("meta[property=csp-nonce]")?.nonce ?? ""),
  history(),
  drawSelection(),
  // A tab or a no-break space, pasted from a document, looks like the indentation that it breaks.
  highlightSpecialChars({ addSpecialChars: /[\u00a0\u202f]/ }),
  indentation,
  keymap.of([...defaultKeymap, ...historyKeymap]),
];

const described = (label: string, readOnly: boolean): Extension => [
  phrases(),
  EditorState.readOnly.of(readOnly),
  EditorView.contentAttributes.of({ "aria-label": label, "aria-describedby": WAY_OUT }),
];

/** What a tab has for as long as it is open. */
export const editing = (): Extension => [
  keymap.of([
    { key: "F3", run: findNext, shift: findPrevious, preventDefault: true },
    { key: "Mod-g", run: findNext, shift: findPrevious, preventDefault: true },
    { key: "Mod-d", run: selectNextOccurrence, preventDefault: true },
    { key: "Escape", run: closeSearchPanel },
    ...foldKeymap,
  ]),
  basics(),
  EditorState.allowMultipleSelections.of(true),
  lineNumbers(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  bracketMatching(),
  dropCursor(),
  spotlight,
  // Room for a notice that may appear under the text, so that it never covers the cursor.
  EditorView.scrollMargins.of(() => ({ bottom: 64 })),
  // Matches are marked only while a panel is open; the one that the user sees is FindBar.
  search({
    top: true,
    literal: true,
    createPanel: () => ({ dom: document.createElement("div"), top: true }),
  }),
];

/** What depends on the tab's path, on whether it may be edited, and on the language. */
export const settingsFor = (path: string, readOnly: boolean): Extension => [
  described(t("editor-text-of", { name: nameOf(path) }), readOnly),
  // After the line numbers.
  Prec.low(foldGutter({ markerDOM: foldMarker })),
  isYaml(path) ? [yamlHighlighting, yamlIndentation, assistance(path)] : [],
  isProgram(path) ? assistance(path) : [],
  isNeotl(path) ? [neotlHighlighting, assistance(path)] : [],
];

/** One side of a comparison. */
export const comparing = (path: string, label: string, readOnly: boolean): Extension => [
  basics(),
  described(label, readOnly),
  lineNumbers(),
  isYaml(path) ? [yamlHighlighting, yamlIndentation] : [],
  isNeotl(path) ? neotlHighlighting : [],
];
