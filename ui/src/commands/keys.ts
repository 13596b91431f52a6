import { COMMAND_IDS, type CommandId, COMMANDS } from "./table";

export const isMac = navigator.userAgent.includes("Mac");

const SHOWN: Partial<Record<string, string>> = isMac
  ? { Mod: "⌘", Shift: "⇧", Alt: "⌥", Enter: "↵" }
  : { Mod: "Ctrl", PageDown: "PgDn", PageUp: "PgUp" };

export const keysOf = (id: CommandId): string[] =>
  COMMANDS[id].keys?.split("+").map((key) => SHOWN[key] ?? key) ?? [];

/** As in a tooltip: `Ctrl+S`. */
export const keysText = (id: CommandId): string => keysOf(id).join(isMac ? "" : "+");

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
