import { Fragment } from "react";
import { plain } from "../text/values";
import type { Section } from "./evidence";

export function Sections({ sections }: { sections: Section[] }) {
  return sections.map(({ title, subject, pairs = {}, text, columns = [], rows = [], note }) => (
    <section key={title} className="evidence">
      <h4>{title}</h4>
      {subject && <code>{subject}</code>}
      {Object.keys(pairs).length > 0 && (
        <dl>
          {Object.entries(pairs).map(([name, value]) => (
            <Fragment key={name}>
              <dt>{name}</dt>
              <dd>{plain(value)}</dd>
            </Fragment>
          ))}
        </dl>
      )}
      {text && <pre>{text}</pre>}
      {rows.length > 0 && (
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
              {rows.map(({ cells, isPicked }, row) => (
                <tr key={row} className={isPicked ? "picked" : undefined}>
                  {cells.map((cell, at) => (
                    <td key={at}>{plain(cell)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {note && <p className="muted">{note}</p>}
    </section>
  ));
}
