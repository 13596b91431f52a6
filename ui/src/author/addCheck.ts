import { attempt } from "../backend/call";
import type { Evidence } from "../bindings/Evidence";
import type { EvidencePick } from "../bindings/EvidencePick";
import type { NewCheck } from "../bindings/NewCheck";
import type { RanStep } from "../bindings/RanStep";
import { ask } from "../common/ask";
import { scenarioPath } from "../common/paths";
import { toast } from "../common/toasts";
import { applyEdit } from "../editor";
import { say, t } from "../text/catalogue";

/** Expecting whatever was found can turn a real finding into a pass, so it takes a yes. */
async function mayReplace({ replaces, written, step }: NewCheck): Promise<boolean> {
  if (replaces === null) return true;
  const answer = await ask({
    title: t("authoring-replace-title"),
    body: t("authoring-replace-body", { step, old: replaces, written }),
    choices: [{ id: "replace", label: t("authoring-replace") }],
  });
  return answer !== undefined;
}

function report({ written, step, isNewStep, doubt }: NewCheck) {
  const added = isNewStep
    ? t("authoring-check-step-added", { step, written })
    : t("authoring-check-added", { step, written });
  if (doubt) toast(`${added} ${say(doubt)}`, "warning");
  else toast(added);
}

/** Turns a value of a step's evidence into a check, as an unsaved edit. `steps` are those of the same run. */
export async function addCheck(
  scenario: string,
  stepIndex: number,
  evidence: Evidence,
  pick: EvidencePick,
  steps: RanStep[],
): Promise<void> {
  const ran = steps
    .slice(0, stepIndex + 1)
    .map(({ type, description, resolvedParams }) => ({ type, description, resolvedParams }));
  let check: NewCheck | undefined;
  const isAdded = await applyEdit(scenarioPath(scenario), async (text) => {
    check = await attempt("draft_check", { text, check: { ran, evidence, pick } });
    if (check?.change === null) toast(t("authoring-checked-already", { step: check.step }), "info");
    return check?.change && (await mayReplace(check)) ? [check.change] : undefined;
  });
  if (isAdded && check) report(check);
}
