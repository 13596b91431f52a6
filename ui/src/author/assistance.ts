import "./assistance.css";

import type { Extension } from "@codemirror/state";
import { tooltips } from "@codemirror/view";
import { scenarioId } from "../common/paths";
import { completion } from "./completion";
import { hoverHelp } from "./hover";
import { problems } from "./problems";
import { stepControls } from "./steps";

/** What the editor knows about a scenario or a settings file. */
export const assistance = (path: string): Extension => [
  problems(path),
  // Inside the editor, they would be cut off at the edge of its pane.
  tooltips({ parent: document.body }),
  scenarioId(path) === undefined ? [] : [stepControls(path), completion, hoverHelp],
];
