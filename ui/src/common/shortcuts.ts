import { useEffect, useEffectEvent } from "react";

/** The one table behind the key handlers and every hint that names a key. */
export const SHORTCUTS = {
  runOne: { label: "app-run-one", key: "Enter", command: true, shift: false },
  runAll: { label: "app-run-all", key: "Enter", command: true, shift: true },
  reload: { label: "app-reload", key: "r", command: true, shift: false },
};

export type Action = keyof typeof SHORTCUTS;

const isMac = navigator.userAgent.includes("Mac");

export function keysOf(action: Action): string[] {
  const { key, command, shift } = SHORTCUTS[action];
  const modifiers = [command && (isMac ? "⌘" : "Ctrl"), shift && "Shift"].filter((name) => name !== false);
  return [...modifiers, key.length === 1 ? key.toUpperCase() : key];
}

export function useShortcuts(handlers: Partial<Record<Action, () => void>>) {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    for (const [action, { key, command, shift }] of Object.entries(SHORTCUTS)) {
      const handler = handlers[action as Action];
      const hasModifiers = command === (isMac ? event.metaKey : event.ctrlKey) && shift === event.shiftKey;
      if (handler && hasModifiers && event.key === key) {
        event.preventDefault();
        if (!event.repeat) handler();
      }
    }
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}
