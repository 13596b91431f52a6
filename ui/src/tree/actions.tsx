// What can be done with a row.

import { attempt, call, type Reply } from "../backend/call";
import { ask, askText } from "../common/ask";
import { Notice } from "../common/Notice";
import { folderOf, nameOf } from "../common/paths";
import { Prose } from "../common/Prose";
import { toast } from "../common/toasts";
import { closed, openFile, renamed, textOf, unsavedPaths } from "../editor";
import { showScenario } from "../run";
import { sentence, t } from "../text/catalogue";
import type { TreeNode } from "./model";
import { revealNew, select } from "./store";

export async function open({ path, file, testCase, scenarios: [id] }: TreeNode): Promise<void> {
  if (file?.kind === "secrets") {
    toast(sentence(t("secrets-file-never-opens")), "info");
    return;
  }
  if (id !== undefined) showScenario(id);
  await (testCase ? openFile(testCase.file, { line: testCase.line, column: 1 }) : openFile(path));
}

/** Asks for a name until the back end takes it, and gives the new path. */
async function askName(
  question: { title: string; confirm: string; value?: string; help?: string },
  send: (name: string) => Promise<Reply<string>>,
): Promise<string | undefined> {
  let path: string | undefined;
  await askText({
    ...question,
    label: t("tree-name"),
    async submit(name) {
      const reply = await send(name);
      if (!reply.ok) return reply.problem;
      path = reply.value;
      revealNew(path);
      return undefined;
    },
  });
  return path;
}

export async function newFolder(folder: string): Promise<void> {
  const question = { title: t("tree-new-folder-title", { folder }), confirm: t("app-create") };
  await askName(question, (name) => call("new_folder", { folder, name }));
}

export async function duplicate({ path, name }: TreeNode): Promise<void> {
  const value = await attempt("name_for_copy", { path });
  if (value === undefined) return;
  const edited = unsavedPaths().includes(path) ? (textOf(path) ?? null) : null;
  const help = edited === null ? undefined : t("tree-duplicate-edited");
  const copy = await askName(
    { title: t("tree-duplicate-title", { name }), confirm: t("tree-duplicate-confirm"), value, help },
    (name) => call("duplicate_scenario", { path, name, edited }),
  );
  if (copy !== undefined) await openFile(copy);
}

export async function rename({ path, name, scenarios }: TreeNode): Promise<void> {
  const help = scenarios.length > 0 ? t("tree-rename-help") : undefined;
  await askName(
    { title: t("tree-rename-title", { name }), confirm: t("tree-rename-confirm"), value: name, help },
    async (name) => {
      const reply = await call("rename_path", { path, name });
      if (reply.ok && reply.value !== path) renamed(path, reply.value);
      return reply;
    },
  );
}

export async function move(path: string, folder: string): Promise<void> {
  const to = await attempt("move_path", { path, folder });
  if (to === undefined) return;
  renamed(path, to);
  revealNew(to);
  toast(t("tree-moved", { name: nameOf(path), folder }));
}

export async function remove({ path, name, file }: TreeNode): Promise<void> {
  const preview = await attempt("preview_deletion", { path });
  if (!preview) return;
  const choice = await ask({
    title: t("tree-delete-title", { name }),
    body: (
      <>
        <p>
          <Prose>{t(file ? "tree-delete-file" : "tree-delete-folder", { path })}</Prose>
        </p>
        {unsavedPaths().includes(path) && <Notice tone="warning">{t("tree-delete-unsaved")}</Notice>}
        {file && !preview.isInGit && <Notice tone="warning">{t("tree-delete-not-in-git")}</Notice>}
      </>
    ),
    choices: [{ id: "delete", label: t("tree-delete-confirm"), look: "danger" }],
  });
  if (!choice || (await attempt("delete_path", { path })) === undefined) return;
  if (file) closed(path);
  select(folderOf(path));
}
