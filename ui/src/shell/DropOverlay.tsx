import { FolderInput } from "lucide-react";
import { useEffect, useState } from "react";
import { onNews } from "../backend/call";
import { useSession } from "../session/store";
import { t } from "../text/catalogue";

/** Says what a drop will do. The window takes the drop itself, since only it learns the paths. */
export function DropOverlay() {
  const [isOver, setOver] = useState(false);
  const hasWorkspace = useSession((session) => session.workspace !== null);
  useEffect(() => onNews("dragging", ({ over }) => setOver(over)), []);
  return (
    isOver && (
      <div className="drop-overlay" role="status">
        <FolderInput aria-hidden />
        <strong>{t(hasWorkspace ? "shell-drop-add" : "shell-drop-open")}</strong>
        <p className="muted">{t(hasWorkspace ? "shell-drop-add-text" : "shell-drop-open-text")}</p>
      </div>
    )
  );
}
