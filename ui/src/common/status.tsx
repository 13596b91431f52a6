import {
  Circle,
  CircleCheck,
  CircleDashed,
  CircleMinus,
  CircleStop,
  ClipboardCheck,
  LoaderCircle,
  type LucideIcon,
  OctagonX,
  TriangleAlert,
} from "lucide-react";
import type { Status } from "../bindings/Status";
import { t } from "../text/catalogue";

/** An outcome, or where a scenario stands before it has one. */
export type Standing = Status | "idle" | "queued" | "running" | "invalid";

const LOOKS: Record<Standing, { tone: string; Icon: LucideIcon; word: string }> = {
  PASSED: { tone: "passed", Icon: CircleCheck, word: "status-passed" },
  PASSED_MANUAL: { tone: "neutral", Icon: ClipboardCheck, word: "status-passed-manual" },
  NOT_APPLICABLE: { tone: "neutral", Icon: CircleMinus, word: "status-not-applicable" },
  SKIPPED: { tone: "neutral", Icon: CircleMinus, word: "status-skipped" },
  FINDING: { tone: "finding", Icon: TriangleAlert, word: "status-finding" },
  SETUP_PROBLEM: { tone: "setup", Icon: OctagonX, word: "status-setup-problem" },
  STOPPED: { tone: "stopped", Icon: CircleStop, word: "status-stopped" },
  idle: { tone: "neutral faint", Icon: Circle, word: "app-status-idle" },
  queued: { tone: "neutral", Icon: CircleDashed, word: "app-status-queued" },
  running: { tone: "running", Icon: LoaderCircle, word: "app-status-running" },
  invalid: { tone: "setup", Icon: OctagonX, word: "app-status-invalid" },
};

const SHORT_WORDS: Partial<Record<Standing, string>> = {
  SETUP_PROBLEM: "app-status-setup-short",
  PASSED_MANUAL: "app-status-manual-short",
};

/** The class that sets `--tone` and `--tint`. */
export const toneOf = (standing: Standing) => LOOKS[standing].tone;

export const wordFor = (standing: Standing) => t(LOOKS[standing].word);

export function StatusIcon({ standing }: { standing: Standing }) {
  const { Icon, tone } = LOOKS[standing];
  return <Icon className={`status-icon ${tone}`} aria-hidden />;
}

/** For the end of a row, where a long word would crowd out the name. */
export function StatusWord({ standing }: { standing: Standing }) {
  const whole = wordFor(standing);
  const word = t(SHORT_WORDS[standing] ?? LOOKS[standing].word);
  return (
    <span className={`status-word ${toneOf(standing)}`} title={word === whole ? undefined : whole}>
      {word}
    </span>
  );
}
