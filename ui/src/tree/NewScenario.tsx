import { useState } from "react";
import { flushSync } from "react-dom";
import { call } from "../backend/call";
import type { Problem } from "../bindings/Problem";
import type { ScenarioTemplate } from "../bindings/ScenarioTemplate";
import { Field } from "../common/Field";
import { FormDialog } from "../common/FormDialog";
import { openFile } from "../editor";
import { problemText, t } from "../text/catalogue";
import { closeDialog, revealNew } from "./store";

const TEMPLATES: { id: ScenarioTemplate; label: string; hint: string }[] = [
  { id: "blank", label: "tree-template-blank", hint: "tree-template-blank-hint" },
  { id: "joiner", label: "tree-template-joiner", hint: "tree-template-joiner-hint" },
  { id: "mover", label: "tree-template-mover", hint: "tree-template-mover-hint" },
  { id: "leaver", label: "tree-template-leaver", hint: "tree-template-leaver-hint" },
];

export function NewScenario({ initialFolder, folders }: { initialFolder: string; folders: string[] }) {
  const [name, setName] = useState("");
  const [folder, setFolder] = useState(initialFolder);
  const [template, setTemplate] = useState<ScenarioTemplate>("blank");
  const [problem, setProblem] = useState<Problem>();
  const create = async () => {
    const reply = await call("new_scenario", { folder, name, template });
    if (!reply.ok) {
      setProblem(reply.problem);
      return;
    }
    // At once, so that the editor can take the focus.
    flushSync(closeDialog);
    revealNew(reply.value);
    await openFile(reply.value);
  };
  return (
    <FormDialog
      title={t("tree-new-scenario-title")}
      onSubmit={create}
      onClose={closeDialog}
      confirm={t("app-create")}
      isComplete={name.trim() !== ""}
    >
      <Field label={t("tree-file-name")} error={problem && problemText(problem)}>
        {(control) => (
          <input
            {...control}
            value={name}
            placeholder={t("tree-new-scenario-example")}
            spellCheck={false}
            onChange={(event) => {
              setName(event.target.value);
              setProblem(undefined);
            }}
          />
        )}
      </Field>
      {folders.length > 1 && (
        <Field label={t("tree-folder")}>
          {(control) => (
            <select {...control} value={folder} onChange={(event) => setFolder(event.target.value)}>
              {folders.map((path) => (
                <option key={path}>{path}</option>
              ))}
            </select>
          )}
        </Field>
      )}
      <fieldset className="tree-templates">
        <legend>{t("tree-template")}</legend>
        {TEMPLATES.map(({ id, label, hint }) => (
          <label key={id} className="tick">
            <input type="radio" name="template" checked={id === template} onChange={() => setTemplate(id)} />
            <span>
              <strong>{t(label)}</strong> <span className="muted">{t(hint)}</span>
            </span>
          </label>
        ))}
      </fieldset>
    </FormDialog>
  );
}
