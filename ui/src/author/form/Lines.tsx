import { X } from "lucide-react";
import type { StepField } from "../../bindings/StepField";
import { IconButton } from "../../common/IconButton";
import { t } from "../../text/catalogue";
import { TextBox } from "./TextBox";
import { BLANK_LINE, docOf, isBlank, type Line, offered, otherReading } from "./values";

const READINGS = { number: "authoring-as-number", switch: "authoring-as-switch", null: "authoring-as-null" };

interface Props {
  field: StepField;
  /** Starts the name of each control. */
  label: string;
  lines: Line[];
  onChange: (lines: Line[]) => void;
}

/** A list or a map. It always ends in an empty line to type the next into. */
export function Lines({ field, label, lines, onChange }: Props) {
  const [{ control, example }, matchers] = [field, offered(field.matchers)];
  const hasKeys = control !== "texts" && control !== "values";
  const isAlwaysText = control === "texts" || control === "textPairs";
  const last = lines.at(-1);
  const shown = last && isBlank(last) ? lines : [...lines, BLANK_LINE];
  return shown.map((line, at) => {
    const change = (part: Partial<Line>) =>
      onChange(shown.map((one, index) => (index === at ? { ...one, ...part } : one)));
    const place = { field: label, number: at + 1 };
    const reading = isAlwaysText ? undefined : otherReading(line.text);
    const matcher = matchers.find(({ name }) => name === line.matcher);
    const [keyHint, valueHint] = at === 0 ? example : [];
    return (
      <div key={at} className="author-line">
        {hasKeys && (
          <input
            aria-label={t("authoring-line-name", place)}
            placeholder={keyHint ? t("authoring-such-as", { example: keyHint }) : t("authoring-name")}
            autoCapitalize="off"
            autoCorrect="off"
            spellCheck={false}
            value={line.key}
            onChange={({ target }) => change({ key: target.value })}
          />
        )}
        {matchers.length > 0 && (
          <select
            aria-label={t("authoring-line-matcher", place)}
            title={matcher && docOf(matcher).replaceAll("`", "")}
            value={line.matcher}
            onChange={({ target }) => change({ matcher: target.value })}
          >
            <option value="">=</option>
            {matchers.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
        <TextBox
          aria-label={t("authoring-line-value", place)}
          placeholder={valueHint ? t("authoring-such-as", { example: valueHint }) : t("authoring-value")}
          choices={matcher?.choices}
          value={line.text}
          onChange={(text) => change({ text })}
        />
        {reading && (
          <select
            aria-label={t("authoring-line-reading", place)}
            value={line.isBare ? "bare" : "text"}
            onChange={({ target }) => change({ isBare: target.value === "bare" })}
          >
            <option value="text">{t("authoring-as-text")}</option>
            <option value="bare">{t(READINGS[reading])}</option>
          </select>
        )}
        <IconButton
          Icon={X}
          label={t("authoring-line-remove", place)}
          disabled={at === shown.length - 1}
          onClick={() => onChange(shown.filter((_, index) => index !== at))}
        />
      </div>
    );
  });
}
