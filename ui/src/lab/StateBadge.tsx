import type { LabState } from "../bindings/LabState";
import { t } from "../text/catalogue";
import { isEdited, type Slot, useDraft } from "./drafts";
import { STATES } from "./looks";

export function StateBadge({ slot, saved }: { slot: Slot; saved: LabState }) {
  const hasLapsed = isEdited(useDraft(slot)) && (saved === "ready" || saved === "failed");
  const { tone, Icon, word } = STATES[hasLapsed ? "untested" : saved];
  return (
    <span className={`badge ${tone}`}>
      <Icon aria-hidden />
      {t(word)}
    </span>
  );
}
