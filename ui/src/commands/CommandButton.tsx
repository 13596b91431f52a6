import type { LucideIcon } from "lucide-react";
import { t } from "../text/catalogue";
import { keysText } from "./keys";
import { runCommand, useIsEnabled } from "./store";
import { type CommandId, COMMANDS } from "./table";

interface Props {
  id: CommandId;
  Icon?: LucideIcon;
  /** Shows the icon alone. */
  square?: boolean;
  className?: string;
  /** In place of the command's own label. */
  label?: string;
}

export function CommandButton({ id, Icon, square = false, className, label }: Props) {
  const name = t(COMMANDS[id].label);
  const keys = keysText(id);
  return (
    <button
      type="button"
      className={className ?? (square ? "quiet square" : undefined)}
      disabled={!useIsEnabled(id)}
      aria-label={square ? (label ?? name) : undefined}
      title={keys ? `${name} (${keys})` : name}
      onClick={() => runCommand(id)}
    >
      {Icon && <Icon aria-hidden />}
      {!square && (label ?? name)}
    </button>
  );
}
