// What a step sent and saw on its last try, in the words of the report.

import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import type { EvidencePick } from "../../author";
import type { CommandEvidence } from "../../bindings/CommandEvidence";
import type { Evidence } from "../../bindings/Evidence";
import type { FileEvidence } from "../../bindings/FileEvidence";
import type { HttpEvidence } from "../../bindings/HttpEvidence";
import type { LdapEvidence } from "../../bindings/LdapEvidence";
import type { LdapSearch } from "../../bindings/LdapSearch";
import type { JsonValue } from "../../bindings/serde_json/JsonValue";
import type { SqlEvidence } from "../../bindings/SqlEvidence";
import { duration, sayStored, t, withCutsWorded } from "../../text/catalogue";
import { operationLabel } from "./stored";
import { Json, Pairs, Pickable, Table } from "./values";

interface SectionProps {
  title: string;
  subject?: ReactNode;
  note?: ReactNode;
  children?: ReactNode;
}

function Section({ title, subject, note, children }: SectionProps) {
  return (
    <section className="evidence">
      <h4>{title}</h4>
      {subject && <code>{subject}</code>}
      {children}
      {note && <p className="muted">{note}</p>}
    </section>
  );
}

/** Names and values that are seldom needed. */
export function Folded(props: { title: string; pairs: Record<string, JsonValue>; isOpen?: boolean }) {
  if (Object.keys(props.pairs).length === 0) return null;
  return (
    <details className="folded" open={props.isOpen}>
      <summary>
        <ChevronRight aria-hidden />
        {props.title}
      </summary>
      <Pairs pairs={props.pairs} />
    </details>
  );
}

function rowCount(shown: number, count: number | null): string | null {
  if (count === null) return null;
  return count > shown ? t("report-rows-shown", { shown, count }) : t("report-rows", { count });
}

function Body({ value, isReply = false }: { value: JsonValue; isReply?: boolean }) {
  if (value === null || value === "") return null;
  if (typeof value === "string") return <pre>{withCutsWorded(value)}</pre>;
  return <pre>{isReply ? <Json value={value} /> : withCutsWorded(JSON.stringify(value, null, 2))}</pre>;
}

function Exchange({ http }: { http: HttpEvidence }) {
  const { status } = http;
  const reply =
    status === null ? (
      t("report-no-response")
    ) : (
      <Pickable pick={{ kind: "status", value: status }}>
        {t("report-http-status", { status, time: duration(http.durationMillis) })}
      </Pickable>
    );
  return (
    <>
      <Section
        title={t("report-request")}
        subject={<span className="evidence-address">{`${http.method} ${http.url}`}</span>}
      >
        <Body value={http.requestBody} />
        <Folded title={t("results-request-headers")} pairs={http.requestHeaders} />
      </Section>
      <Section
        title={t("report-response")}
        subject={reply}
        note={http.error && sayStored(http.error, http.errorMessage?.key, http.errorMessage?.args)}
      >
        <Body value={http.responseBody} isReply />
        <Folded title={t("results-response-headers")} pairs={http.responseHeaders} />
      </Section>
    </>
  );
}

function Query({ sql: { database, sql, params, rows, totalRows, updateCount } }: { sql: SqlEvidence }) {
  const columns = Object.keys(rows[0] ?? {});
  const note =
    updateCount === null
      ? rowCount(rows.length, totalRows)
      : t("report-rows-changed", { count: updateCount });
  return (
    <Section title={t("report-database", { name: database })} subject={withCutsWorded(sql)} note={note}>
      <Pairs pairs={Object.fromEntries(params.map((value, at) => [`?${at + 1}`, value]))} />
      <Table
        columns={columns}
        rows={rows.map((row) => ({ cells: columns.map((column) => row[column] ?? null) }))}
        pickOf={(row, column, value) => ({ kind: "column", name: columns[column] ?? "", row, value })}
      />
    </Section>
  );
}

function attributePick(name: string, values: JsonValue): EvidencePick | undefined {
  const isTexts = Array.isArray(values) && values.every((value) => typeof value === "string");
  return isTexts && values.length > 0 ? { kind: "attribute", name, values } : undefined;
}

function Entry({ ldap: { directory, dn, operation, attributes, present } }: { ldap: LdapEvidence }) {
  const title =
    directory === null
      ? t("report-entry", { operation: operationLabel(operation) })
      : t("report-entry-in", { name: directory, operation: operationLabel(operation) });
  return (
    <Section title={title} subject={dn} note={present === false && t("report-no-entry")}>
      <Pairs pairs={attributes} pickOf={attributePick} />
    </Section>
  );
}

function Search({ ldap: { directory, dn }, search }: { ldap: LdapEvidence; search: LdapSearch }) {
  const { filter, scope, entries, total: count } = search;
  const shown = entries.length;
  const title = directory === null ? t("report-search") : t("report-search-in", { name: directory });
  const note =
    count !== null &&
    (count > shown
      ? t("report-search-entries-shown", { shown, count })
      : t("report-search-entries", { count }));
  return (
    <Section title={title} subject={withCutsWorded(filter)} note={note}>
      <Pairs pairs={dn === "" ? { scope } : { base: dn, scope }} />
      {entries.map(({ dn: name = "", ...attributes }, at) =>
        typeof name === "string" && Object.keys(attributes).length > 0 ? (
          <Folded key={at} title={name} pairs={attributes} isOpen={at === 0} />
        ) : (
          <Pairs key={at} pairs={{ dn: name }} />
        ),
      )}
    </Section>
  );
}

function File({
  file: { folder, file, operation, present, header, rows, totalRows },
}: {
  file: FileEvidence;
}) {
  const pickOf = (row: number, column: number, value: JsonValue): EvidencePick | undefined => {
    const name = header[column - 1];
    return operation === "read" && rows[row]?.selected && name !== undefined
      ? { kind: "column", name, row, value }
      : undefined;
  };
  return (
    <Section
      title={t("report-file", { name: folder, operation: operationLabel(operation) })}
      subject={file}
      note={present === false ? t("report-no-file") : rowCount(rows.length, totalRows)}
    >
      <Table
        columns={[t("report-row"), ...header]}
        rows={rows.map(({ number, values, selected }) => ({
          cells: [number, ...values],
          isSelected: selected,
        }))}
        pickOf={pickOf}
      />
    </Section>
  );
}

function Command({ command }: { command: CommandEvidence }) {
  const time = duration(command.durationMillis);
  const ending = command.timedOut ? (
    t("report-timed-out", { time })
  ) : (
    <Pickable pick={{ kind: "exitCode", value: command.exitCode }}>
      {t("report-exit-code", { code: command.exitCode, time })}
    </Pickable>
  );
  const streams = [
    { title: t("report-output"), text: command.stdout },
    { title: t("report-error-output"), text: command.stderr },
  ];
  return (
    <>
      <Section
        title={t("report-command", { name: command.command })}
        subject={withCutsWorded(command.argv.join(" "))}
        note={ending}
      />
      {streams.map(
        ({ title, text }) =>
          text && (
            <Section key={title} title={title}>
              <pre>{withCutsWorded(text)}</pre>
            </Section>
          ),
      )}
    </>
  );
}

export function EvidenceView({ evidence }: { evidence: Evidence }) {
  switch (evidence.kind) {
    case "http":
      return <Exchange http={evidence} />;
    case "sql":
      return <Query sql={evidence} />;
    case "ldap":
      return evidence.search ? (
        <Search ldap={evidence} search={evidence.search} />
      ) : (
        <Entry ldap={evidence} />
      );
    case "file":
      return <File file={evidence} />;
    case "command":
      return <Command command={evidence} />;
  }
}
