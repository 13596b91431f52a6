// A manual step's instructions, and the form in which the tester records how it came out.

import { Check, X } from "lucide-react";
import { createContext, use, useState } from "react";
import { call } from "../../backend/call";
import type { StepResult } from "../../bindings/StepResult";
import { Field } from "../../common/Field";
import { useSession } from "../../session/store";
import { problemText, t } from "../../text/catalogue";
import { moment } from "../shown";

/** The result that is shown, once its run has ended. */
export const Recording = createContext<{ run: string; scenario: string } | undefined>(undefined);

export const isManualCheck = ({ type, status, manual }: StepResult): boolean =>
  Boolean(manual) || (type === "manual" && status === "PASSED_MANUAL");

interface Props {
  step: StepResult;
  /** Its position in `steps`, then in each list of `children`. */
  place: number[];
}

export function ManualCheck({ step: { resolvedParams, manual }, place }: Props) {
  const result = use(Recording);
  const inControl = useSession((session) => session.inControl);
  const [comment, setComment] = useState(manual?.comment ?? "");
  const [isChanging, setChanging] = useState(false);
  const [error, setError] = useState<string>();
  const record = async (passed: boolean) => {
    if (!result) return;
    const reply = await call("record_manual_check", { entry: { ...result, step: place, passed, comment } });
    setError(reply.ok ? undefined : problemText(reply.problem));
    setChanging(!reply.ok);
  };
  const lines = [resolvedParams.instructions].flat().filter((line) => typeof line === "string");
  return (
    <div className="manual-check">
      <ul>
        {lines.map((line, at) => (
          <li key={at}>{line}</li>
        ))}
      </ul>
      {manual && (
        <p className="muted">{t("manual-recorded", { by: manual.by ?? "?", time: moment(manual.at) })}</p>
      )}
      {!result && <p className="muted">{t("manual-after-run")}</p>}
      {result && manual && !isChanging && (
        <button type="button" className="link" disabled={!inControl} onClick={() => setChanging(true)}>
          {t("manual-change")}
        </button>
      )}
      {result && (!manual || isChanging) && (
        <>
          <Field label={t("manual-comment")} help={t("manual-comment-help")} error={error}>
            {(control) => (
              <textarea
                {...control}
                rows={2}
                value={comment}
                onChange={({ target }) => setComment(target.value)}
              />
            )}
          </Field>
          <div className="manual-buttons">
            <button type="button" disabled={!inControl} onClick={() => void record(true)}>
              <Check aria-hidden />
              {t("manual-record-pass")}
            </button>
            <button type="button" disabled={!inControl} onClick={() => void record(false)}>
              <X aria-hidden />
              {t("manual-record-fail")}
            </button>
          </div>
        </>
      )}
    </div>
  );
}
