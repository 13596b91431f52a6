import { t } from "../text/catalogue";
import { COMMAND_IDS, type CommandId, COMMANDS } from "./table";

export const isMac = navigator.userAgent.includes("Mac");

const SIGNS: Partial<Record<string, string>> = isMac
  ? { Mod: "⌘", Shift: "⇧", Alt: "⌥", Enter: "↵", Delete: "⌘⌫" }
  : { Mod: "Ctrl" };

const NAMES: Partial<Record<string, string>> = {
  Shift: "key-shift",
  Enter: "key-enter",
  Delete: "key-delete",
  PageDown: "key-page-down",
  PageUp: "key-page-up",
};

const shown = (key: string) => SIGNS[key] ?? (NAMES[key] ? t(NAMES[key]) : key);

/** `Mod+S` as in a tooltip: `Ctrl+S`. */
export const shortcutText = (keys: string): string =>
  keys
    .split("+")
    .map(shown)
    .join(isMac ? "" : "+");

export const keysOf = (id: CommandId): string[] => COMMANDS[id].keys?.split("+").map(shown) ?? [];

export const keysText = (id: CommandId): string => shortcutText(COMMANDS[id].keys ?? "");

export function commandFor(event: KeyboardEvent): CommandId | undefined {
  // On a Cyrillic or Greek layout, and for the digits of a French one, the key's place names it.
  const place = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1];
  const key = place && !/^[a-z\d.]$/i.test(event.key) ? place : event.key;
  const held = [
    (isMac ? event.metaKey : event.ctrlKey) && "Mod",
    event.altKey && "Alt",
    event.shiftKey && "Shift",
  ];
  const pressed = [...held.filter(Boolean), key].join("+").toLowerCase();
  return COMMAND_IDS.find((id) => COMMANDS[id].keys?.toLowerCase() === pressed);
}
