import { useCommand } from "../commands/store";
import { cursorOffset, textOf, useActivePath } from "../editor";
import { useSession } from "../session/store";
import { scenarioId } from "./paths";
import { runToStep } from "./steps";

/** The commands that act on the open scenario's steps. */
export function AuthorDialogs() {
  const path = useActivePath() ?? "";
  const canEdit = useSession(({ inControl }) => inControl) && scenarioId(path) !== undefined;
  const isIdle = useSession(({ activity }) => activity === "idle");
  useCommand("runToStep", () => runToStep(path, textOf(path) ?? "", cursorOffset() ?? 0), canEdit && isIdle);
  return null;
}
