import type { CheckedScenario } from "../bindings/CheckedScenario";
import type { Standing } from "../common/status";
import type { ScenarioRun } from "../run/state";

/** The file as it is now outranks a result from before it was broken, or mended. */
export function standingOf(scenario: CheckedScenario, run: ScenarioRun | undefined): Standing {
  if (run && run.stage !== "finished") return run.stage;
  if (!scenario.valid) return "invalid";
  const didNotLoad = run?.result?.problems?.some(({ severity }) => severity === "error");
  return run?.result && !didNotLoad ? run.result.status : "idle";
}

export const folderOf = (id: string) => id.slice(0, Math.max(id.lastIndexOf("/"), 0));

export const titleOf = ({ id, name }: CheckedScenario) => name ?? id.slice(id.lastIndexOf("/") + 1);
