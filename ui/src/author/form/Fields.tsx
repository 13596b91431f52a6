import { Plus } from "lucide-react";
import type { StepField } from "../../bindings/StepField";
import { Field } from "../../common/Field";
import { Prose } from "../../common/Prose";
import { t } from "../../text/catalogue";
import { Lines } from "./Lines";
import { TextBox } from "./TextBox";
import { BLANK_LINE, docOf, type Entered, type FormValues, NOTHING, valueOf } from "./values";

interface Props {
  field: StepField;
  entered: Entered;
  error: string | undefined;
  onChange: (entered: Entered) => void;
}

function SingleField({ field, entered, error, onChange }: Props) {
  const { name, control, required, choices, example } = field;
  const doc = docOf(field);
  const isUnknown = control === "connection" && choices.length === 0;
  return (
    <Field
      label={name}
      note={required && t("authoring-required")}
      help={isUnknown ? `${doc} ${t("authoring-no-connections")}` : doc}
      error={error}
    >
      {(props) => (
        <TextBox
          {...props}
          placeholder={example[1] && t("authoring-such-as", { example: example[1] })}
          choices={choices}
          isLong={control === "longText"}
          takesNames={name !== "as"}
          value={entered.text}
          onChange={(text) => onChange({ ...entered, text })}
        />
      )}
    </Field>
  );
}

function Tables({ field, label, entered, onChange }: Omit<Props, "error"> & { label: string }) {
  const { tables } = entered;
  const isRows = field.control === "rows";
  const sameColumns = (tables.at(-1) ?? []).map(({ key }) => ({ ...BLANK_LINE, key }));
  return (
    <>
      {tables.map((lines, at) => (
        <div key={at} className="author-lines">
          {tables.length > 1 && <h4>{t("authoring-row", { number: at + 1 })}</h4>}
          <Lines
            field={field}
            label={isRows ? t("authoring-row", { number: at + 1 }) : label}
            lines={lines}
            onChange={(changed) =>
              onChange({ ...entered, tables: tables.map((old, row) => (row === at ? changed : old)) })
            }
          />
        </div>
      ))}
      {isRows && (
        <button
          type="button"
          className="quiet"
          onClick={() => onChange({ ...entered, tables: [...tables, sameColumns] })}
        >
          <Plus aria-hidden />
          {t("authoring-add-row")}
        </button>
      )}
    </>
  );
}

function CompoundField({ field, entered, error, onChange }: Props) {
  const label = field.name || t("authoring-names");
  const { control, required } = field;
  return (
    <div className="field" role="group" aria-label={label}>
      <div className="field-label">
        <b>{label}</b>
        {required && <span className="muted">{t("authoring-required")}</span>}
        {control === "pairsOrText" && (
          <label className="tick">
            <input
              type="checkbox"
              checked={entered.isText}
              onChange={({ target }) => onChange({ ...entered, isText: target.checked })}
            />
            {t("authoring-write-as-text")}
          </label>
        )}
      </div>
      {control === "group" ? (
        <div className="author-group">
          <Fields
            fields={field.fields}
            values={entered.group}
            onChange={(group) => onChange({ ...entered, group })}
          />
        </div>
      ) : entered.isText ? (
        <TextBox
          aria-label={label}
          isLong
          value={entered.text}
          onChange={(text) => onChange({ ...entered, text })}
        />
      ) : (
        <Tables {...{ field, label, entered, onChange }} />
      )}
      <p className={error ? "field-error" : "field-help"} role={error && "alert"}>
        <Prose>{error ?? docOf(field)}</Prose>
      </p>
    </div>
  );
}

interface FieldsProps {
  fields: StepField[];
  values: FormValues;
  errorOf?: (name: string) => string | undefined;
  onChange: (values: FormValues) => void;
}

export function Fields({ fields, values, errorOf, onChange }: FieldsProps) {
  const isFilled = (field: StepField) => valueOf(field, values[field.name]) !== undefined;
  return fields.map((field) => {
    const rival = fields.find(({ name, insteadOf }) => name === field.insteadOf || insteadOf === field.name);
    const isSingle = ["text", "bare", "connection", "longText"].includes(field.control);
    const Shown = isSingle ? SingleField : CompoundField;
    return (
      <fieldset key={field.name} role="presentation" disabled={rival && isFilled(rival) && !isFilled(field)}>
        <Shown
          field={field}
          entered={values[field.name] ?? NOTHING}
          error={errorOf?.(field.name)}
          onChange={(entered) => onChange({ ...values, [field.name]: entered })}
        />
      </fieldset>
    );
  });
}
