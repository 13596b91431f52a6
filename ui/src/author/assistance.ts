import type { Extension } from "@codemirror/state";
import "./assistance.css";
import { scenarioId } from "./paths";
import { problems } from "./problems";
import { stepControls } from "./steps";

/** What the editor knows about a scenario or a settings file. */
export const assistance = (path: string): Extension => [
  problems(path),
  scenarioId(path) === undefined ? [] : [stepControls(path)],
];
