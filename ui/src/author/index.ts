import type { Evidence } from "../bindings/Evidence";
import type { JsonValue } from "../bindings/serde_json/JsonValue";

export type { TextProblem } from "../bindings/TextProblem";
export { assistance } from "./assistance";
export { AuthorDialogs } from "./AuthorDialogs";
export { useProblems } from "./problems";

export type EvidencePick =
  | { kind: "attribute"; name: string; values: string[] }
  | { kind: "column"; name: string; row: number; value: JsonValue }
  | { kind: "status"; value: number }
  | { kind: "json"; path: (string | number)[]; value: JsonValue }
  | { kind: "exitCode"; value: number };

export const addCheck: (
  scenario: string,
  stepIndex: number,
  evidence: Evidence,
  pick: EvidencePick,
) => Promise<void> = () => Promise.resolve();
