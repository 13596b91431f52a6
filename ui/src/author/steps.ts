// The gutter that numbers the steps of a scenario, and runs up to one.

import { type Extension, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { gutter, GutterMarker } from "@codemirror/view";
import { attempt } from "../backend/call";
import type { TextRange } from "../bindings/TextRange";
import { useActions } from "../commands/store";
import { scenarioId } from "../common/paths";
import { toast } from "../common/toasts";
import { runScenarios } from "../run";
import { t } from "../text/catalogue";
import { currentLanguage } from "../text/language";
import { element } from "./dom";

export const setSteps = StateEffect.define<TextRange[]>();

/** Runs up to the last step that starts on or before the line of `offset`. */
export async function runToStep(path: string, text: string, offset: number): Promise<void> {
  const id = scenarioId(path);
  // Asked afresh, as a step that was typed a moment ago changes the count.
  const review = await attempt("review_text", { path, text });
  if (!review || id === undefined) return;
  const lineEnd = `${text}\n`.indexOf("\n", offset);
  const upToStep = review.steps.findLastIndex(({ from }) => from <= lineEnd);
  const isPastTheSteps = /\n[^\s#-]/.test(text.slice(review.steps[upToStep]?.to, lineEnd));
  if (upToStep < 0 || isPastTheSteps) toast(t("authoring-cursor-in-step"), "info");
  else await runScenarios([id], { upToStep });
}

class RunMarker extends GutterMarker {
  private readonly language = currentLanguage();

  constructor(readonly number: number) {
    super();
  }

  eq(other: RunMarker) {
    return other.number === this.number && other.language === this.language;
  }

  toDOM() {
    const marker = element("span", "author-run", element("span", "", String(this.number)));
    marker.title = t("authoring-run-to-step", { number: this.number });
    return marker;
  }
}

const markers = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty as RangeSet<GutterMarker>,
  update(known, { effects, changes, newDoc }) {
    const steps = effects.find((effect) => effect.is(setSteps))?.value;
    if (!steps) return known.map(changes);
    const starts = steps.map(({ from }) => newDoc.lineAt(from).from);
    // Of several steps on one line, a click runs up to the last.
    const marks = starts.map((start, at) => new RunMarker(at + 1).range(start));
    return RangeSet.of(marks.filter(({ from }, at) => from !== starts[at + 1]));
  },
});

export const stepControls = (path: string): Extension => [
  markers,
  gutter({
    class: "author-gutter",
    markers: (view) => view.state.field(markers),
    domEventHandlers: {
      click(view, line, { target }) {
        const isOnMarker = target instanceof Element && target.closest(".author-run") !== null;
        if (isOnMarker && useActions.getState().runToStep)
          void runToStep(path, view.state.doc.toString(), line.from);
        return isOnMarker;
      },
    },
  }),
];
