import { useCommand } from "../commands/store";
import type { MenuItem } from "../common/Menu";
import { t } from "../text/catalogue";
import { useLanguage } from "../text/language";
import { prefer, usePreferences } from "./store";

export function usePreferenceCommands(): void {
  useCommand("themeSystem", () => prefer({ theme: "system" }));
  useCommand("themeLight", () => prefer({ theme: "light" }));
  useCommand("themeDark", () => prefer({ theme: "dark" }));
  useCommand("languageEnglish", () => prefer({ language: "en" }));
  useCommand("languageSpanish", () => prefer({ language: "es" }));
}

export function useLanguageItems(): MenuItem[] {
  const language = useLanguage();
  return [
    { command: "languageEnglish", label: t("language-english"), checked: language === "en" },
    { command: "languageSpanish", label: t("language-spanish"), checked: language === "es" },
  ];
}

export function usePreferenceItems(): MenuItem[] {
  const theme = usePreferences((preferences) => preferences.theme);
  return [
    { command: "themeSystem", checked: theme === "system" },
    { command: "themeLight", checked: theme === "light" },
    { command: "themeDark", checked: theme === "dark" },
    "separator",
    ...useLanguageItems(),
  ];
}
