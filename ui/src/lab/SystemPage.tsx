import "./system.css";
import { Ellipsis, FileCog, Plus, Star, Trash2 } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import type { LabForm } from "../bindings/LabForm";
import type { LabOverview } from "../bindings/LabOverview";
import type { LabSystem } from "../bindings/LabSystem";
import { CommandButton } from "../commands/CommandButton";
import { IconButton } from "../common/IconButton";
import { Menu, type MenuItem } from "../common/Menu";
import { Notice } from "../common/Notice";
import { scenarioPath } from "../common/paths";
import { openFile } from "../editor";
import { useSession } from "../session/store";
import { say, t } from "../text/catalogue";
import { deleteConnection, makeDefault } from "./actions";
import { CommandDetails } from "./CommandDetails";
import { ConnectionForm } from "./ConnectionForm";
import { type Slot, useDraft } from "./drafts";
import { KIND_ICONS, titleOf } from "./looks";
import { NewIdentity } from "./NewIdentity";
import { proposedId } from "./showing";
import { StateBadge } from "./StateBadge";
import { keyOf, useLab } from "./store";

const FEW_USERS = 6;

interface Props {
  lab: LabOverview;
  slot: Slot;
}

function Heading({ lab, slot, system, form }: Props & { system: LabSystem; form: LabForm }) {
  const disabled = useSession(({ inControl }) => !inControl);
  const { id, place, state, isDefault, isDefined } = system;
  const [Icon, title] = [KIND_ICONS[id.kind], titleOf(system, form)];
  const show = () => openFile(place?.file ?? lab.file, place ? { line: place.line } : undefined);
  const items: MenuItem[] = [{ label: t("lab-show-in-file"), Icon: FileCog, run: show }];
  if (isDefined && state !== "builtIn" && id.kind !== "command") {
    if (id.kind === "directory" && !isDefault) {
      const run = () => makeDefault(slot.profile, id.name, lab.file);
      items.push({ label: t("lab-make-default"), Icon: Star, run, disabled });
    }
    const run = () => deleteConnection(slot, system, title, lab.file);
    items.push("separator", { label: t("lab-delete"), Icon: Trash2, run, disabled, danger: true });
  }
  return (
    <header className="lab-heading">
      <Icon aria-hidden />
      <div>
        <h2 className="clipped">{title}</h2>
        <p className="muted clipped">
          {say(form.title)} {id.name !== "" && id.name !== title && <code>{id.name}</code>}
          {isDefault && id.name !== "default" && ` · ${t("lab-is-default")}`}
        </p>
      </div>
      <StateBadge slot={slot} saved={state} />
      <Menu items={items} align="end">
        <IconButton Icon={Ellipsis} label={t("app-more")} />
      </Menu>
    </header>
  );
}

function Users({ users }: { users: string[] }) {
  const [wantsAll, setWantsAll] = useState(false);
  // The button takes a line too.
  const showsAll = wantsAll || users.length <= FEW_USERS + 1;
  const title = t("lab-used-by", { count: users.length });
  return (
    <section className="lab-users" aria-label={title}>
      <h4>{title}</h4>
      <ul>
        {(showsAll ? users : users.slice(0, FEW_USERS)).map((id) => (
          <li key={id}>
            <button type="button" className="link" title={id} onClick={() => void openFile(scenarioPath(id))}>
              <span className="clipped">{id}</span>
            </button>
          </li>
        ))}
      </ul>
      {!showsAll && (
        <button type="button" className="quiet" onClick={() => setWantsAll(true)}>
          {t("lab-show-all-users", { count: users.length })}
        </button>
      )}
    </section>
  );
}

/** Moves the focus to the first thing to fill in or fix, when the page was asked for. */
function useFocusWhenWanted(key: string) {
  const ref = useRef<HTMLDivElement>(null);
  const isWanted = useLab(({ wantsFocus }) => wantsFocus === key);
  useEffect(() => {
    if (!isWanted) return;
    const targets = [
      "[aria-invalid=true]",
      "input[required][value='']",
      ":is(input, select):enabled",
      "button:enabled",
    ];
    const found = targets.map((target) => ref.current?.querySelector<HTMLElement>(target));
    found.find(Boolean)?.focus();
    useLab.setState({ wantsFocus: null });
  }, [isWanted]);
  return ref;
}

/** The system in the slot, or the form for a new one. */
export function SystemPage({ lab, slot, hasKeychain }: Props & { hasKeychain: boolean }) {
  const ref = useFocusWhenWanted(slot.key);
  const draft = useDraft(slot);
  const system = lab.systems.find(({ id }) => keyOf(id) === slot.key);
  const wanted = lab.systems.find(({ id, isDefined }) => !isDefined && id.kind !== "command");
  const id = system?.id ?? draft.id ?? proposedId(lab, wanted?.id.kind ?? "directory");
  const form = lab.forms.find(({ kind }) => kind === id.kind);
  if (!form) return null;
  const users = system && <Users users={system.users} />;
  const editing = { slot, id, form, system, file: lab.file, hasKeychain };
  return (
    <div className="lab-page" ref={ref}>
      {system ? (
        <Heading lab={lab} slot={slot} system={system} form={form} />
      ) : (
        <header className="lab-heading">
          <Plus aria-hidden />
          <h2>{t("lab-new-connection")}</h2>
        </header>
      )}
      {system?.state === "builtIn" ? (
        <div className="lab-body">
          <div className="lab-fields">
            <Notice title={t("lab-demo-title")} actions={<CommandButton id="newProfile" />}>
              {t("lab-demo-text")}
            </Notice>
          </div>
          {users}
        </div>
      ) : system && id.kind === "command" ? (
        <div className="lab-body">
          <CommandDetails system={system} profile={slot.profile} file={lab.file} />
          {users}
        </div>
      ) : (
        <ConnectionForm {...editing} aside={users}>
          {!system && <NewIdentity lab={lab} slot={slot} id={id} form={form} />}
        </ConnectionForm>
      )}
    </div>
  );
}
