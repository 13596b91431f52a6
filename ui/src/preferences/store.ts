import { create } from "zustand";
import { call } from "../backend/call";
import type { Preferences } from "../bindings/Preferences";

export const usePreferences = create<Preferences>(() => ({ theme: "system", layout: {} }));

usePreferences.subscribe(({ theme }) => (document.documentElement.dataset.theme = theme));

export async function loadPreferences(): Promise<void> {
  const reply = await call("preferences");
  if (reply.ok) usePreferences.setState(reply.value);
}

/** If it cannot be stored, it still holds until the app closes. */
export function prefer(change: Partial<Preferences>): void {
  usePreferences.setState(change);
  void call("store_preferences", { preferences: usePreferences.getState() });
}
