// Keeps the window's own menus and theme in step with the page.

import { useEffect } from "react";
import { call } from "../backend/call";
import type { Arguments } from "../backend/calls";
import type { MenuCommand } from "../bindings/MenuCommand";
import { useActions } from "../commands/store";
import { COMMAND_IDS, type CommandId, COMMANDS } from "../commands/table";
import { usePreferences } from "../preferences/store";
import { useRuns } from "../run/store";
import { useSession } from "../session/store";
import { t } from "../text/catalogue";
import { useLanguage } from "../text/language";

/** The thread that redraws the menus also carries replies, and a keystroke's problems come first. */
const SETTLE_MILLIS = 150;

let wanted: Arguments<"dress_window"> | undefined;
let isSending = false;

/** One call at a time, since a later one could overtake it. */
async function dress(look: Arguments<"dress_window">) {
  wanted = look;
  if (isSending) return;
  isSending = true;
  for (let sent; sent !== wanted;) await call("dress_window", (sent = wanted));
  isSending = false;
}

export function NativeMenus(): null {
  const actions = useActions();
  const theme = usePreferences((preferences) => preferences.theme);
  const language = useLanguage();
  const watching = useSession((session) => session.watching);
  const pauses = useRuns((runs) => runs.pausesBeforeCleanup);
  useEffect(() => {
    const switches: Partial<Record<CommandId, boolean>> = {
      themeSystem: theme === "system",
      themeLight: theme === "light",
      themeDark: theme === "dark",
      languageEnglish: language === "en",
      languageSpanish: language === "es",
      toggleWatch: watching,
      togglePause: pauses,
    };
    const commands = COMMAND_IDS.flatMap((id): MenuCommand[] => {
      const { label, keys, menu: place } = COMMANDS[id];
      if (!place) return [];
      const [menu, group] = place;
      const accelerator = keys?.replace("Mod", "CmdOrCtrl") ?? null;
      const state = { enabled: actions[id] !== undefined, checked: switches[id] ?? null };
      return [{ id, label: t(label), accelerator, menu, group, ...state }];
    });
    const timer = setTimeout(() => void dress({ theme, language, commands }), SETTLE_MILLIS);
    return () => clearTimeout(timer);
  }, [actions, theme, language, watching, pauses]);
  return null;
}
