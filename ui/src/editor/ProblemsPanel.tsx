import "./problems.css";

import { ChevronDown, ChevronRight, CircleCheck, OctagonX, TriangleAlert } from "lucide-react";
import { type KeyboardEvent, useState } from "react";
import { applyFix, type TextProblem, useProblems } from "../author";
import type { Diagnostic } from "../bindings/Diagnostic";
import type { Severity } from "../bindings/Severity";
import { scenarioId } from "../common/paths";
import { Prose } from "../common/Prose";
import { togglePanel, useView } from "../frame/view";
import { useSession } from "../session/store";
import { problemText, say, sentence, t } from "../text/catalogue";
import { useActiveTab } from "./store";
import { openFile } from "./tabs";

const PAGE = 100;

interface Row {
  path: string;
  problem: Omit<Diagnostic, "excerpt"> & Pick<TextProblem, "fix">;
}

function SeverityIcon({ severity, label }: { severity: Severity; label?: string }) {
  const [Icon, tone] = severity === "error" ? [OctagonX, "setup"] : [TriangleAlert, "finding"];
  return <Icon className={`status-icon ${tone}`} role="img" aria-label={label} aria-hidden={!label} />;
}

function Count({ severity, children }: { severity: Severity; children: string }) {
  return (
    <span className="problems-count">
      <SeverityIcon severity={severity} />
      <span className="clipped">{children}</span>
    </span>
  );
}

function ProblemRow({
  path,
  problem,
  isElsewhere,
  isFirst,
}: Row & { isElsewhere: boolean; isFirst: boolean }) {
  const { severity, within, line, column, fix } = problem;
  const inControl = useSession((session) => session.inControl);
  const where = t("editor-line", { line });
  const place = isElsewhere ? `${scenarioId(path) ?? path}, ${where}` : where;
  return (
    <li>
      <button
        type="button"
        className="problem-row"
        title={within ? sentence(say(within)) : undefined}
        tabIndex={isFirst ? 0 : -1}
        onClick={() => void openFile(path, { line, column })}
      >
        <SeverityIcon
          severity={severity}
          label={severity === "error" ? t("editor-error") : t("editor-warning")}
        />
        <span className="problem-text">
          <Prose>{problemText(problem)}</Prose>
        </span>{" "}
        <span className="muted problem-place">{place}</span>
      </button>
      {fix && inControl && (
        <button
          type="button"
          className="link problem-fix"
          tabIndex={-1}
          onClick={() => void applyFix(path, fix)}
        >
          {t("authoring-fix", { name: fix.insert })}
        </button>
      )}
    </li>
  );
}

function walk(event: KeyboardEvent<HTMLElement>) {
  const rows = [...event.currentTarget.querySelectorAll("button")];
  const at = rows.findIndex((row) => row === event.target);
  const moves: Partial<Record<string, number>> = {
    ArrowUp: at - 1,
    ArrowDown: at + 1,
    Home: 0,
    End: rows.length - 1,
  };
  const to = moves[event.key];
  if (to === undefined) return;
  event.preventDefault();
  rows[to]?.focus();
}

function ProblemList({ rows, openPath }: { rows: Row[]; openPath: string | undefined }) {
  const [most, setMost] = useState(PAGE);
  if (rows.length === 0) {
    return (
      <p className="muted problems-none">
        <CircleCheck aria-hidden />
        {t("editor-no-problems")} {t("editor-no-problems-hint")}
      </p>
    );
  }
  return (
    <ul className="problems-list" onKeyDown={walk}>
      {rows.slice(0, most).map((row, at) => (
        <ProblemRow key={at} {...row} isElsewhere={row.path !== openPath} isFirst={at === 0} />
      ))}
      {rows.length > most && (
        <li>
          <button type="button" className="quiet" onClick={() => setMost(most + PAGE)}>
            {t("editor-show-more", { count: rows.length - most })}
          </button>
        </li>
      )}
    </ul>
  );
}

/** Every problem of the open text, then the first error of each other file as it is on disk. */
export function ProblemsPanel() {
  const tab = useActiveTab();
  const openPath = tab?.buffer && tab.path;
  const problems = useProblems(openPath);
  const files = useSession(({ overview }) => overview?.files);
  const isCollapsed = useView(({ collapsed }) => collapsed.problems === true);

  const here = openPath === undefined ? [] : problems.map((problem) => ({ path: openPath, problem }));
  const elsewhere = (files ?? []).flatMap(({ path, firstError }) =>
    firstError && path !== openPath ? [{ path, problem: firstError }] : [],
  );
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const warnings = problems.length - errors;
  const count = elsewhere.length;
  const Chevron = isCollapsed ? ChevronRight : ChevronDown;
  return (
    <>
      <button
        type="button"
        className="problems-header"
        aria-expanded={!isCollapsed}
        onClick={() => togglePanel("problems")}
      >
        <Chevron className="muted" aria-hidden />
        {t("app-pane-problems")}{" "}
        {errors > 0 && <Count severity="error">{t("editor-errors", { count: errors })}</Count>}{" "}
        {warnings > 0 && <Count severity="warning">{t("editor-warnings", { count: warnings })}</Count>}{" "}
        {count > 0 && (
          <Count severity="error">
            {openPath
              ? t("editor-other-files-with-errors", { count })
              : t("editor-files-with-errors", { count })}
          </Count>
        )}
      </button>
      {!isCollapsed && <ProblemList rows={[...here, ...elsewhere]} openPath={openPath} />}
    </>
  );
}
