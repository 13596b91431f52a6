import { create } from "zustand";
import { call } from "../backend/call";
import type { Preferences } from "../bindings/Preferences";
import { showIn } from "../text/language";

export const usePreferences = create<Preferences>(() => ({ theme: "system", language: null, layout: {} }));

usePreferences.subscribe(({ theme }) => (document.documentElement.dataset.theme = theme));

export async function loadPreferences(): Promise<void> {
  const [preferences, language] = await Promise.all([call("preferences"), call("language")]);
  if (preferences.ok) usePreferences.setState(preferences.value);
  if (language.ok) showIn(language.value);
}

/** If it cannot be stored, it still holds until the app closes. */
export function prefer(change: Partial<Preferences>): void {
  usePreferences.setState(change);
  if (change.language) showIn(change.language);
  // Only a choice is sent, so that a tab which merely remembers one cannot undo a later one.
  const preferences = { ...usePreferences.getState(), language: change.language ?? null };
  void call("store_preferences", { preferences });
}
