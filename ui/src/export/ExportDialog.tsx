import { useEffect, useState } from "react";
import { call, type Reply } from "../backend/call";
import type { DetailsDraft } from "../bindings/DetailsDraft";
import type { ExportDetails } from "../bindings/ExportDetails";
import type { Locale } from "../bindings/Locale";
import type { Problem } from "../bindings/Problem";
import type { StoredRun } from "../bindings/StoredRun";
import { Field } from "../common/Field";
import { FormDialog } from "../common/FormDialog";
import { ProblemNotice } from "../common/Notice";
import { StatusIcon } from "../common/status";
import { moment } from "../run/shown";
import { verdictOf } from "../run/totals";
import { useSession } from "../session/store";
import { t } from "../text/catalogue";
import { currentLanguage } from "../text/language";
import { DetailsFields } from "./DetailsFields";
import { cancelExport, exportPdf, useExports } from "./store";

const KINDS = [
  ["summary", "export-summary", "export-summary-help"],
  ["detailed", "export-detailed", "export-detailed-help"],
] as const;

const LANGUAGES = [
  ["en", "language-english"],
  ["es", "language-spanish"],
] as const;

export function ExportDialog({ run }: { run: StoredRun }) {
  const native = useSession((session) => session.native);
  const [kind, setKind] = useState(useExports.getState().kind);
  const [locale, setLocale] = useState(currentLanguage);
  const [stored, setStored] = useState<Reply<ExportDetails>>();
  /** Only once something has been changed. */
  const [draft, setDraft] = useState<DetailsDraft>();
  const [problem, setProblem] = useState<Problem>();
  useEffect(() => void call("export_details", { run: run.id }).then(setStored), [run.id]);

  const submit = async () => {
    setProblem(undefined);
    if (draft) {
      const saved = await call("save_export_details", { run: run.id, draft });
      if (!saved.ok) {
        setProblem(saved.problem);
        return;
      }
      setStored(await call("export_details", { run: run.id }));
      setDraft(undefined);
    }
    if (useExports.getState().asked === run) setProblem(await exportPdf(run, kind, locale));
  };
  const verdict = verdictOf(run.totals, run.hasEnd);
  const shownProblem = problem ?? (stored?.ok === false ? stored.problem : undefined);
  return (
    <FormDialog
      title={t("export-pdf")}
      confirm={native ? t("export-save-as") : t("export-download")}
      isComplete
      onSubmit={submit}
      onClose={cancelExport}
    >
      <div className="export-run">
        <StatusIcon standing={verdict.standing} />
        <span>{verdict.text}</span>
        <span className="muted clipped">
          {[run.profile, moment(run.startedAt)].filter(Boolean).join(" · ")}
        </span>
      </div>
      <fieldset className="export-kinds" aria-label={t("export-kind")}>
        {KINDS.map(([value, label, help]) => (
          <label key={value}>
            <input
              type="radio"
              name="kind"
              checked={kind === value}
              data-autofocus={kind === value || undefined}
              onChange={() => setKind(value)}
            />
            <strong>{t(label)}</strong>
            <span className="muted">{t(help)}</span>
          </label>
        ))}
      </fieldset>
      <div className="export-fields">
        <Field label={t("export-language")}>
          {(control) => (
            <select {...control} value={locale} onChange={({ target }) => setLocale(target.value as Locale)}>
              {LANGUAGES.map(([value, label]) => (
                <option key={value} value={value} lang={value}>
                  {t(label)}
                </option>
              ))}
            </select>
          )}
        </Field>
      </div>
      <DetailsFields
        stored={stored?.ok ? stored.value : undefined}
        draft={draft}
        onChange={setDraft}
        onProblem={setProblem}
      />
      {shownProblem && <ProblemNotice problem={shownProblem} />}
    </FormDialog>
  );
}
