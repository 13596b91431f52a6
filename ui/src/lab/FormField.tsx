import { TriangleAlert } from "lucide-react";
import { attempt } from "../backend/call";
import type { LabField } from "../bindings/LabField";
import type { LabValue } from "../bindings/LabValue";
import { type ControlProps, Field } from "../common/Field";
import { useSession } from "../session/store";
import { say, t } from "../text/catalogue";

type Typed = string | null | undefined;

interface Props {
  field: LabField;
  saved?: LabValue;
  typed: Typed;
  error?: string;
  hasKeychain: boolean;
  /** `undefined` once the field is back at its saved value. */
  onChange: (value: Typed) => void;
}

export function shownText(field: LabField, saved: LabValue | undefined, typed?: Typed): string {
  const isPicked = field.control === "choice" || field.control === "switch";
  const text = typed ?? saved?.text ?? "";
  return text === "" && isPicked ? (field.default ?? "") : text;
}

/** Whether it holds anything but its default. */
export function isFilled(field: LabField, saved: LabValue | undefined, typed: Typed): boolean {
  if (field.control === "secret" && typed === undefined) return saved?.isSet === true;
  return !["", field.default].includes(shownText(field, saved, typed));
}

function helpFor({ field, saved, typed, hasKeychain }: Props): string | undefined {
  if (field.control === "secret") {
    if (typed === null) return t("lab-password-goes");
    if (typed !== undefined || !(saved?.isStored || saved?.locked)) {
      return t(hasKeychain ? "lab-goes-to-keychain" : "lab-goes-to-file");
    }
  }
  const notes = saved && saved.notes.length > 0 ? saved.notes : field.help ? [field.help] : [];
  return notes.map(say).join(" ") || undefined;
}

function Control({ field, saved, typed, onChange, control }: Props & { control: ControlProps }) {
  const isNative = useSession(({ native }) => native);
  const text = shownText(field, saved, typed);
  const change = (value: string) => onChange(value === shownText(field, saved) ? undefined : value);
  if (field.control === "switch") {
    return (
      <input
        {...control}
        type="checkbox"
        disabled={saved?.locked}
        checked={text === "true"}
        onChange={(event) => change(String(event.target.checked))}
      />
    );
  }
  if (field.control === "choice") {
    return (
      <select
        {...control}
        disabled={saved?.locked}
        value={text}
        onChange={(event) => change(event.target.value)}
      >
        {field.choices.map(([value, label]) => (
          <option key={value} value={value}>
            {say(label)}
          </option>
        ))}
        {field.choices.every(([value]) => value !== text) && <option>{text}</option>}
      </select>
    );
  }
  const isStored = saved?.isStored === true && typed !== null;
  const browse = async () => {
    const path = await attempt(field.control === "file" ? "choose_lab_file" : "choose_lab_folder");
    if (path) change(path);
  };
  return (
    <div className="lab-control">
      <input
        {...control}
        type={field.control === "secret" ? "password" : "text"}
        autoComplete={field.control === "secret" ? "new-password" : "off"}
        autoCapitalize="off"
        autoCorrect="off"
        spellCheck={false}
        required={field.required && !isStored}
        readOnly={saved?.locked}
        placeholder={isStored ? "••••••••••" : (field.example ?? field.default ?? undefined)}
        value={text}
        onChange={(event) => change(event.target.value)}
      />
      {["folder", "file"].includes(field.control) && isNative && !saved?.locked && (
        <button type="button" onClick={() => void browse()}>
          {t("app-browse")}
        </button>
      )}
      {field.control === "secret" && saved?.isSet && !saved.locked && !field.required && (
        <button type="button" onClick={() => onChange(typed === null ? undefined : null)}>
          {t(typed === null ? "lab-keep-password" : "lab-remove-password")}
        </button>
      )}
    </div>
  );
}

export function FormField(props: Props) {
  const { field, saved, typed, error } = props;
  const warning =
    (typed === undefined ? saved?.warning : null) ?? (isFilled(field, saved, typed) ? field.caution : null);
  return (
    <div className={`lab-field lab-${field.control}-field`}>
      <Field label={say(field.label)} help={helpFor(props)} error={error}>
        {(control) => <Control {...props} control={control} />}
      </Field>
      {warning && (
        <p className="lab-warning">
          <TriangleAlert aria-hidden />
          {say(warning)}
        </p>
      )}
    </div>
  );
}
