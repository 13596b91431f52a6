import { PlugZap } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import type { LabField } from "../bindings/LabField";
import type { LabForm } from "../bindings/LabForm";
import type { LabSystem } from "../bindings/LabSystem";
import type { SystemId } from "../bindings/SystemId";
import type { TestResult } from "../bindings/TestResult";
import { useCommand } from "../commands/store";
import { Notice } from "../common/Notice";
import { Prose } from "../common/Prose";
import { StatusIcon } from "../common/status";
import { useIsShown } from "../frame/view";
import { useSession } from "../session/store";
import { duration, say, sentence, t } from "../text/catalogue";
import { saveConnection } from "./actions";
import { reviewCertificate, testAndOffer } from "./certificateOffer";
import { dropDraft, editField, isEdited, type Slot, useDraft } from "./drafts";
import { FieldGroup } from "./FieldGroup";
import { FormField, isFilled, shownText } from "./FormField";

interface Props {
  slot: Slot;
  id: SystemId;
  form: LabForm;
  /** Absent for a new one. */
  system?: LabSystem;
  file: string;
  hasKeychain: boolean;
  /** Beside the fields. */
  aside: ReactNode;
  /** Above the fields. */
  children: ReactNode;
}

const GROUP_TITLES = { encryption: "lab-encryption", proxy: "lab-proxy", more: "lab-more-settings" };

const groupOf = ({ group, advanced }: LabField) => group ?? (advanced ? "more" : null);

function Outcome({ test, isSaved, actions }: { test: TestResult; isSaved: boolean; actions: ReactNode }) {
  const { failure, worked, millis } = test;
  const success = t(isSaved ? "lab-test-worked" : "lab-test-worked-unsaved", { time: duration(millis) });
  return (
    <Notice
      tone={failure ? "problem" : "success"}
      title={failure ? t("lab-test-failed") : success}
      actions={actions}
    >
      {[...worked, ...(failure ? [failure.message] : [])].map((message, at) => (
        <p key={at}>
          <Prose>{sentence(say(message))}</Prose>
        </p>
      ))}
    </Notice>
  );
}

export function ConnectionForm({ slot, id, form, system, file, hasKeychain, aside, children }: Props) {
  const ref = useRef<HTMLFormElement>(null);
  const inControl = useSession((session) => session.inControl);
  const draft = useDraft(slot);
  const { changes, busy } = draft;
  const isSaved = system?.isDefined === true && !isEdited(draft);
  const canSave = inControl && !isSaved && busy !== "testing";
  const isShown = useIsShown("lab");
  useCommand("save", () => saveConnection(slot, id, file), isShown && canSave);
  const test = draft.test ?? (isSaved ? system.test : null);
  const savedFault = system?.isDefined && !((system.fault?.field ?? "") in changes) ? system.fault : null;
  const fault = draft.fault ?? (draft.test ? null : savedFault);
  useEffect(() => {
    if (draft.fault) ref.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, [draft.fault]);

  const textOf = (field: LabField) => shownText(field, system?.values[field.key], changes[field.key]);
  const fields = form.fields.filter(
    ({ when }) =>
      !when || form.fields.some((other) => other.key === when[0] && when[1].includes(textOf(other))),
  );
  const isAtField = fault?.field === "name" ? !system : fields.some(({ key }) => key === fault?.field);
  const draw = (field: LabField) => (
    <FormField
      key={`${id.kind}.${field.key}`}
      field={field}
      saved={system?.values[field.key]}
      typed={changes[field.key]}
      error={fault?.field === field.key ? sentence(say(fault.message)) : undefined}
      hasKeychain={hasKeychain}
      onChange={(value) => editField(slot, field.key, value)}
    />
  );
  const drawGroup = ([group, title]: [string, string]) => {
    const members = fields.filter((field) => groupOf(field) === group);
    const filled = members.filter((field) => isFilled(field, system?.values[field.key], changes[field.key]));
    const wanted =
      members.find(({ key }) => key === fault?.field) ?? members.find(({ key }) => key in changes);
    return (
      members.length > 0 && (
        <FieldGroup
          key={`${id.kind}.${group}`}
          title={t(title)}
          filled={filled.map(({ label }) => say(label))}
          hasCaution={filled.some(({ caution }) => caution)}
          wanted={wanted && `${wanted.key} ${fault?.message.key ?? ""}`}
          className={group === "more" ? "lab-advanced" : "lab-grouped"}
        >
          {members.map(draw)}
        </FieldGroup>
      )
    );
  };
  const offer = test?.offer;
  const review = offer && (
    <button type="button" disabled={!inControl} onClick={() => void reviewCertificate(slot, id, offer)}>
      {t("trust-offer-show")}
    </button>
  );

  return (
    <form
      ref={ref}
      className="lab-form"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        void saveConnection(slot, id, file);
      }}
    >
      <div className="lab-body">
        <fieldset className="lab-fields" disabled={!inControl}>
          {system?.isDefined === false && system.fault && <Notice>{say(system.fault.message)}</Notice>}
          {children}
          {fields.filter((field) => groupOf(field) === null).map(draw)}
          <div className="lab-groups">{Object.entries(GROUP_TITLES).map(drawGroup)}</div>
        </fieldset>
        {aside}
      </div>
      <footer>
        {fault && !isAtField && <Notice tone="problem">{sentence(say(fault.message))}</Notice>}
        {test && busy !== "testing" && <Outcome test={test} isSaved={isSaved} actions={review} />}
        <div className="lab-buttons">
          <button
            type="button"
            disabled={!inControl}
            aria-busy={busy === "testing"}
            onClick={() => void testAndOffer(slot, id)}
          >
            {busy === "testing" ? <StatusIcon standing="running" /> : <PlugZap aria-hidden />}
            {t("lab-test")}
          </button>
          <button type="submit" className="primary" disabled={!canSave}>
            {t("app-save")}
          </button>
          <span className="muted clipped spacer" role="status">
            {busy === "testing" ? t("lab-testing") : draft.wasJustSaved && t("lab-saved", { file })}
          </span>
          {isEdited(draft) && (
            <button
              type="button"
              className="quiet"
              disabled={busy !== undefined}
              onClick={() => dropDraft(slot)}
            >
              {t("lab-discard")}
            </button>
          )}
        </div>
      </footer>
    </form>
  );
}
