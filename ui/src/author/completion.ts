import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  snippet,
  startCompletion,
} from "@codemirror/autocomplete";
import { type Extension, Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { call } from "../backend/call";
import type { Suggestion } from "../bindings/Suggestion";
import { say } from "../text/catalogue";
import { helpCard } from "./helpCard";

/** `after` is how much of the word to replace follows the cursor. */
function option({ label, detail, pieces, continues, card }: Suggestion, after: number): Completion {
  const template = pieces.map((piece) => `${piece.replace(/[{}]/g, "\\$&")}\${}`).join("");
  return {
    label,
    detail: detail ? say(detail) : undefined,
    info: card ? () => helpCard(card) : undefined,
    apply(view, completion, from, to) {
      snippet(template)(view, completion, from, to + after);
      if (continues) startCompletion(view);
    },
  };
}

async function suggest({ state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> {
  const reply = await call("complete_text", { text: state.doc.toString(), offset: pos });
  if (!reply.ok || !reply.value) return null;
  const { from, to, options } = reply.value;
  // On an empty line a list would take the Enter key from someone who only wants another line.
  const isUnasked = !explicit && state.sliceDoc(state.doc.lineAt(pos).from, pos).trim() === "";
  if (isUnasked || state.readOnly) return null;
  // A value that is typed in full leaves nothing to complete.
  const typed = state.sliceDoc(from, to);
  const isDone = (text: string) => options.some(({ pieces }) => pieces.join("") === text);
  if (!explicit && isDone(typed)) return null;
  // Loosely matched, Enter would turn `3s` into `30s`.
  const offered = /^\d/.test(typed) ? options.filter(({ label }) => label.startsWith(typed)) : options;
  return {
    from,
    options: offered.map((suggestion, at) => ({
      ...option(suggestion, to - pos),
      sortText: String(at).padStart(6, "0"),
    })),
    validFor: (text) => /^(?!\d)[\w.]*$/.test(text) && !isDone(text),
  };
}

export const completion: Extension = [
  autocompletion({ override: [suggest], icons: false }),
  Prec.highest(keymap.of([{ key: "Tab", run: acceptCompletion }])),
];
