// The client, project, author and logo that the first page will show.

import { ImagePlus, X } from "lucide-react";
import { useRef } from "react";
import type { DetailsDraft } from "../bindings/DetailsDraft";
import type { ExportDetails } from "../bindings/ExportDetails";
import type { Problem } from "../bindings/Problem";
import { base64Of } from "../common/files";
import { Field } from "../common/Field";
import { IconButton } from "../common/IconButton";
import { Notice } from "../common/Notice";
import { Prose } from "../common/Prose";
import { say, sentence, t } from "../text/catalogue";

const TEXTS = [
  ["client", "report-client"],
  ["project", "report-project"],
  ["author", "report-author"],
] as const;

interface Props {
  /** `undefined` until they have been read. */
  stored: ExportDetails | undefined;
  draft: DetailsDraft | undefined;
  onChange: (draft: DetailsDraft) => void;
  onProblem: (problem: Problem) => void;
}

function draftOf(stored: ExportDetails | undefined): DetailsDraft {
  const { client, project, author } = stored?.details ?? {};
  return { client: client ?? "", project: project ?? "", author: author ?? "", logo: { kind: "keep" } };
}

export function DetailsFields({ stored, draft, onChange, onProblem }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const shown = draft ?? draftOf(stored);
  const kept = shown.logo.kind === "keep" ? stored?.details.logo : undefined;
  const logo = shown.logo.kind === "replace" ? shown.logo.name : kept;
  const pick = async (file: File | undefined) => {
    if (!file) return;
    const [name, base64] = [file.name, await base64Of(file)];
    if (base64 === undefined) onProblem({ message: { key: "tree-cannot-read", args: { name } }, help: null });
    else onChange({ ...shown, logo: { kind: "replace", name, base64 } });
  };
  const profile = stored?.profile;
  return (
    <fieldset className="export-fields export-details" aria-label={t("export-details")} disabled={!profile}>
      {TEXTS.map(([name, label]) => (
        <Field key={name} label={t(label)}>
          {(control) => (
            <input
              {...control}
              value={shown[name]}
              placeholder={t("export-optional")}
              autoComplete="off"
              onChange={({ target }) => onChange({ ...shown, [name]: target.value })}
            />
          )}
        </Field>
      ))}
      <Field label={t("export-logo")}>
        {(control) => (
          <div className="export-logo">
            <button {...control} type="button" onClick={() => picker.current?.click()}>
              <ImagePlus aria-hidden />
              {logo ? t("export-change-logo") : t("export-choose-logo")}
            </button>
            <span className={logo ? "clipped" : "clipped muted"} title={logo ?? undefined}>
              {logo ?? t("export-logo-formats")}
            </span>
            {logo && (
              <IconButton
                Icon={X}
                label={t("export-remove-logo")}
                onClick={() => onChange({ ...shown, logo: { kind: "remove" } })}
              />
            )}
            <input
              ref={picker}
              type="file"
              accept=".png,.jpg,.jpeg,.svg"
              hidden
              onChange={({ target }) => void pick(target.files?.[0]).then(() => (target.value = ""))}
            />
          </div>
        )}
      </Field>
      <p className="field-help">
        {stored && (
          <Prose>{profile ? t("export-details-help", { profile }) : sentence(t("export-no-profile"))}</Prose>
        )}
      </p>
      {!draft &&
        stored?.warnings.map((warning, at) => (
          <Notice key={at} tone="warning">
            {sentence(say(warning))}
          </Notice>
        ))}
    </fieldset>
  );
}
