// The lab's values as text, each of which may be clicked to become a check.

import { createContext, Fragment, type ReactNode, useContext } from "react";
import type { EvidencePick } from "../../author";
import type { JsonValue } from "../../bindings/serde_json/JsonValue";
import { t, withCutsWorded } from "../../text/catalogue";
import { plain } from "../../text/values";

/** Turns a value into a check. Missing where the scenario cannot be changed. */
export const Picking = createContext<((pick: EvidencePick) => void) | undefined>(undefined);

/** What masking and the limits on evidence leave in a value's place, which no check could match. */
const STAND_IN = /\*\*\*|… \[truncated|… \d+ more|<\d+ bytes>/;

export function Pickable({ pick, children }: { pick: EvidencePick | undefined; children: string }) {
  const onPick = useContext(Picking);
  if (!onPick || !pick || children === "" || STAND_IN.test(children)) return withCutsWorded(children);
  // Not a button element, whose text could neither wrap with its line nor be selected.
  return (
    <span
      className="pickable"
      role="button"
      tabIndex={0}
      title={t("results-pick")}
      onClick={() => {
        if (!getSelection()?.toString()) onPick(pick);
      }}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        onPick(pick);
      }}
    >
      {children}
    </span>
  );
}

interface PairsProps {
  pairs: Record<string, JsonValue>;
  pickOf?: (name: string, value: JsonValue) => EvidencePick | undefined;
}

export function Pairs({ pairs, pickOf }: PairsProps) {
  const entries = Object.entries(pairs);
  if (entries.length === 0) return null;
  return (
    <dl>
      {entries.map(([name, value]) => (
        <Fragment key={name}>
          <dt>{name}</dt>
          <dd>
            <Pickable pick={pickOf?.(name, value)}>{plain(value)}</Pickable>
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

interface TableProps {
  columns: string[];
  rows: { cells: JsonValue[]; isSelected?: boolean }[];
  pickOf: (row: number, column: number, value: JsonValue) => EvidencePick | undefined;
}

export function Table({ columns, rows, pickOf }: TableProps) {
  if (rows.length === 0) return null;
  return (
    <div className="rows">
      <table>
        <thead>
          <tr>
            {columns.map((column, at) => (
              <th key={at}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ cells, isSelected }, row) => (
            <tr key={row} className={isSelected ? "picked" : undefined}>
              {cells.map((cell, at) => (
                <td key={at}>
                  <Pickable pick={pickOf(row, at, cell)}>{plain(cell)}</Pickable>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Indented as `JSON.stringify` would. */
export function Json({ value, path = [] }: { value: JsonValue; path?: (string | number)[] }): ReactNode {
  if (value === null || typeof value !== "object" || Object.keys(value).length === 0) {
    return <Pickable pick={{ kind: "json", path, value }}>{JSON.stringify(value)}</Pickable>;
  }
  const isList = Array.isArray(value);
  const entries: [string | number, JsonValue][] = isList ? [...value.entries()] : Object.entries(value);
  const line = (depth: number) => `\n${"  ".repeat(depth)}`;
  return (
    <>
      {isList ? "[" : "{"}
      {entries.map(([key, item], at) => (
        <Fragment key={key}>
          {(at > 0 ? "," : "") + line(path.length + 1)}
          {!isList && <span className="muted">{JSON.stringify(key)}: </span>}
          <Json value={item} path={[...path, key]} />
        </Fragment>
      ))}
      {line(path.length) + (isList ? "]" : "}")}
    </>
  );
}
