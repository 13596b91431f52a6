// What each command does at present. One that no mounted component handles is disabled.

import { useEffect, useEffectEvent } from "react";
import { create } from "zustand";
import { onNews } from "../backend/call";
import { commandFor } from "./keys";
import { COMMAND_IDS, type CommandId, COMMANDS } from "./table";

export const useActions = create<Partial<Record<CommandId, () => unknown>>>(() => ({}));

/** Gives a command its action while the component is mounted and `enabled` holds. */
export function useCommand(id: CommandId, run: () => unknown, enabled = true): void {
  const act = useEffectEvent(run);
  useEffect(() => {
    if (!enabled) return undefined;
    const action = () => act();
    useActions.setState({ [id]: action });
    return () => {
      if (useActions.getState()[id] === action) useActions.setState({ [id]: undefined });
    };
  }, [id, enabled]);
}

export const useIsEnabled = (id: CommandId): boolean => useActions((actions) => actions[id] !== undefined);

export function runCommand(id: CommandId): void {
  useActions.getState()[id]?.();
}

/** A dialog has the user's whole attention, so keys and menus start nothing behind it. */
const isBehindDialog = (id: CommandId) => !COMMANDS[id].inDialogs && document.querySelector("dialog[open]");

/** Gives the function that stops listening. */
export function listenForCommands(): () => void {
  const onKey = (event: KeyboardEvent) => {
    const id = commandFor(event);
    if (!id) return;
    event.preventDefault();
    if (isBehindDialog(id)) return;
    // Caught on the way down, so that the editor never sees it.
    event.stopPropagation();
    if (!event.repeat || COMMANDS[id].inDialogs) runCommand(id);
  };
  window.addEventListener("keydown", onKey, true);
  const stopHearing = onNews("command", (news) => {
    const id = COMMAND_IDS.find((known) => known === news.id);
    if (id && !isBehindDialog(id)) runCommand(id);
  });
  return () => {
    window.removeEventListener("keydown", onKey, true);
    stopHearing();
  };
}
