import "./assistance.css";

import type { Extension } from "@codemirror/state";
import { tooltips } from "@codemirror/view";
import { isFlow, isYaml, scenarioId } from "../common/paths";
import { completion } from "./completion";
import { hoverHelp } from "./hover";
import { problems } from "./problems";
import { stepControls } from "./steps";

/** What the editor knows about a scenario, a flow or a settings file. */
export const assistance = (path: string): Extension => [
  problems(path),
  // Inside the editor, they would be cut off at the edge of its pane.
  tooltips({ parent: document.body }),
  scenarioId(path) === undefined || !isYaml(path) ? [] : [stepControls(path), completion, hoverHelp],
  isFlow(path) ? [completion, hoverHelp] : [],
];
