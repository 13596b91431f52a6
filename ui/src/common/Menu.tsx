// Neither menu is modal: Radix would lock scrolling with a style element, which the CSP forbids.

import * as Context from "@radix-ui/react-context-menu";
import * as Dropdown from "@radix-ui/react-dropdown-menu";
import { Check, type LucideIcon } from "lucide-react";
import type { ReactElement } from "react";
import { keysText } from "../commands/keys";
import { runCommand, useActions } from "../commands/store";
import { type CommandId, COMMANDS } from "../commands/table";
import { t } from "../text/catalogue";

interface Looks {
  Icon?: LucideIcon;
  /** Makes it a switch. */
  checked?: boolean;
}

export type MenuItem =
  | "separator"
  | (Looks & { command: CommandId; label?: string })
  | (Looks & { label: string; run: () => unknown; keys?: string; disabled?: boolean; danger?: boolean });

function Items({ items, parts }: { items: MenuItem[]; parts: typeof Dropdown | typeof Context }) {
  const actions = useActions();
  return items.map((item, at) => {
    if (item === "separator") return <parts.Separator key={at} className="menu-separator" />;
    const { label, run, keys, disabled, danger } =
      "command" in item
        ? {
            label: item.label ?? t(COMMANDS[item.command].label),
            run: () => runCommand(item.command),
            keys: keysText(item.command),
            disabled: !actions[item.command],
            danger: false,
          }
        : item;
    const Icon = item.checked ? Check : item.Icon;
    const Item = item.checked === undefined ? parts.Item : parts.CheckboxItem;
    return (
      <Item
        key={at}
        className={danger ? "menu-item danger" : "menu-item"}
        disabled={disabled}
        {...(item.checked === undefined ? {} : { checked: item.checked })}
        // Once the menu has given the focus back, so that a dialog can take it.
        onSelect={() => setTimeout(() => setTimeout(run))}
      >
        {Icon ? <Icon aria-hidden /> : <span className="lucide" />}
        <span className="clipped">{label}</span>
        {keys && <span className="menu-keys">{keys}</span>}
      </Item>
    );
  });
}

interface Props {
  items: MenuItem[];
  /** What opens it. It must pass its props and ref on to an element. */
  children: ReactElement;
}

export function Menu({ items, align = "start", children }: Props & { align?: "start" | "end" }) {
  return (
    <Dropdown.Root modal={false}>
      <Dropdown.Trigger asChild>{children}</Dropdown.Trigger>
      <Dropdown.Portal>
        <Dropdown.Content className="menu" align={align} sideOffset={4} collisionPadding={8} loop>
          <Items items={items} parts={Dropdown} />
        </Dropdown.Content>
      </Dropdown.Portal>
    </Dropdown.Root>
  );
}

export function ContextMenu({ items, children }: Props) {
  return (
    <Context.Root modal={false}>
      <Context.Trigger asChild>{children}</Context.Trigger>
      <Context.Portal>
        <Context.Content className="menu" collisionPadding={8} loop>
          <Items items={items} parts={Context} />
        </Context.Content>
      </Context.Portal>
    </Context.Root>
  );
}
