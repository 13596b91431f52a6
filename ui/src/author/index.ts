export type { EvidencePick } from "../bindings/EvidencePick";
export { addCheck } from "./addCheck";
export { assistance } from "./assistance";
export { AuthorDialogs } from "./AuthorDialogs";
export { applyFix, useProblems } from "./problems";
export type { TextProblem } from "../bindings/TextProblem";
