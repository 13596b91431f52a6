// Which parts of a NeoTL text get a class. Whether it is correct is for the back end to say.

import { indentUnit, StreamLanguage, type StringStream, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tagHighlighter, tags } from "@lezer/highlight";
import { hangingWrap } from "./indentation";

const DEFINITION =
  /^(?:import|Test(?:Suite|Module|Case)|ValidationStep|[A-Z][a-z]+Request|Extractor|Generator|Assertion(?:Group)?)(?= *["'])/;
const KEYWORDS = new Set(
  `Assert Assertion AssertionGroup ConformanceClass Extractor FAIL Generator HTML HTTP JSON Manual One OpenAPI3 RESPONSE
  Request Response Value Values XQ and as body call contains contentType count empty equals executed exists from includes
  is mandatory must not of optional or otherwise pass queries query schema some specification statusCode valid validates
  with`.split(/\s+/),
);
const BRACED_VARIABLE = /^\$\{[^{}"]*\}/;

interface State {
  /** What ends the text or comment that is open. */
  closer: string;
}

function inside(stream: StringStream, state: State): string {
  const kind = state.closer === "*/" ? "comment" : "string";
  const isQuoted = state.closer.length === 1;
  if (isQuoted && stream.match(BRACED_VARIABLE)) return "variableName";
  while (!stream.eol() && !(isQuoted && stream.match(BRACED_VARIABLE, false))) {
    if (stream.match(state.closer)) {
      state.closer = "";
      break;
    }
    if (stream.next() === "\\" && isQuoted) stream.next();
  }
  return kind;
}

function token(stream: StringStream, state: State): string | null {
  if (state.closer) return inside(stream, state);
  if (stream.eatSpace()) return null;
  // The `//` of a bare URL starts no comment.
  if (stream.match(/^[a-z][a-z0-9+.-]*:\/\/\S*/i)) return "string";
  if (stream.match(/^\/\/.*/)) return "comment";
  if (stream.match(/^query *\{"/)) {
    state.closer = '"}';
    return "keyword";
  }
  if (stream.match(/^(?:["']|\/\*)/)) {
    state.closer = stream.current().replace("/*", "*/");
    return state.closer === "*/" ? "comment" : "string";
  }
  if (stream.match(BRACED_VARIABLE) ?? stream.match(/^\$\w+/)) return "variableName";
  if (stream.match(DEFINITION)) return "heading";
  if (stream.match(/^[A-Za-z]+(?=:)/)) return "keyword";
  if (stream.match(/^[\w$@][\w.-]*/)) return KEYWORDS.has(stream.current()) ? "keyword" : null;
  stream.next();
  return "punctuation";
}

export const neotlHighlighting: Extension = [
  StreamLanguage.define<State>({
    startState: () => ({ closer: "" }),
    token,
    languageData: { commentTokens: { line: "//" } },
  }),
  indentUnit.of("    "),
  hangingWrap,
  syntaxHighlighting(
    tagHighlighter([
      { tag: tags.heading, class: "editor-key editor-step" },
      { tag: tags.keyword, class: "editor-key" },
      { tag: tags.comment, class: "editor-comment" },
      { tag: tags.punctuation, class: "editor-mark" },
      { tag: tags.variableName, class: "editor-reference" },
    ]),
  ),
];
