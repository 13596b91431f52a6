// Opening a system's form from elsewhere in the app.

import { call } from "../backend/call";
import type { LabKind } from "../bindings/LabKind";
import type { LabOverview } from "../bindings/LabOverview";
import type { StepResult } from "../bindings/StepResult";
import type { SystemId } from "../bindings/SystemId";
import type { SystemRef } from "../bindings/SystemRef";
import { showView } from "../frame/view";
import { useSession } from "../session/store";
import { dropDraft, updateDraft } from "./drafts";
import { keyOf, labOf, NEW, reloadLab, select, useLab } from "./store";

/** A new one of a kind, under the name that scenarios already use if there is one. */
export function proposedId({ systems, forms }: LabOverview, kind: LabKind): SystemId {
  const wanted = systems.find(({ id, isDefined }) => id.kind === kind && !isDefined);
  return wanted?.id ?? { kind, name: forms.find((form) => form.kind === kind)?.newName ?? "" };
}

export function addConnection(): void {
  showView("lab");
  select(NEW, { focus: true });
}

async function selectSystem(system: SystemRef) {
  const { profile } = useSession.getState();
  if (profile === null) return;
  const [found] = await Promise.all([call("find_system", { profile, system }), reloadLab()]);
  const lab = labOf(useLab.getState());
  // The view itself says why a profile cannot be read, and asks for a default directory.
  if (!found.ok || !found.value || !lab || profile !== useSession.getState().profile) return;
  const key = keyOf(found.value);
  if (lab.systems.some(({ id }) => keyOf(id) === key)) {
    select(key, { focus: true });
  } else if (found.value.kind !== "command") {
    // Its name was computed during the run, so no scenario is known to use it.
    dropDraft({ profile, key: NEW });
    updateDraft({ profile, key: NEW }, { id: found.value });
    select(NEW, { focus: true });
  }
}

export function showSystem(system: SystemRef): void {
  showView("lab");
  void selectSystem(system);
}

export async function showSystemOfStep(
  stepType: string,
  params: StepResult["resolvedParams"],
): Promise<void> {
  showView("lab");
  const system = await call("system_of_step", { stepType, params });
  if (system.ok && system.value) await selectSystem(system.value);
}
