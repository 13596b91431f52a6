import { useState } from "react";
import { call } from "../backend/call";
import type { CreationDefaults } from "../bindings/CreationDefaults";
import type { Problem } from "../bindings/Problem";
import { Field } from "../common/Field";
import { FormDialog } from "../common/FormDialog";
import { Prose } from "../common/Prose";
import { problemText, t } from "../text/catalogue";
import { chooseFolder } from "./FolderBrowser";
import { openWorkspace } from "./switching";

const isAboutName = ({ message: { key } }: Problem) =>
  key.startsWith("tree-name-") || key === "start-folder-occupied";

export function NewWorkspace({ defaults, onClose }: { defaults: CreationDefaults; onClose: () => void }) {
  const [order, setOrder] = useState({ name: "", parent: defaults.parent, example: true, git: false });
  const [problem, setProblem] = useState<Problem>();
  const change = (part: Partial<typeof order>) => {
    setOrder((before) => ({ ...before, ...part }));
    setProblem(undefined);
  };
  const browse = async () => {
    const parent = await chooseFolder("parent", order.parent);
    if (parent) change({ parent });
  };
  const create = async () => {
    const reply = await call("create_workspace", order);
    if (!reply.ok) {
      setProblem(reply.problem);
      return;
    }
    onClose();
    await openWorkspace(reply.value);
  };
  const errorIf = (aboutName: boolean) =>
    problem && isAboutName(problem) === aboutName ? problemText(problem) : undefined;
  return (
    <FormDialog
      title={t("start-new-title")}
      onSubmit={create}
      onClose={onClose}
      confirm={t("app-create")}
      isComplete={order.name.trim() !== "" && order.parent.trim() !== ""}
    >
      <Field label={t("start-field-name")} help={t("start-name-help")} error={errorIf(true)}>
        {(control) => (
          <input
            {...control}
            value={order.name}
            spellCheck={false}
            onChange={({ target }) => change({ name: target.value })}
          />
        )}
      </Field>
      <Field label={t("start-field-parent")} error={errorIf(false)}>
        {(control) => (
          <div className="start-path">
            <input
              {...control}
              value={order.parent}
              spellCheck={false}
              onChange={({ target }) => change({ parent: target.value })}
            />
            <button type="button" onClick={() => void browse()}>
              {t("app-browse")}
            </button>
          </div>
        )}
      </Field>
      <div className="field">
        <label className="tick">
          <input
            type="checkbox"
            checked={order.example}
            onChange={({ target }) => change({ example: target.checked })}
          />
          {t("start-with-example")}
        </label>
        {defaults.hasGit && (
          <label className="tick">
            <input
              type="checkbox"
              checked={order.git}
              onChange={({ target }) => change({ git: target.checked })}
            />
            <span>
              <Prose>{t("start-with-git")}</Prose>
            </span>
          </label>
        )}
      </div>
    </FormDialog>
  );
}
