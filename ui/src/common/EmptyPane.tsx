import type { LucideIcon } from "lucide-react";
import { t } from "../text/catalogue";
import { type Action, keysOf, SHORTCUTS } from "./shortcuts";

interface Props {
  Icon: LucideIcon;
  title: string;
  hint: string;
  /** What to do next, shown with its keys. */
  actions: Action[];
}

export function EmptyPane({ Icon, title, hint, actions }: Props) {
  return (
    <div className="empty">
      <Icon aria-hidden />
      <h3>{title}</h3>
      <p className="muted">{hint}</p>
      <ul>
        {actions.map((action) => (
          <li key={action}>
            <span>{t(SHORTCUTS[action].label)}</span>
            {keysOf(action).map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </li>
        ))}
      </ul>
    </div>
  );
}
