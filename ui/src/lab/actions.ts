// Testing, saving and deleting, with the questions that each may have to ask first.

import { attempt } from "../backend/call";
import type { LabDraft } from "../bindings/LabDraft";
import type { LabObjection } from "../bindings/LabObjection";
import type { LabSystem } from "../bindings/LabSystem";
import type { SecretPlace } from "../bindings/SecretPlace";
import type { SystemId } from "../bindings/SystemId";
import type { TestResult } from "../bindings/TestResult";
import { ask } from "../common/ask";
import { toast } from "../common/toasts";
import { saveFile, unsavedPaths } from "../editor";
import { useSession } from "../session/store";
import { say, sentence, t } from "../text/catalogue";
import { type Draft, draftAt, dropDraft, isEdited, type Slot, updateDraft } from "./drafts";
import { keyOf, NEW, reloadLab, select, useLab } from "./store";

function sent(slot: Slot, system: SystemId): { profile: string; draft: LabDraft } {
  const { changes, trusted } = draftAt(slot);
  return { profile: slot.profile, draft: { system, isNew: slot.key === NEW, changes, trusted } };
}

async function agrees(title: string, body: string, label: string, look?: "primary" | "danger") {
  return (await ask({ title, body, choices: [{ id: "yes", label, look }] })) === "yes";
}

/** True if the user has overruled the objection. */
async function overrules(slot: Slot, objection: LabObjection): Promise<boolean> {
  if (objection.kind === "fault") {
    updateDraft(slot, { fault: objection.fault });
    return false;
  }
  const text = t("lab-new-server-text", { servers: objection.servers.map((one) => `\`${one}\``).join(", ") });
  const { busy, trusted } = draftAt(slot);
  updateDraft(slot, { busy: "asking" });
  const isAgreed = await agrees(t("lab-new-server-title"), text, t("lab-new-server-confirm"));
  updateDraft(slot, { busy, trusted: isAgreed ? objection.servers : trusted });
  return isAgreed;
}

/** False while the editor still has edits of its own for the file. */
async function settleEditor(file: string): Promise<boolean> {
  if (!unsavedPaths().includes(file)) return true;
  const text = t("lab-file-unsaved-text", { file });
  const isAgreed = await agrees(t("lab-file-unsaved-title"), text, t("lab-file-unsaved-confirm"), "primary");
  return isAgreed && saveFile(file);
}

/** One thing at a time for a form, so that a double click is one login. */
async function whileBusy<T>(slot: Slot, busy: Draft["busy"], work: () => Promise<T>): Promise<T | undefined> {
  if (draftAt(slot).busy) return undefined;
  updateDraft(slot, { busy, fault: undefined, wasJustSaved: false });
  const outcome = await work();
  updateDraft(slot, { busy: undefined });
  return outcome;
}

/** The result, if it is of what the form still holds. */
async function test(slot: Slot, system: SystemId): Promise<TestResult | undefined> {
  const before = draftAt(slot);
  const reply = await attempt("test_connection", sent(slot, system));
  const now = draftAt(slot);
  const isSame = now.changes === before.changes && now.id === before.id;
  if (reply?.kind !== "tested") {
    return reply && isSame && (await overrules(slot, reply.objection)) ? test(slot, system) : undefined;
  }
  if (slot.key !== NEW && !isEdited(before)) await reloadLab();
  else if (isSame) updateDraft(slot, { test: reply.test });
  return isSame ? reply.test : undefined;
}

export const testConnection = (slot: Slot, system: SystemId) =>
  whileBusy(slot, "testing", () => test(slot, system));

async function save(slot: Slot, system: SystemId, file: string, place: SecretPlace): Promise<void> {
  const reply = await attempt("save_connection", { ...sent(slot, system), place });
  if (reply?.kind === "saved") {
    const wasShowing = useLab.getState().selected === slot.key;
    await reloadLab();
    if (wasShowing && useSession.getState().profile === slot.profile) select(keyOf(reply.system));
    dropDraft(slot);
    updateDraft({ ...slot, key: keyOf(reply.system) }, { wasJustSaved: true });
  } else if (reply?.kind === "held") {
    if (await overrules(slot, reply.objection)) await save(slot, system, file, place);
  } else if (reply) {
    const text = sentence(t("lab-no-keychain-text", { cause: reply.cause }));
    if (await agrees(t("lab-no-keychain-title"), text, t("lab-no-keychain-confirm"), "primary")) {
      await save(slot, system, file, "file");
    }
  }
}

export const saveConnection = (slot: Slot, system: SystemId, file: string) =>
  whileBusy(slot, "saving", async () => {
    if (await settleEditor(file)) await save(slot, system, file, "keychain");
  });

export async function deleteConnection(slot: Slot, system: LabSystem, name: string, file: string) {
  if (system.keep) {
    await ask({ title: t("lab-cannot-delete", { name }), body: sentence(say(system.keep)), choices: [] });
    return;
  }
  const [title, text] = [t("lab-delete-title", { name }), t("lab-delete-text", { file })];
  if (!(await agrees(title, text, t("lab-delete-confirm"), "danger")) || !(await settleEditor(file))) return;
  if ((await attempt("delete_connection", { profile: slot.profile, system: system.id })) === undefined)
    return;
  dropDraft(slot);
  await reloadLab();
}

export async function makeDefault(profile: string, name: string, file: string): Promise<void> {
  if (!(await settleEditor(file))) return;
  await attempt("set_default_directory", { profile, name });
  await reloadLab();
}

export async function moveSecrets(): Promise<void> {
  if (!(await agrees(t("lab-move-title"), t("lab-move-details"), t("lab-move-confirm"), "primary"))) return;
  const outcome = await attempt("move_secrets");
  if (!outcome) return;
  const { moved, kept, differing } = outcome;
  toast(t("lab-moved", { moved: moved.length, kept: kept.length, names: kept.join(", ") }));
  if (differing.length > 0) toast(t("lab-move-differing", { names: differing.join(", ") }), "warning");
  await reloadLab();
}
