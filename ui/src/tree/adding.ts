// Files from outside the workspace, picked or dropped.

import { attempt, onNews } from "../backend/call";
import { base64Of } from "../common/files";
import { SCENARIOS } from "../common/paths";
import { toast } from "../common/toasts";
import { revealPanel } from "../frame/view";
import { useSession } from "../session/store";
import { sentence, t } from "../text/catalogue";
import { revealNew, useTree } from "./store";

function showAdded(paths: string[]) {
  const [path] = paths;
  if (path === undefined) return;
  revealPanel("tree");
  revealNew(path);
  toast(t("tree-added", { count: paths.length, path }));
}

onNews("filesAdded", ({ paths }) => showAdded(paths));

export async function addFiles(files: File[], folder: string): Promise<void> {
  const added: string[] = [];
  for (const file of files) {
    const base64 = await base64Of(file);
    if (base64 === undefined) {
      toast(t("tree-cannot-read", { name: file.name }), "problem");
      continue;
    }
    const path = await attempt("add_file", { folder, name: file.name, base64 });
    if (path !== undefined) added.push(path);
  }
  showAdded(added);
}

/** The folder of the row that `target` is in, if it is one for scenarios. */
export const folderAt = (target: EventTarget | null): string | undefined =>
  target instanceof Element ? target.closest<HTMLElement>("[data-folder]")?.dataset.folder : undefined;

function drop({ files, items }: DataTransfer, folder: string) {
  const isFolder = [...items].some((item) => item.webkitGetAsEntry()?.isDirectory);
  if (isFolder || [...files].some(({ name }) => /\.idmtest$/i.test(name))) {
    toast(t("start-drop-in-browser"), "warning");
  } else if (useSession.getState().workspace) {
    void addFiles([...files], folder);
  } else {
    toast(sentence(t("start-drop-needs-workspace")), "warning");
  }
}

/** For browser mode, where an unheard drop would replace the page. Gives the function that stops listening. */
export function listenForDrops(): () => void {
  const hear = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    // Caught on the way down, or the editor would paste the file's text.
    event.stopPropagation();
    const folder = folderAt(event.target) ?? SCENARIOS;
    useTree.setState({ dropFolder: event.type === "dragover" ? folder : undefined });
    if (event.type === "drop") drop(event.dataTransfer, folder);
  };
  const types = ["dragover", "dragleave", "drop"] as const;
  for (const type of types) window.addEventListener(type, hear, true);
  return () => types.forEach((type) => window.removeEventListener(type, hear, true));
}
