// The icons and words for kinds of system and their states.

import {
  BookUser,
  Box,
  CircleCheck,
  CircleDashed,
  CodeXml,
  Database,
  Folder,
  Globe,
  type LucideIcon,
  OctagonX,
  ShieldAlert,
  SquareTerminal,
} from "lucide-react";
import type { LabForm } from "../bindings/LabForm";
import type { LabKind } from "../bindings/LabKind";
import type { LabState } from "../bindings/LabState";
import type { LabSystem } from "../bindings/LabSystem";
import { say, t } from "../text/catalogue";

export const KIND_ICONS: Record<LabKind, LucideIcon> = {
  directory: BookUser,
  database: Database,
  rest: Globe,
  soap: CodeXml,
  folder: Folder,
  command: SquareTerminal,
};

export const STATES: Record<LabState, { tone: string; Icon: LucideIcon; word: string }> = {
  ready: { tone: "passed", Icon: CircleCheck, word: "lab-state-ready" },
  untested: { tone: "neutral", Icon: CircleDashed, word: "lab-state-untested" },
  failed: { tone: "setup", Icon: OctagonX, word: "lab-state-failed" },
  missing: { tone: "setup", Icon: OctagonX, word: "lab-state-missing" },
  unapproved: { tone: "setup", Icon: ShieldAlert, word: "lab-state-unapproved" },
  builtIn: { tone: "neutral", Icon: Box, word: "lab-state-built-in" },
};

export function titleOf({ id, label, isDefault, isDefined }: LabSystem, form: LabForm): string {
  if (label !== null) return label;
  if (id.kind === "directory" && id.name === "default" && (isDefault || !isDefined)) {
    return t("lab-default-directory");
  }
  return id.name || say(form.title);
}
