import { useId } from "react";
import type { LabForm } from "../bindings/LabForm";
import type { LabOverview } from "../bindings/LabOverview";
import type { SystemId } from "../bindings/SystemId";
import { Field } from "../common/Field";
import { Prose } from "../common/Prose";
import { say, sentence, t } from "../text/catalogue";
import { type Slot, updateDraft, useDraft } from "./drafts";
import { KIND_ICONS } from "./looks";
import { proposedId } from "./showing";

interface Props {
  lab: LabOverview;
  slot: Slot;
  id: SystemId;
  form: LabForm;
}

/** The kind and the name of a connection that is being added. */
export function NewIdentity({ lab, slot, id, form }: Props) {
  const group = useId();
  const { fault } = useDraft(slot);
  const choices = lab.forms.filter(({ canAdd }) => canAdd);
  const choose = ({ kind }: LabForm) =>
    updateDraft(slot, { id: proposedId(lab, kind), changes: {}, fault: undefined, test: undefined });
  return (
    <>
      <div className="field">
        <div className="lab-kinds" role="radiogroup" aria-label={t("lab-kind")}>
          {choices.map((choice) => {
            const Icon = KIND_ICONS[choice.kind];
            return (
              <label key={choice.kind}>
                <input type="radio" name={group} checked={choice === form} onChange={() => choose(choice)} />
                <span>
                  <Icon aria-hidden />
                  {say(choice.title)}
                </span>
              </label>
            );
          })}
        </div>
        <p className="field-help">
          <Prose>{say(form.about)}</Prose>
        </p>
      </div>
      {form.newName !== null && (
        <Field
          label={t("lab-name")}
          help={t(
            form.newName !== "" && id.name === form.newName ? "lab-first-directory-help" : "lab-name-help",
          )}
          error={fault?.field === "name" ? sentence(say(fault.message)) : undefined}
        >
          {(control) => (
            <input
              {...control}
              required
              spellCheck={false}
              autoComplete="off"
              value={id.name}
              onChange={(event) =>
                updateDraft(slot, { id: { ...id, name: event.target.value }, fault: undefined })
              }
            />
          )}
        </Field>
      )}
    </>
  );
}
