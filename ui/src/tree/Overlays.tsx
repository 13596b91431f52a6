import { Folder } from "lucide-react";
import { createPortal } from "react-dom";
import { isAtOrBelow, nameOf, SCENARIOS } from "../common/paths";
import { Picker } from "../common/Picker";
import { t } from "../text/catalogue";
import { move } from "./actions";
import { useDrag } from "./dragging";
import { canMove } from "./model";
import { NewScenario } from "./NewScenario";
import { closeDialog, useTree } from "./store";

function MovePicker({ path, folders }: { path: string; folders: string[] }) {
  const name = nameOf(path);
  const places = folders.filter((folder) => canMove(path, folder));
  return (
    <Picker
      title={t("tree-move-title", { name })}
      placeholder={t("tree-move-hint", { name })}
      items={places.map((id) => ({ id, label: id, icon: <Folder className="muted" aria-hidden /> }))}
      onPick={({ id }) => void move(path, id)}
      onClose={closeDialog}
    />
  );
}

function Dragged() {
  const { drag } = useDrag();
  return (
    drag && (
      <div className="tree-dragged clipped" style={{ left: drag.x + 12, top: drag.y + 12 }}>
        {nameOf(drag.path)}
      </div>
    )
  );
}

/** Outside the tree's pane, which may be collapsed or behind another view. */
export function Overlays({ folders }: { folders: string[] }) {
  const dialog = useTree((tree) => tree.dialog);
  const own = folders.filter((folder) => isAtOrBelow(folder, SCENARIOS));
  return createPortal(
    <>
      {dialog?.kind === "newScenario" && <NewScenario initialFolder={dialog.folder} folders={own} />}
      {dialog?.kind === "move" && <MovePicker path={dialog.path} folders={own} />}
      <Dragged />
    </>,
    document.body,
  );
}
