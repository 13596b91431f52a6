import { ChevronDown, Layers, Plus } from "lucide-react";
import { useState } from "react";
import { attempt, call } from "../backend/call";
import type { Problem } from "../bindings/Problem";
import { useCommand } from "../commands/store";
import { Field } from "../common/Field";
import { FormDialog } from "../common/FormDialog";
import { Menu, type MenuItem } from "../common/Menu";
import { showView } from "../frame/view";
import { useSession } from "../session/store";
import { problemText, t } from "../text/catalogue";

function NewProfile({ profiles, onClose }: { profiles: string[]; onClose: () => void }) {
  const [name, setName] = useState("");
  const [copyOf, setCopyOf] = useState("");
  const [problem, setProblem] = useState<Problem>();
  const create = async () => {
    const reply = await call("create_profile", { name: name.trim(), copyOf: copyOf || null });
    setProblem(reply.ok ? undefined : reply.problem);
    if (!reply.ok) return;
    onClose();
    showView("lab");
  };
  return (
    <FormDialog
      title={t("lab-new-profile")}
      confirm={t("app-create")}
      isComplete={name.trim() !== ""}
      onSubmit={create}
      onClose={onClose}
    >
      <Field label={t("lab-name")} help={t("lab-profile-name-help")} error={problem && problemText(problem)}>
        {(control) => (
          <input
            {...control}
            spellCheck={false}
            value={name}
            onChange={(event) => {
              setName(event.target.value);
              setProblem(undefined);
            }}
          />
        )}
      </Field>
      {profiles.length > 0 && (
        <Field label={t("lab-start-from")} help={copyOf && t("lab-start-copy-help")}>
          {(control) => (
            <select {...control} value={copyOf} onChange={(event) => setCopyOf(event.target.value)}>
              <option value="">{t("lab-start-empty")}</option>
              {profiles.map((profile) => (
                <option key={profile} value={profile}>
                  {t("lab-start-copy", { name: profile })}
                </option>
              ))}
            </select>
          )}
        </Field>
      )}
    </FormDialog>
  );
}

export function ProfilePicker() {
  const profile = useSession((session) => session.profile);
  const profiles = useSession((session) => session.overview?.profiles) ?? [];
  const canChange = useSession(({ inControl, activity }) => inControl && activity === "idle");
  const [isCreating, setCreating] = useState(false);
  useCommand("newProfile", () => setCreating(true), canChange);
  const items: MenuItem[] = profiles.map((name) => ({
    label: name,
    checked: name === profile,
    disabled: !canChange,
    run: () => attempt("choose_profile", { name }),
  }));
  if (items.length > 0) items.push("separator");
  const title = profile === null ? t("lab-choose-profile") : t("lab-profile", { name: profile });
  return (
    <>
      <Menu items={[...items, { command: "newProfile", Icon: Plus }]} align="end">
        <button type="button" className="lab-profile" aria-label={title} title={title}>
          <Layers aria-hidden />
          <span className="clipped">{profile ?? title}</span>
          <ChevronDown aria-hidden />
        </button>
      </Menu>
      {isCreating && <NewProfile profiles={profiles} onClose={() => setCreating(false)} />}
    </>
  );
}
