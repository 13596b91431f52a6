import type { Diagnostic } from "../bindings/Diagnostic";
import { Notice, problemText } from "../common/Notice";
import { say } from "../text/catalogue";

export function LoadProblem({ file, problem }: { file: string; problem: Diagnostic }) {
  const { severity, line, column, within, excerpt } = problem;
  return (
    <div className={`load-problem ${severity === "error" ? "setup" : "neutral"}`}>
      <Notice isProblem={severity === "error"}>{problemText(problem)}</Notice>
      <code className="muted">
        {file}:{line}:{column}
        {within && `, ${say(within)}`}
      </code>
      {Object.values(excerpt).some(Boolean) && (
        <pre>
          <i>{line}</i>
          {excerpt.before}
          <mark>{excerpt.marked}</mark>
          {excerpt.after}
        </pre>
      )}
    </div>
  );
}
