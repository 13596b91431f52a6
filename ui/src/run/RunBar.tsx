import "./run.css";

import { FileText } from "lucide-react";
import type { CheckedScenario } from "../bindings/CheckedScenario";
import type { Totals } from "../bindings/Totals";
import { type Standing, StatusIcon, toneOf } from "../common/status";
import { t } from "../text/catalogue";
import type { RunState } from "./state";

interface Props {
  state: RunState;
  scenarios: CheckedScenario[];
  onOpenReport: () => void;
}

/** The foot of the window: what is there to run, how far the run has got, and how it came out. */
export function RunBar({ state, scenarios, onOpenReport }: Props) {
  if (state.phase !== "idle") return <UnderWay state={state} />;
  if (state.summary) return <Outcome totals={state.summary.totals} onOpenReport={onOpenReport} />;
  return (
    <footer className="run-bar">
      <span className="muted">{t("app-ready", { count: scenarios.length })}</span>
      <Count
        standing="invalid"
        text="app-invalid-count"
        count={scenarios.filter(({ valid }) => !valid).length}
      />
    </footer>
  );
}

function UnderWay({ state: { phase, chosen, scenarios } }: { state: RunState }) {
  const done = chosen.filter((id) => scenarios.get(id)?.stage === "finished").length;
  const count = chosen.length;
  const running =
    count === 0 ? t("app-starting") : t("app-running", { number: Math.min(done + 1, count), count });
  const stopping = phase === "stopping" ? t("app-stopping") : t("app-abandoning");
  return (
    <footer className="run-bar">
      <StatusIcon standing="running" />
      <strong role="status">{phase === "running" ? running : stopping}</strong>
      <div className="spacer" />
      <progress value={done} max={count || 1} />
    </footer>
  );
}

function verdictOf({ scenarios, passed, failed, setupProblems, notRun }: Totals): [Standing, string] {
  if (failed > 0)
    return [
      setupProblems > 0 ? "SETUP_PROBLEM" : "FINDING",
      t("report-verdict-failed", { failed, scenarios }),
    ];
  if (passed > 0 && passed === scenarios && notRun === 0)
    return ["PASSED", t("report-verdict-passed", { scenarios })];
  return ["STOPPED", t("report-verdict-stopped")];
}

function Outcome({ totals, onOpenReport }: { totals: Totals; onOpenReport: () => void }) {
  const [standing, verdict] = verdictOf(totals);
  return (
    <footer className={`run-bar outcome ${toneOf(standing)}`}>
      <StatusIcon standing={standing} />
      <strong role="status" className="clipped">
        {verdict}
      </strong>
      <div className="spacer" />
      <Count standing="PASSED" text="app-passed-count" count={totals.passed} />
      <Count standing="FINDING" text="app-finding-count" count={totals.findings} />
      <Count standing="SETUP_PROBLEM" text="app-setup-count" count={totals.setupProblems} />
      <Count standing="STOPPED" text="app-stopped-count" count={totals.stopped} />
      <Count standing="idle" text="app-not-run-count" count={totals.notRun} />
      <button onClick={onOpenReport}>
        <FileText aria-hidden />
        {t("app-open-report")}
      </button>
    </footer>
  );
}

function Count({ standing, text, count }: { standing: Standing; text: string; count: number }) {
  if (count === 0) return null;
  return (
    <span className="count">
      <StatusIcon standing={standing} />
      {t(text, { count })}
    </span>
  );
}
