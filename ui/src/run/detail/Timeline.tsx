import { useState } from "react";
import type { Observation } from "../../bindings/Observation";
import { duration, messageOf, t } from "../../text/catalogue";
import { changesIn } from "./words";

interface Props {
  /** When each try ended. */
  ticks: number[];
  /** The first try, and each that saw something new. */
  seen: Observation[];
  elapsedMillis: number;
  /** The length of the axis, which for a wait under way is its timeout. */
  totalMillis: number;
  summary: string;
}

/** A wait: a tick for each try, and a diamond where what was seen changed. */
export function Timeline({ ticks, seen, elapsedMillis, totalMillis, summary }: Props) {
  const [pointed, point] = useState<number>();
  const share = (millis: number) => `${Math.min(100, (100 * millis) / Math.max(1, totalMillis))}%`;
  const classOf = (at: number) =>
    `${at === seen.length - 1 ? "last" : ""} ${at === pointed ? "pointed" : ""}`;
  const pointing = (at: number) => ({ onMouseEnter: () => point(at), onMouseLeave: () => point(undefined) });
  const changes = changesIn(seen);
  return (
    <section className="timeline">
      <h4>{t("report-wait")}</h4>
      <div className="timeline-track" role="img" aria-label={summary}>
        {seen.map((one, at) => {
          const from = at === 0 ? 0 : one.elapsedMillis;
          const width = share((seen[at + 1]?.elapsedMillis ?? elapsedMillis) - from);
          return (
            <span
              key={one.attempt}
              className={`timeline-span ${classOf(at)}`}
              style={{ left: share(from), width }}
              title={messageOf(one)}
              {...pointing(at)}
            />
          );
        })}
        {ticks.map((millis, at) => (
          <span key={at} className="timeline-tick" style={{ left: share(millis) }} />
        ))}
        {seen.slice(1).map((one, at) => (
          <span
            key={one.attempt}
            className={`timeline-change ${classOf(at + 1)}`}
            style={{ left: share(one.elapsedMillis) }}
            title={changes[at + 1]?.when}
            {...pointing(at + 1)}
          />
        ))}
      </div>
      <div className="timeline-axis" aria-hidden>
        <span>0</span>
        <span>{duration(totalMillis)}</span>
      </div>
      <p>{summary}</p>
      {seen.length > 1 && (
        <ol className="timeline-seen">
          {changes.map(({ when, what }, at) => (
            <li key={when} className={classOf(at)} {...pointing(at)}>
              <span className="muted">{when}</span>
              <span>{what}</span>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
