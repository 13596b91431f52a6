import "./scenarios.css";

import { Fragment, type KeyboardEvent, memo, useEffect, useRef } from "react";
import type { CheckedScenario } from "../bindings/CheckedScenario";
import { type Standing, StatusIcon, StatusWord, wordFor } from "../common/status";
import type { RunState } from "../run/state";
import { t } from "../text/catalogue";
import { folderOf, standingOf, titleOf } from "./standing";

interface Props {
  scenarios: CheckedScenario[];
  runs: RunState["scenarios"];
  selected: string;
  onSelect: (id: string) => void;
}

const MOVES: Partial<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

const rowId = (at: number) => `scenario-${at}`;

/** The scenarios in the order in which they run. */
export function ScenarioList({ scenarios, runs, selected, onSelect }: Props) {
  const list = useRef<HTMLDivElement>(null);
  const position = scenarios.findIndex(({ id }) => id === selected);
  useEffect(() => list.current?.focus(), []);
  useEffect(() => {
    document.getElementById(rowId(position))?.scrollIntoView({ block: "nearest" });
  }, [position]);

  function move(event: KeyboardEvent) {
    const by = MOVES[event.key];
    if (by === undefined) return;
    event.preventDefault();
    const next = scenarios[Math.min(Math.max(position + by, 0), scenarios.length - 1)];
    if (next) onSelect(next.id);
  }

  return (
    <div
      ref={list}
      className="scenario-list"
      role="listbox"
      tabIndex={0}
      aria-label={t("report-scenarios")}
      aria-activedescendant={rowId(position)}
      onKeyDown={move}
    >
      {scenarios.map((scenario, at) => {
        const folder = folderOf(scenario.id);
        return (
          <Fragment key={scenario.id}>
            {folder !== folderOf(scenarios[at - 1]?.id ?? "") && (
              <div className="folder clipped" aria-hidden>
                {folder}
              </div>
            )}
            <Row
              at={at}
              scenario={scenario}
              standing={standingOf(scenario, runs.get(scenario.id))}
              isSelected={at === position}
              onSelect={onSelect}
            />
          </Fragment>
        );
      })}
    </div>
  );
}

interface RowProps {
  at: number;
  scenario: CheckedScenario;
  standing: Standing;
  isSelected: boolean;
  onSelect: (id: string) => void;
}

const Row = memo(function Row({ at, scenario, standing, isSelected, onSelect }: RowProps) {
  const title = titleOf(scenario);
  const warnings = scenario.problems.length;
  return (
    <div
      id={rowId(at)}
      role="option"
      aria-selected={isSelected}
      aria-label={`${title}, ${wordFor(standing)}`}
      title={`${title}\n${scenario.id}`}
      onClick={() => onSelect(scenario.id)}
    >
      <StatusIcon standing={standing} />
      <span className="name clipped">{title}</span>
      {warnings > 0 && (
        <span className="status-word neutral">{t("report-warnings", { count: warnings })}</span>
      )}
      {standing !== "idle" && standing !== "queued" && <StatusWord standing={standing} />}
    </div>
  );
});
