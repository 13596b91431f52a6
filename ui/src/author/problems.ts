// Has the text reviewed after every change, and shows what was found.

import { type Diagnostic, forEachDiagnostic, setDiagnostics } from "@codemirror/lint";
import { type Extension, Prec } from "@codemirror/state";
import { type Command, type EditorView, keymap, ViewPlugin } from "@codemirror/view";
import { create } from "zustand";
import { call } from "../backend/call";
import type { Review } from "../bindings/Review";
import type { TextChange } from "../bindings/TextChange";
import type { TextProblem } from "../bindings/TextProblem";
import { applyEdit } from "../editor";
import { onWorkspaceChange } from "../session/store";
import { problemText, t } from "../text/catalogue";
import { paragraph } from "./dom";
import { setSteps } from "./steps";

const NONE: TextProblem[] = [];

const useReviews = create<Partial<Record<string, { text: string; problems: TextProblem[] }>>>(() => ({}));
onWorkspaceChange(() => useReviews.setState({}, true));

export const useProblems = (path: string | undefined): TextProblem[] =>
  useReviews((reviews) => reviews[path ?? ""]?.problems ?? NONE);

/** Does nothing if the text has changed since the problem was found. */
export const applyFix = (path: string, fix: TextChange): Promise<boolean> => {
  const reviewed = useReviews.getState()[path]?.text;
  return applyEdit(path, (text) => Promise.resolve(text === reviewed ? [fix] : undefined));
};

function diagnostic(problem: TextProblem, canEdit: boolean): Diagnostic {
  const { from, to, severity, fix } = problem;
  const message = problemText(problem);
  const shown = { from, to, severity, message, renderMessage: () => paragraph(message) };
  if (!fix || !canEdit) return shown;
  const apply = (view: EditorView, start: number, end: number) => {
    // The problem moves with the text; one whose own text has changed is about to be reviewed again.
    if (end - start !== to - from) return;
    const changes = { from: fix.from + start - from, to: fix.to + start - from, insert: fix.insert };
    view.dispatch({ changes, userEvent: "input.fix" });
    view.focus();
  };
  return { ...shown, actions: [{ name: t("authoring-fix", { name: fix.insert }), apply }] };
}

/** A text that could not be reviewed must not look free of problems. */
async function review(path: string, text: string): Promise<Review> {
  const reply = await call("review_text", { path, text });
  if (reply.ok) return reply.value;
  const { message, help } = reply.problem;
  const start = { line: 1, column: 1, from: 0, to: 0 };
  return { problems: [{ severity: "warning", message, help, within: null, ...start }], steps: [] };
}

/** One request at a time, with no pause: keys typed meanwhile are covered by the next. */
const reviewer = (path: string) =>
  ViewPlugin.define((view) => {
    let phase: "idle" | "asking" | "gone" = "idle";
    const isGone = () => phase === "gone";
    async function catchUp() {
      if (phase !== "idle") return;
      phase = "asking";
      const { doc } = view.state;
      const text = doc.toString();
      const { problems, steps } = await review(path, text);
      if (isGone()) return;
      phase = "idle";
      if (view.state.doc !== doc) return catchUp();
      const diagnostics = problems.map((problem) => diagnostic(problem, !view.state.readOnly));
      view.dispatch(setDiagnostics(view.state, diagnostics), { effects: setSteps.of(steps) });
      useReviews.setState({ [path]: { text, problems } });
    }
    void catchUp();
    return {
      update: ({ docChanged }) => void (docChanged && catchUp()),
      destroy: () => void (phase = "gone"),
    };
  });

const fixOnThisLine: Command = (view) => {
  const line = view.state.doc.lineAt(view.state.selection.main.head);
  const fixes: (() => void)[] = [];
  forEachDiagnostic(view.state, ({ actions: [fix] = [] }, from, to) => {
    if (fix && from >= line.from && from <= line.to) fixes.push(() => fix.apply(view, from, to));
  });
  fixes[0]?.();
  return fixes.length > 0;
};

export const problems = (path: string): Extension => [
  reviewer(path),
  Prec.high(keymap.of([{ key: "Alt-Enter", run: fixOnThisLine }])),
];
