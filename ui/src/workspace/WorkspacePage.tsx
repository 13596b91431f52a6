import "./workspace.css";

import { FilePlus } from "lucide-react";
import { useState } from "react";
import type { Backend } from "../backend/backend";
import type { Overview } from "../bindings/Overview";
import type { Selection } from "../bindings/Selection";
import { EmptyPane } from "../common/EmptyPane";
import { Notice, problemText } from "../common/Notice";
import { useShortcuts } from "../common/shortcuts";
import { ScenarioDetail } from "../detail/ScenarioDetail";
import { RunBar } from "../run/RunBar";
import { scenarioToShow } from "../run/state";
import { useRun } from "../run/useRun";
import { ScenarioList } from "../scenarios/ScenarioList";
import { say, t } from "../text/catalogue";
import { Toolbar } from "./Toolbar";
import { useProfile } from "./useProfile";
import type { Workspace } from "./useWorkspace";

interface Props {
  backend: Backend;
  overview: Overview;
  workspace: Workspace;
}

export function WorkspacePage({ backend, overview, workspace }: Props) {
  const run = useRun(backend);
  const { state } = run;
  const [profile, chooseProfile] = useProfile(overview);
  // Until the user picks a scenario, the run does.
  const [picked, setPicked] = useState<string>();
  const wanted = picked ?? scenarioToShow(state);
  const shown = overview.scenarios.find(({ id }) => id === wanted) ?? overview.scenarios[0];
  const canRun = state.phase === "idle" && profile !== undefined && shown !== undefined;

  function start(selection: Selection, pick?: string) {
    if (!canRun) return;
    setPicked(pick);
    workspace.reload();
    run.start(profile, selection);
  }
  const runAll = () => start("all");
  const runOne = () => shown && start({ ids: [shown.id] }, shown.id);
  useShortcuts({ runAll, runOne });

  return (
    <div className="workspace">
      <Toolbar
        overview={overview}
        profile={profile}
        phase={state.phase}
        onOpen={workspace.choose}
        onProfile={(name) => {
          chooseProfile(name);
          // They were another lab's results.
          run.clear();
        }}
        onRunAll={runAll}
        onStop={run.stop}
      />
      <div className="banners">
        {workspace.problem && (
          <Notice isProblem title={t("app-cannot-open")} onDismiss={workspace.dismissProblem}>
            {say(workspace.problem.message)}
          </Notice>
        )}
        {state.problem && (
          <Notice
            isProblem
            title={state.chosen.length === 0 ? t("app-refused") : t("app-went-wrong")}
            onDismiss={run.dismissProblem}
          >
            {problemText(state.problem)}
          </Notice>
        )}
        {state.summary?.dataMayRemain && <Notice isProblem>{t("app-data-may-remain")}</Notice>}
        {state.warnings.map((warning, at) => (
          <Notice key={at}>{say(warning)}</Notice>
        ))}
        {profile === undefined && (
          <Notice>{overview.profiles.length > 0 ? t("app-profile-needed") : t("app-no-profile")}</Notice>
        )}
      </div>
      <main>
        {shown ? (
          <>
            <ScenarioList
              scenarios={overview.scenarios}
              runs={state.scenarios}
              selected={shown.id}
              onSelect={setPicked}
            />
            <ScenarioDetail
              key={shown.id}
              scenario={shown}
              run={state.scenarios.get(shown.id)}
              canRun={canRun}
              onRun={runOne}
            />
          </>
        ) : (
          <EmptyPane
            Icon={FilePlus}
            title={t("app-no-scenarios")}
            hint={t("app-no-scenarios-hint", { path: overview.path })}
            actions={["reload"]}
          />
        )}
      </main>
      <RunBar state={state} scenarios={overview.scenarios} onOpenReport={run.openReport} />
    </div>
  );
}
