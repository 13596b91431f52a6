import "./form.css";

import { ChevronLeft } from "lucide-react";
import { useEffect, useMemo, useState } from "react";
import { flushSync } from "react-dom";
import { call, type Reply } from "../../backend/call";
import type { DraftProblem } from "../../bindings/DraftProblem";
import type { NewStep } from "../../bindings/NewStep";
import type { StepChoices } from "../../bindings/StepChoices";
import type { StepDraft } from "../../bindings/StepDraft";
import type { StepForm } from "../../bindings/StepForm";
import { Dialog } from "../../common/Dialog";
import { Notice, ProblemNotice } from "../../common/Notice";
import { applyEdit, openFile } from "../../editor";
import { problemText, say, t } from "../../text/catalogue";
import { Fields } from "./Fields";
import { PlacePicker } from "./PlacePicker";
import { StepList } from "./StepList";
import { Names } from "./TextBox";
import { paramsOf, startingValues } from "./values";

/** The scenario as it was when the dialog opened. */
export interface Target {
  path: string;
  text: string;
  choices: StepChoices;
}

interface Props {
  target: Target;
  onClose: () => void;
}

export function AddStep({ target, onClose }: Props) {
  const [form, setForm] = useState<StepForm>();
  if (!form) return <StepList forms={target.choices.forms} onPick={setForm} onClose={onClose} />;
  return <StepDialog {...{ target, form, onClose }} onBack={() => setForm(undefined)} />;
}

const isError = ({ severity }: DraftProblem) => severity === "error";

/** The draft of the latest step to have been answered. */
function useDraft(text: string, step: NewStep) {
  const [reply, setReply] = useState<Reply<StepDraft>>();
  useEffect(() => {
    let isCurrent = true;
    void call("draft_step", { text, step }).then((answer) => isCurrent && setReply(answer));
    return () => void (isCurrent = false);
  }, [text, step]);
  return [reply, setReply] as const;
}

function StepDialog({ target, form, onBack, onClose }: Props & { form: StepForm; onBack: () => void }) {
  const { path, text, choices } = target;
  const [values, setValues] = useState(() => startingValues(form.fields));
  const [place, setPlace] = useState(
    choices.place.inCleanup && !form.inCleanup
      ? { inCleanup: false, index: choices.steps.length }
      : choices.place,
  );
  const [wasRefused, setRefused] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const { fields } = form;
  const step = useMemo(
    () => ({ name: form.name, params: paramsOf(fields, values), place }),
    [form, fields, values, place],
  );
  const [reply, setReply] = useDraft(text, step);
  const draft = reply?.ok ? reply.value : undefined;
  const refusal = reply?.ok ? reply.value.refusal : reply?.problem;

  // What is missing is no fault until the user says that the form is done.
  const problems = (draft?.problems ?? []).filter(
    ({ field }) => wasRefused || step.params.some(([name]) => name === field),
  );
  const isBesideField = (problem: DraftProblem) =>
    isError(problem) && fields.some(({ name }) => name === problem.field);
  const errorOf = (name: string) => {
    const own = problems.filter((problem) => isBesideField(problem) && problem.field === name);
    return own.length > 0 ? own.map(problemText).join(" · ") : undefined;
  };

  const insert = async (despiteErrors: boolean) => {
    setBusy(true);
    const isAdded = await applyEdit(path, async (current) => {
      const fresh = await call("draft_step", { text: current, step });
      setReply(fresh);
      const isFit = fresh.ok && (despiteErrors || !fresh.value.problems.some(isError));
      return isFit && fresh.value.change ? [fresh.value.change] : undefined;
    });
    setBusy(false);
    setRefused(!isAdded);
    if (!isAdded) return;
    flushSync(onClose);
    await openFile(path);
  };

  const isBlocked = isBusy || Boolean(refusal);
  return (
    <Dialog
      title={t("authoring-add-named", { name: form.name })}
      className="author-form"
      onSubmit={() => insert(false)}
      onClose={onClose}
      footer={
        <>
          <button type="button" className="quiet" onClick={onBack}>
            <ChevronLeft aria-hidden />
            {t("authoring-other-step")}
          </button>
          <span className="spacer" />
          <button type="button" onClick={onClose}>
            {t("app-cancel")}
          </button>
          {wasRefused && problems.some(isError) && (
            <button type="button" disabled={isBlocked} onClick={() => void insert(true)}>
              {t("authoring-add-anyway")}
            </button>
          )}
          <button type="submit" className="primary" disabled={isBlocked}>
            {t("authoring-add")}
          </button>
        </>
      }
    >
      <div className="author-fields">
        <p className="muted">{say(form.summary)}</p>
        <Names value={choices.names.filter(({ afterSteps }) => place.inCleanup || afterSteps <= place.index)}>
          <Fields {...{ fields, values, errorOf }} onChange={setValues} />
        </Names>
      </div>
      <aside className="author-preview">
        <h4>{t("authoring-where")}</h4>
        <PlacePicker {...{ choices, place }} offersCleanup={form.inCleanup} onChange={setPlace} />
        <h4>{t("authoring-preview")}</h4>
        {draft && <pre aria-label={t("authoring-preview")}>{draft.yaml}</pre>}
        {refusal && <ProblemNotice problem={refusal} />}
        {problems
          .filter((problem) => wasRefused || !isBesideField(problem))
          .map((problem, at) => (
            <Notice key={at} tone={isError(problem) ? "problem" : "warning"}>
              {problemText(problem)}
            </Notice>
          ))}
      </aside>
    </Dialog>
  );
}
