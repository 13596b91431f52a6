import { useState } from "react";
import { attempt } from "../backend/call";
import { useCommand } from "../commands/store";
import { isYaml, scenarioId } from "../common/paths";
import { cursorOffset, textOf, useActivePath } from "../editor";
import { useIsShown } from "../frame/view";
import { useSession } from "../session/store";
import { AddStep, type Target } from "./form/AddStep";
import { runToStep } from "./steps";

/** The commands that act on the open scenario's steps. */
export function AuthorDialogs() {
  const path = useActivePath() ?? "";
  const isShown = useIsShown("scenarios");
  const canEdit =
    useSession(({ inControl }) => inControl) && isShown && scenarioId(path) !== undefined && isYaml(path);
  const isIdle = useSession(({ activity }) => activity === "idle");
  const [target, setTarget] = useState<Target>();
  const addStep = async () => {
    const text = textOf(path);
    if (text === undefined) return;
    const choices = await attempt("step_choices", { text, cursor: cursorOffset() ?? 0 });
    if (choices) setTarget({ path, text, choices });
  };
  useCommand("addStep", addStep, canEdit);
  useCommand("runToStep", () => runToStep(path, textOf(path) ?? "", cursorOffset() ?? 0), canEdit && isIdle);
  return target && <AddStep target={target} onClose={() => setTarget(undefined)} />;
}
