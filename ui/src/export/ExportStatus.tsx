// How the export is going, in a corner, so that work goes on beside it.

import { ExternalLink } from "lucide-react";
import { attempt } from "../backend/call";
import { Notice, ProblemNotice } from "../common/Notice";
import { Prose } from "../common/Prose";
import { StatusIcon } from "../common/status";
import { say, sentence, t } from "../text/catalogue";
import { askToExport, cancelExport, dismissExport, type Job } from "./store";

function Working({ done, total }: { done: number; total: number }) {
  const percent = Math.floor((100 * done) / Math.max(total, 1));
  return (
    <div className="notice neutral export-working">
      <StatusIcon standing="running" />
      <div className="notice-text">
        <p>
          <strong>{t("export-working")}</strong>
          <span className="muted" aria-hidden>
            {t("export-percent", { percent })}
          </span>
        </p>
        <div role="progressbar" aria-label={t("export-working")} aria-valuenow={percent}>
          <span style={{ width: `${percent}%` }} />
        </div>
      </div>
      <button type="button" onClick={cancelExport}>
        {t("app-cancel")}
      </button>
    </div>
  );
}

export function ExportStatus({ job }: { job: Job }) {
  if (job.stage === "starting") return null;
  if (job.stage === "working") return <Working {...job.progress} />;
  if (job.stage === "failed") {
    const again = (
      <button type="button" onClick={() => askToExport(job.run)}>
        {t("app-try-again")}
      </button>
    );
    return (
      <ProblemNotice
        problem={job.problem}
        title={t("export-failed")}
        actions={again}
        onDismiss={dismissExport}
      />
    );
  }
  const { name, path, warnings } = job;
  const open = (
    <button type="button" onClick={() => void attempt("open_export")}>
      <ExternalLink aria-hidden />
      {t("export-open")}
    </button>
  );
  return (
    <Notice
      tone={warnings.length > 0 ? "warning" : "success"}
      title={path === undefined ? t("export-downloaded") : t("export-saved")}
      actions={path !== undefined && open}
      onDismiss={dismissExport}
    >
      <p>{path ?? name}</p>
      {warnings.map((warning, at) => (
        <p key={at} className="export-warning">
          <Prose>{sentence(say(warning))}</Prose>
        </p>
      ))}
    </Notice>
  );
}
