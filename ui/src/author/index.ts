import type { Extension } from "@codemirror/state";
import type { Evidence } from "../bindings/Evidence";
import type { Message } from "../bindings/Message";
import type { JsonValue } from "../bindings/serde_json/JsonValue";
import type { Severity } from "../bindings/Severity";

export interface TextProblem {
  severity: Severity;
  message: Message;
  help: Message | null;
  within: Message | null;
  line: number;
  column: number;
  from: number;
  to: number;
}

export type EvidencePick =
  | { kind: "attribute"; name: string; values: string[] }
  | { kind: "column"; name: string; row: number; value: JsonValue }
  | { kind: "status"; value: number }
  | { kind: "json"; path: (string | number)[]; value: JsonValue }
  | { kind: "exitCode"; value: number };

export const assistance: (path: string) => Extension = () => [];
export const useProblems: (path: string | undefined) => TextProblem[] = () => [];
export const AuthorDialogs = () => null;
export const addCheck: (
  scenario: string,
  stepIndex: number,
  evidence: Evidence,
  pick: EvidencePick,
) => Promise<void> = () => Promise.resolve();
