import { type ReactNode, useId } from "react";
import { Prose } from "./Prose";

export interface ControlProps {
  id: string;
  "aria-describedby": string;
  "aria-invalid": boolean;
}

interface Props {
  label: string;
  /** Beside the label, such as "optional". */
  note?: ReactNode;
  help?: string;
  /** Shown in place of the help. */
  error?: string;
  /** Spreads what it is given on the control. */
  children: (control: ControlProps) => ReactNode;
}

export function Field({ label, note, help, error, children }: Props) {
  const id = useId();
  const text = error ?? help;
  return (
    <div className="field">
      <div className="field-label">
        <label htmlFor={id}>{label}</label>
        {note && <span className="muted">{note}</span>}
      </div>
      {children({ id, "aria-describedby": `${id}-help`, "aria-invalid": error !== undefined })}
      {text && (
        <p id={`${id}-help`} className={error ? "field-error" : "field-help"} role={error && "alert"}>
          <Prose>{text}</Prose>
        </p>
      )}
    </div>
  );
}
