import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { KeyHint } from "../commands/KeyHint";
import { runCommand, useActions } from "../commands/store";
import { type CommandId, COMMANDS } from "../commands/table";
import { t } from "../text/catalogue";
import { Prose } from "./Prose";

interface Props {
  Icon: LucideIcon;
  title: string;
  hint?: string;
  /** What to do next, shown with its keys while it can be done. */
  actions?: CommandId[];
  children?: ReactNode;
}

export function EmptyPane({ Icon, title, hint, actions = [], children }: Props) {
  const enabled = useActions();
  return (
    <div className="empty">
      <Icon aria-hidden />
      <h3>{title}</h3>
      {hint && (
        <p className="muted">
          <Prose>{hint}</Prose>
        </p>
      )}
      <div className="empty-actions">
        {actions.map(
          (id) =>
            enabled[id] && (
              <button key={id} type="button" className="quiet" onClick={() => runCommand(id)}>
                {t(COMMANDS[id].label)}
                <KeyHint id={id} />
              </button>
            ),
        )}
        {children}
      </div>
    </div>
  );
}
