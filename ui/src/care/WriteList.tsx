import "./care.css";

import type { Message } from "../bindings/Message";
import type { JsonValue } from "../bindings/serde_json/JsonValue";
import type { Write } from "../bindings/Write";
import { Prose } from "../common/Prose";
import { say, sentence, t } from "../text/catalogue";

const MOST_SHOWN = 200;

interface Group {
  scenario: string;
  writes: Write[];
  run?: string;
  byHand?: Message[];
}

const asText = (value: JsonValue): string => (typeof value === "string" ? value : JSON.stringify(value));

function Params({ params }: { params: Write["params"] }) {
  return (
    <span className="care-params">
      {Object.entries(params).map(([name, value]) => (
        <span key={name}>
          <span className="muted">{name}:</span>{" "}
          {typeof value === "object" && value !== null && !Array.isArray(value) ? (
            <Params params={value} />
          ) : (
            asText(value)
          )}
        </span>
      ))}
    </span>
  );
}

function WriteRow({ write, saysCleanup }: { write: Write; saysCleanup: boolean }) {
  return (
    <li>
      <span className="care-step">
        <code>{write.step}</code>
        {saysCleanup && write.isCleanup && <span className="muted">{t("write-in-cleanup")}</span>}
        {!write.isCertain && <span className="muted">{t("write-perhaps")}</span>}
      </span>
      <Params params={write.params} />
    </li>
  );
}

/** Steps that could write, by scenario. Those of an earlier `run` are all cleanup. */
export function WriteList({ groups }: { groups: Group[] }) {
  return (
    <div className="care-writes" tabIndex={0}>
      {groups.slice(0, MOST_SHOWN).map(({ scenario, writes, run, byHand = [] }) => (
        <section key={`${run ?? ""} ${scenario}`}>
          <h3>
            {scenario} <span className="muted">{run}</span>
          </h3>
          <ul>
            {writes.map((write, at) => (
              <WriteRow key={at} write={write} saysCleanup={run === undefined} />
            ))}
          </ul>
          {byHand.map((problem, at) => (
            <p key={at}>
              <Prose>{sentence(say(problem))}</Prose>
            </p>
          ))}
          {writes.length + byHand.length === 0 && (
            <p className="muted">{sentence(t("journal-nothing-to-write"))}</p>
          )}
        </section>
      ))}
      {groups.length > MOST_SHOWN && (
        <p className="muted">{t("writes-more", { count: groups.length - MOST_SHOWN })}</p>
      )}
    </div>
  );
}
