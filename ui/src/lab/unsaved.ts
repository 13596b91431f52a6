// What the rest of the app asks before it goes past a form that is not saved.

import { ask } from "../common/ask";
import { showView } from "../frame/view";
import { useSession } from "../session/store";
import { t } from "../text/catalogue";
import { draftAt, hasAnyEdits, isEdited } from "./drafts";
import { formKeys, labOf, select, useLab } from "./store";

/** A run reads the saved settings, which may lead to another server than the form shows. */
export async function agreesToSavedLab(): Promise<boolean> {
  const profile = useSession.getState().profile ?? "";
  const key = formKeys(labOf(useLab.getState())).find((key) => isEdited(draftAt({ profile, key })));
  if (key === undefined) return true;
  const answer = await ask({
    title: t("lab-unsaved-title"),
    body: t("lab-unsaved-run-text"),
    choices: [
      { id: "run", label: t("lab-unsaved-run") },
      { id: "show", label: t("lab-unsaved-show"), look: "primary" },
    ],
  });
  if (answer === "show") {
    showView("lab");
    select(key);
  }
  return answer === "run";
}

export async function agreesToLoseLabEdits(): Promise<boolean> {
  if (!hasAnyEdits()) return true;
  const choices = [{ id: "discard", label: t("lab-discard"), look: "danger" as const }];
  return (
    (await ask({ title: t("lab-unsaved-title"), body: t("lab-unsaved-leave-text"), choices })) === "discard"
  );
}

// A browser's tab can only be held up by the browser's own question.
window.addEventListener("beforeunload", (event) => {
  if (hasAnyEdits() && !useSession.getState().native) event.preventDefault();
});
