// The language that the page is shown in.

import { create } from "zustand";
import type { Locale } from "../bindings/Locale";

const useStore = create<Locale>(() => "en");

/** `App` redraws everything on a change; only what is memoised needs this to keep up. */
export const useLanguage = (): Locale => useStore();

export const currentLanguage = (): Locale => useStore.getState();

export function showIn(language: Locale): void {
  document.documentElement.lang = language;
  useStore.setState(language, true);
}

/** Gives the function that stops listening. */
export const onLanguageChange = (listener: () => void): (() => void) => useStore.subscribe(listener);

/** For dates: the language as the user's own region writes it, such as `en-GB` or `es-MX`. */
export const regionalLanguage = (): string =>
  navigator.languages.find((tag) => tag.startsWith(`${currentLanguage()}-`)) ?? currentLanguage();
