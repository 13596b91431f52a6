import { File, FileCog, FileText } from "lucide-react";
import { useState } from "react";
import { createPortal } from "react-dom";
import type { FileEntry } from "../bindings/FileEntry";
import { useCommand } from "../commands/store";
import { folderOf, nameOf } from "../common/paths";
import { Picker } from "../common/Picker";
import { useSession } from "../session/store";
import { t } from "../text/catalogue";
import { useEditor } from "./store";
import { openFile } from "./tabs";

const ICONS = { scenario: FileText, settings: FileCog, secrets: File, other: File };

function Files({ onClose }: { onClose: () => void }) {
  const overview = useSession((session) => session.overview);
  const open = new Set(useEditor(({ tabs }) => tabs).map(({ path }) => path));
  const rank = ({ path, kind }: FileEntry) => (open.has(path) ? 0 : kind === "scenario" ? 1 : 2);
  const files = overview?.files.filter(({ kind }) => kind !== "secrets") ?? [];
  const items = files
    .sort((one, other) => rank(one) - rank(other))
    .map(({ path, kind, name }) => {
      const Icon = ICONS[kind];
      return {
        id: path,
        label: nameOf(path),
        detail: [folderOf(path), name].filter(Boolean).join(" · "),
        icon: <Icon className="muted" aria-hidden />,
        aside: open.has(path) && <small className="muted">{t("editor-is-open")}</small>,
      };
    });
  return (
    <Picker
      title={t("app-find-file")}
      placeholder={t("editor-find-file-hint")}
      items={items}
      onPick={({ id }) => void openFile(id)}
      onClose={onClose}
    />
  );
}

/** Drawn outside the editor's view, which is inert while another one is showing. */
export function FileFinder() {
  const [isOpen, setOpen] = useState(false);
  useCommand("findFile", () => setOpen(true));
  return isOpen && createPortal(<Files onClose={() => setOpen(false)} />, document.body);
}
