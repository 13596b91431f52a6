import { useId, useState } from "react";
import type { StepForm } from "../../bindings/StepForm";
import type { SystemKind } from "../../bindings/SystemKind";
import { PickerFrame } from "../../common/PickerFrame";
import { say, t } from "../../text/catalogue";

const GROUPS: Record<SystemKind, string> = {
  directory: "authoring-group-directory",
  database: "authoring-group-database",
  folder: "authoring-group-folder",
  command: "authoring-group-command",
  roleService: "authoring-group-netiq",
  resourceService: "authoring-group-netiq",
  rest: "authoring-group-rest",
};

const groupOf = ({ system }: StepForm) => t(system ? GROUPS[system] : "authoring-group-other");
const kindOf = ({ isCheck }: StepForm) => (isCheck ? t("authoring-check") : t("authoring-action"));

function matching(forms: StepForm[], query: string) {
  const words = query.toLowerCase().split(/\s+/);
  return forms.filter((form) => {
    const text = [form.name, say(form.summary), groupOf(form), kindOf(form)].join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

interface Props {
  forms: StepForm[];
  onPick: (form: StepForm) => void;
  onClose: () => void;
}

export function StepList({ forms, onPick, onClose }: Props) {
  const id = useId();
  const [query, setQuery] = useState("");
  const [chosenName, choose] = useState<string>();
  const matches = matching(forms, query);
  const groups = [...new Set(matches.map(groupOf))];
  const found = groups.flatMap((group) => matches.filter((form) => groupOf(form) === group));
  const chosen =
    found.find(({ name }) => name === chosenName) ??
    found.find(({ name }) => name.includes(query.trim().toLowerCase())) ??
    found[0];
  const title = t("authoring-add-step-title");
  return (
    <PickerFrame
      {...{ title, query, onClose }}
      placeholder={t("authoring-search-steps")}
      className="picker author-steps"
      listId={id}
      count={found.length}
      chosen={chosen ? found.indexOf(chosen) : 0}
      onQuery={(typed) => {
        setQuery(typed);
        choose(undefined);
      }}
      onChoose={(at) => choose(found[at]?.name)}
      onEnter={() => chosen && onPick(chosen)}
    >
      <div id={id} role="listbox" aria-label={title} tabIndex={-1}>
        {groups.map((group) => (
          <ul key={group} role="group" aria-label={group}>
            {found
              .filter((form) => groupOf(form) === group)
              .map((form) => (
                <li
                  key={form.name}
                  id={`${id}-${found.indexOf(form)}`}
                  role="option"
                  aria-selected={form === chosen}
                  onMouseMove={() => choose(form.name)}
                  onClick={() => onPick(form)}
                >
                  <b>{form.name}</b> <span className="clipped">{say(form.summary)}</span>{" "}
                  <span className="muted">{kindOf(form)}</span>
                </li>
              ))}
          </ul>
        ))}
      </div>
    </PickerFrame>
  );
}
