import type { Standing } from "../common/status";

export const RunPanel = () => null;
export const RunsView = () => null;
export const RunControls = () => null;
export const runScenarios: (
  ids: string[] | "all",
  options?: { upToStep?: number; pauseBeforeCleanup?: boolean },
) => Promise<void> = () => Promise.resolve();
export const useStanding: (scenario: string) => Standing = () => "idle";
export const useFolderStanding: (scenarios: string[]) => Standing = () => "idle";
export const showScenario: (scenario: string) => void = () => undefined;
