import { useCommand } from "../commands/store";
import type { MenuItem } from "../common/Menu";
import { prefer, usePreferences } from "./store";

export function usePreferenceCommands(): void {
  useCommand("themeSystem", () => prefer({ theme: "system" }));
  useCommand("themeLight", () => prefer({ theme: "light" }));
  useCommand("themeDark", () => prefer({ theme: "dark" }));
}

export function usePreferenceItems(): MenuItem[] {
  const theme = usePreferences((preferences) => preferences.theme);
  return [
    { command: "themeSystem", checked: theme === "system" },
    { command: "themeLight", checked: theme === "light" },
    { command: "themeDark", checked: theme === "dark" },
  ];
}
