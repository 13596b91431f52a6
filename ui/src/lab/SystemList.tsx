import { FileCog, Plus, ShieldCheck } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from "react";
import type { LabForm } from "../bindings/LabForm";
import type { LabOverview } from "../bindings/LabOverview";
import type { LabSystem } from "../bindings/LabSystem";
import { CommandButton } from "../commands/CommandButton";
import { IconButton } from "../common/IconButton";
import { SearchField } from "../common/SearchField";
import { StatusIcon } from "../common/status";
import { openFile } from "../editor";
import { useSession } from "../session/store";
import { say, t } from "../text/catalogue";
import { testConnection } from "./actions";
import { draftAt, isEdited, type Slot, useDraft, useFirstEdited } from "./drafts";
import { KIND_ICONS, titleOf } from "./looks";
import { StateBadge } from "./StateBadge";
import { keyOf, NEW, select, useLab } from "./store";
import { TrustedCertificates } from "./TrustedCertificates";

interface RowProps {
  id: string;
  slot: Slot;
  icon: ReactNode;
  title: string;
  system?: LabSystem;
}

function Row({ id, slot, icon, title, system }: RowProps) {
  const ref = useRef<HTMLDivElement>(null);
  const isSelected = useLab(({ selected }) => selected === slot.key);
  const draft = useDraft(slot);
  useEffect(() => {
    if (isSelected) ref.current?.scrollIntoView({ block: "nearest" });
  }, [isSelected]);
  const used = system && t("lab-user-count", { count: system.users.length });
  return (
    <div
      ref={ref}
      id={id}
      role="option"
      aria-selected={isSelected}
      title={title}
      onClick={() => select(slot.key)}
    >
      {icon}
      <span className="lab-row-text">
        <span className="clipped">{title}</span>
        <small className="clipped">{isEdited(draft) ? <i>{t("lab-unsaved")}</i> : used}</small>
      </span>
      {draft.busy === "testing" ? (
        <StatusIcon standing="running" />
      ) : (
        system && <StateBadge slot={slot} saved={system.state} />
      )}
    </div>
  );
}

function matches(system: LabSystem, form: LabForm, query: string): boolean {
  const shown = Object.values(system.values).map((value) => value.text);
  const text = [titleOf(system, form), system.id.name, say(form.title), ...shown].join("\n").toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** Only those never tested: repeating a refused login could lock the account. */
async function testEach(profile: string, systems: LabSystem[]) {
  const { workspace } = useSession.getState();
  for (const { id } of systems) {
    const slot = { profile, key: keyOf(id) };
    const now = useSession.getState();
    if (now.workspace !== workspace || now.profile !== profile || !now.inControl) return;
    if (!isEdited(draftAt(slot))) await testConnection(slot, id);
  }
}

export function SystemList({ lab, profile }: { lab: LabOverview; profile: string }) {
  const id = useId();
  const inControl = useSession((session) => session.inControl);
  const selected = useLab((state) => state.selected);
  const [query, setQuery] = useState("");
  const [isTesting, setTesting] = useState(false);
  const [showsTrusted, setShowsTrusted] = useState(false);
  const isAdding = useFirstEdited([NEW]) === NEW || selected === NEW;
  const groups = lab.forms
    .map((form) => ({
      form,
      systems: lab.systems.filter((system) => system.id.kind === form.kind && matches(system, form, query)),
    }))
    .filter(({ systems }) => systems.length > 0);
  const keys = [
    ...(isAdding ? [NEW] : []),
    ...groups.flatMap(({ systems }) => systems.map((one) => keyOf(one.id))),
  ];
  const at = keys.indexOf(selected ?? "");
  const rowId = (key: string) => `${id}-${keys.indexOf(key)}`;
  const untested = lab.systems.filter(({ state }) => state === "untested");

  const onKeyDown = (event: KeyboardEvent) => {
    const ends = event.target instanceof HTMLInputElement ? {} : { Home: 0, End: keys.length - 1 };
    const moves: Partial<Record<string, number>> = {
      ArrowDown: at + 1,
      ArrowUp: at - 1,
      Enter: Math.max(at, 0),
      ...ends,
    };
    const key = keys[moves[event.key] ?? -1];
    if (key === undefined) return;
    event.preventDefault();
    select(key, { focus: event.key === "Enter" });
  };
  const testUntested = async () => {
    setTesting(true);
    await testEach(profile, untested);
    setTesting(false);
  };

  return (
    <aside className="lab-side" aria-label={t("lab-systems")}>
      <header>
        <CommandButton id="addConnection" Icon={Plus} label={t("lab-add")} />
        <SearchField label={t("lab-search")} value={query} onChange={setQuery} onKeyDown={onKeyDown} />
      </header>
      <div
        className="lab-list"
        role="listbox"
        aria-label={t("lab-systems")}
        aria-activedescendant={at < 0 ? undefined : `${id}-${at}`}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        {isAdding && (
          <Row
            id={rowId(NEW)}
            slot={{ profile, key: NEW }}
            icon={<Plus aria-hidden />}
            title={t("lab-new-connection")}
          />
        )}
        {groups.map(({ form, systems }) => {
          const Icon = KIND_ICONS[form.kind];
          return (
            <div key={form.kind} role="group" aria-label={say(form.plural)}>
              <h4 aria-hidden>{say(form.plural)}</h4>
              {systems.map((system) => {
                const key = keyOf(system.id);
                const row = { slot: { profile, key }, title: titleOf(system, form), system };
                return <Row key={key} id={rowId(key)} icon={<Icon aria-hidden />} {...row} />;
              })}
            </div>
          );
        })}
        {groups.length === 0 && query !== "" && <p className="muted">{t("app-no-match")}</p>}
      </div>
      <footer>
        {untested.length > 0 && (
          <button
            type="button"
            className="quiet"
            disabled={!inControl || isTesting}
            onClick={() => void testUntested()}
          >
            {t("lab-test-untested", { count: untested.length })}
          </button>
        )}
        <span className="spacer" />
        <IconButton Icon={ShieldCheck} label={t("trust-title")} onClick={() => setShowsTrusted(true)} />
        <IconButton Icon={FileCog} label={t("lab-open-file")} onClick={() => void openFile(lab.file)} />
      </footer>
      {showsTrusted && <TrustedCertificates onClose={() => setShowsTrusted(false)} />}
    </aside>
  );
}
