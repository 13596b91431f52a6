import { useState } from "react";
import type { Overview } from "../bindings/Overview";

/** The profile last chosen here, or the only one. Among several it never guesses: one may be production. */
export function useProfile({ path, profiles }: Overview) {
  const key = `profile:${path}`;
  const [chosen, setChosen] = useState(() => localStorage.getItem(key));
  const profile = profiles.length === 1 ? profiles[0] : profiles.find((name) => name === chosen);
  function choose(name: string) {
    localStorage.setItem(key, name);
    setChosen(name);
  }
  return [profile, choose] as const;
}
