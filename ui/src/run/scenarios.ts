// The workspace's scenarios as they are now, which a past run may not match.

import { useMemo } from "react";
import type { FileEntry } from "../bindings/FileEntry";
import { SCENARIOS } from "../common/paths";
import { useSession } from "../session/store";

/** By id. */
export function useScenarios(): ReadonlyMap<string, FileEntry> {
  const files = useSession(({ overview }) => overview?.files);
  return useMemo(() => {
    const scenarios = files?.filter(({ kind }) => kind === "scenario");
    return new Map(scenarios?.map((file) => [file.path.slice(SCENARIOS.length + 1), file]));
  }, [files]);
}
