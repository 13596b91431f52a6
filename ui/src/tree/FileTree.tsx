import "./tree.css";

import { Play, Plus } from "lucide-react";
import { type KeyboardEvent, useEffect, useEffectEvent, useMemo, useRef } from "react";
import { useCommand } from "../commands/store";
import { IconButton } from "../common/IconButton";
import { Menu } from "../common/Menu";
import { ProblemNotice } from "../common/Notice";
import { isAtOrBelow, scenarioId, scenarioPath, SCENARIOS } from "../common/paths";
import { SearchField } from "../common/SearchField";
import { Spinner } from "../common/Spinner";
import { useActivePath } from "../editor";
import { useIsShown } from "../frame/view";
import { runScenarios, showScenario, useFailed } from "../run";
import { refreshOverview, useIsScenario, useSession } from "../session/store";
import { t } from "../text/catalogue";
import { newFolder, open } from "./actions";
import { addFiles } from "./adding";
import { FilterMenu } from "./FilterMenu";
import { ADD_ITEMS } from "./menu";
import { FAILED_WORD, folderFor, nodesOf, rowsOf, wordsOf } from "./model";
import { Overlays } from "./Overlays";
import { reveal, select, setFilter, useTree } from "./store";
import { TreeList } from "./TreeList";

export function FileTree() {
  const overview = useSession((session) => session.overview);
  const problem = useSession((session) => session.overviewProblem);
  const canWrite = useSession((session) => session.inControl);
  const canRun = useSession((session) => session.inControl && session.activity === "idle");
  const selected = useTree((tree) => tree.selected);
  const filter = useTree((tree) => tree.filter);
  const isFiltered = filter.trim() !== "";
  const toggled = useTree((tree) => (isFiltered ? tree.toggledInFilter : tree.toggled));
  const failed = useFailed(wordsOf(filter).includes(FAILED_WORD));
  const nodes = useMemo(
    () => nodesOf(overview, filter, new Set(failed?.map(scenarioPath))),
    [overview, filter, failed],
  );
  const shown = isFiltered ? (nodes.get(SCENARIOS)?.scenarios ?? []) : [];
  const runShown = () => runScenarios(failed?.filter((id) => nodes.has(scenarioPath(id))) ?? shown);
  const rows = useMemo(() => rowsOf(nodes, toggled, isFiltered), [nodes, toggled, isFiltered]);
  const listRef = useRef<HTMLDivElement>(null);
  const filterRef = useRef<HTMLInputElement>(null);
  const pickerRef = useRef<HTMLInputElement>(null);

  const active = useActivePath();
  const before = useRef<string>(undefined);
  const isScenario = useIsScenario(active);
  const follow = useEffectEvent(() => {
    if (active === undefined) return;
    if (nodes.get(selected)?.testCase?.file !== active) reveal(active);
    // The tab that comes back at the start leaves the run panel on the last run's failure.
    const id = isScenario ? scenarioId(active) : undefined;
    if (id !== undefined && before.current !== undefined && before.current !== active) showScenario(id);
    before.current = active;
  });
  useEffect(() => follow(), [active]);

  const folder = folderFor(nodes.get(selected));
  const isInSight = useIsShown("scenarios") && isAtOrBelow(selected, SCENARIOS);
  const inFolder = isInSight ? (nodes.get(folder)?.scenarios ?? []) : [];
  useCommand("newScenario", () => useTree.setState({ dialog: { kind: "newScenario", folder } }), canWrite);
  useCommand("newFolder", () => newFolder(folder), canWrite);
  useCommand("addFiles", () => pickerRef.current?.click(), canWrite);
  useCommand("runFolder", () => runScenarios(inFolder), canRun && inFolder.length > 0);

  const onFilterKey = (event: KeyboardEvent) => {
    if (!["Escape", "ArrowDown", "Enter"].includes(event.key)) return;
    event.preventDefault();
    listRef.current?.focus();
    const first = rows.find(({ node }) => node.file)?.node;
    if (event.key === "Escape" || !isFiltered || !first) return;
    select(first.path);
    if (event.key === "Enter") void open(first);
  };

  return (
    <div className="tree">
      <div className="tree-header">
        <SearchField
          ref={filterRef}
          label={t("tree-filter-label")}
          value={filter}
          onChange={setFilter}
          onKeyDown={onFilterKey}
        />
        <FilterMenu />
        <Menu items={ADD_ITEMS}>
          <IconButton Icon={Plus} label={t("tree-add")} disabled={!canWrite} />
        </Menu>
      </div>
      {shown.length > 0 && (
        <button type="button" className="tree-run" disabled={!canRun} onClick={() => void runShown()}>
          <Play aria-hidden />
          {t("tree-run-shown", { count: shown.length })}
        </button>
      )}
      {problem && (
        <ProblemNotice
          problem={problem}
          actions={
            <button type="button" onClick={() => void refreshOverview()}>
              {t("app-try-again")}
            </button>
          }
        />
      )}
      {!overview && !problem && <Spinner label={t("tree-loading")} />}
      {isFiltered && rows.length === 0 && <p className="muted tree-none">{t("app-no-match")}</p>}
      {overview && (
        <TreeList
          rows={rows}
          rights={{ canWrite, canRun }}
          listRef={listRef}
          onType={() => filterRef.current?.focus()}
        />
      )}
      {!isFiltered && nodes.get(SCENARIOS)?.scenarios.length === 0 && (
        <p className="muted tree-empty">{t("tree-empty")}</p>
      )}
      <input
        ref={pickerRef}
        type="file"
        accept=".yaml,.yml,.js,.neotl"
        aria-label={t("app-add-files")}
        multiple
        hidden
        onChange={({ target }) => {
          void addFiles([...(target.files ?? [])], folder);
          // Or picking the same file again would be no change.
          target.value = "";
        }}
      />
      <Overlays folders={overview?.folders ?? []} />
    </div>
  );
}
