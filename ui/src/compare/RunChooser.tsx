import { ChevronDown } from "lucide-react";
import { useState } from "react";
import type { StoredRun } from "../bindings/StoredRun";
import { Picker } from "../common/Picker";
import { StatusIcon } from "../common/status";
import { outcomeOf } from "../run/RunsView";
import { moment } from "../run/shown";
import { verdictOf } from "../run/totals";
import { t } from "../text/catalogue";

interface Props {
  label: string;
  title: string;
  runs: StoredRun[];
  chosen: string | undefined;
  onChoose: (run: string) => void;
}

const iconOf = ({ totals, hasEnd }: StoredRun) => (
  <StatusIcon standing={verdictOf(totals, hasEnd).standing} />
);

export function RunChooser({ label, title, runs, chosen, onChoose }: Props) {
  const [isOpen, setOpen] = useState(false);
  const run = runs.find(({ id }) => id === chosen);
  const itemOf = (one: StoredRun) => ({
    id: one.id,
    label: moment(one.startedAt),
    detail: [one.profile, outcomeOf(one), one.onlyScenario].filter(Boolean).join(" · "),
    icon: iconOf(one),
  });
  return (
    <>
      <button
        type="button"
        className="compare-chooser"
        aria-haspopup="dialog"
        title={run ? `${run.id}\n${outcomeOf(run)}` : title}
        onClick={() => setOpen(true)}
      >
        <span className="muted">{label}</span> {run && iconOf(run)}
        <span className="clipped">{run ? moment(run.startedAt) : (chosen ?? t("compare-choose"))}</span>{" "}
        <span className="clipped muted compare-profile">{run?.profile}</span>
        <ChevronDown className="muted" aria-hidden />
      </button>
      {isOpen && (
        <Picker
          title={title}
          placeholder={t("compare-search")}
          items={runs.map(itemOf)}
          onPick={({ id }) => onChoose(id)}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
