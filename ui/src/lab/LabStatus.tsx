import type { LabOverview } from "../bindings/LabOverview";
import type { LabState } from "../bindings/LabState";
import { showView } from "../frame/view";
import { t } from "../text/catalogue";
import { useFirstEdited } from "./drafts";
import { STATES } from "./looks";
import { formKeys, keyOf, labOf, select, useLab } from "./store";

const WORST_FIRST: [LabState, string][] = [
  ["missing", "lab-status-missing"],
  ["unapproved", "lab-status-unapproved"],
  ["failed", "lab-status-failed"],
  ["untested", "lab-status-untested"],
  ["builtIn", "lab-status-demo"],
  ["ready", "lab-status-ready"],
];

interface Summary {
  state: LabState;
  text: string;
  /** The form to show for it. */
  key?: string;
}

/** The worst state among the systems that scenarios use. */
function summary(lab: LabOverview | undefined, edited: string | undefined): Summary {
  if (!lab) return { state: "missing", text: t("lab-status-broken") };
  if (edited !== undefined) return { state: "untested", text: t("lab-status-unsaved"), key: edited };
  const { systems, waitingForDefault } = lab;
  if (waitingForDefault > 0) return { state: "missing", text: t("lab-status-default") };
  const used = systems.filter(({ users }) => users.length > 0);
  for (const [state, text] of WORST_FIRST) {
    const found = (used.length > 0 ? used : systems).filter((system) => system.state === state);
    if (found[0]) return { state, text: t(text, { count: found.length }), key: keyOf(found[0].id) };
  }
  return { state: "untested", text: t("lab-status-none") };
}

export function LabStatus() {
  const isRead = useLab(({ reply }) => reply !== null);
  const lab = useLab(labOf);
  const edited = useFirstEdited(formKeys(lab));
  if (!isRead) return null;
  const { state, text, key } = summary(lab, edited);
  const { tone, Icon } = STATES[state];
  return (
    <button
      type="button"
      className={`quiet lab-status ${tone}`}
      title={t("lab-status-hint")}
      onClick={() => {
        showView("lab");
        if (key !== undefined) select(key);
      }}
    >
      <Icon aria-hidden />
      <span className="clipped">{text}</span>
    </button>
  );
}
