import type { StepChoices } from "../../bindings/StepChoices";
import type { StepPlace } from "../../bindings/StepPlace";
import { t } from "../../text/catalogue";

interface Props {
  choices: StepChoices;
  offersCleanup: boolean;
  place: StepPlace;
  onChange: (place: StepPlace) => void;
}

export function PlacePicker({ choices: { steps, cleanup }, offersCleanup, place, onChange }: Props) {
  const inSteps = [
    t("authoring-first-step"),
    ...steps.map((name, at) => t("authoring-after-step", { number: at + 1, name })),
  ];
  const inCleanup = [
    t("authoring-first-cleanup"),
    ...cleanup.map((name, at) => t("authoring-after-cleanup", { number: at + 1, name })),
  ];
  const options = (labels: string[], first: number) =>
    labels.map((label, at) => (
      <option key={at} value={first + at}>
        {label}
      </option>
    ));
  return (
    <select
      className="author-place"
      aria-label={t("authoring-where")}
      value={place.index + (place.inCleanup ? inSteps.length : 0)}
      onChange={({ target }) => {
        const at = Number(target.value);
        onChange({ inCleanup: at >= inSteps.length, index: at >= inSteps.length ? at - inSteps.length : at });
      }}
    >
      <optgroup label={t("authoring-steps")}>{options(inSteps, 0)}</optgroup>
      {offersCleanup && (
        <optgroup label={t("authoring-cleanup")}>{options(inCleanup, inSteps.length)}</optgroup>
      )}
    </select>
  );
}
