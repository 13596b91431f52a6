// The workspace's scenarios as they are now, which a past run may not match.

import { useMemo } from "react";
import type { FileEntry } from "../bindings/FileEntry";
import { useSession } from "../session/store";

const FOLDER = "scenarios/";

export const pathOf = (scenario: string): string => FOLDER + scenario;

/** By id. */
export function useScenarios(): ReadonlyMap<string, FileEntry> {
  const files = useSession(({ overview }) => overview?.files);
  return useMemo(() => {
    const scenarios = files?.filter(({ kind }) => kind === "scenario");
    return new Map(scenarios?.map((file) => [file.path.slice(FOLDER.length), file]));
  }, [files]);
}
