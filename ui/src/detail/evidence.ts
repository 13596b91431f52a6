// What a step sent and saw, as titled lists, tables and texts, in the words of the report.

import type { CommandEvidence } from "../bindings/CommandEvidence";
import type { Evidence } from "../bindings/Evidence";
import type { FileEvidence } from "../bindings/FileEvidence";
import type { HttpEvidence } from "../bindings/HttpEvidence";
import type { LdapEvidence } from "../bindings/LdapEvidence";
import type { JsonValue } from "../bindings/serde_json/JsonValue";
import type { SqlEvidence } from "../bindings/SqlEvidence";
import type { StepResult } from "../bindings/StepResult";
import { duration, messageOf, t } from "../text/catalogue";

/** Its parts are shown in this order; an empty one is left out. */
export interface Section {
  title: string;
  subject?: string;
  pairs?: Record<string, JsonValue>;
  text?: string;
  columns?: string[];
  rows?: { cells: JsonValue[]; isPicked?: boolean }[];
  note?: string | null;
}

export function parameterSections({ resolvedParams }: Pick<StepResult, "resolvedParams">): Section[] {
  return Object.keys(resolvedParams).length > 0
    ? [{ title: t("report-parameters"), pairs: resolvedParams }]
    : [];
}

export function waitSections({ attempts, waitHistory = [], success, durationMillis }: StepResult): Section[] {
  if (attempts === null || attempts < 2) return [];
  const time = duration(durationMillis);
  const title = t("report-wait");
  if (!success && waitHistory.length === 1)
    return [{ title, note: t("report-never-changed", { attempts, time }) }];
  return [
    {
      title,
      columns: [t("report-attempt"), t("report-after"), t("report-seen")],
      rows: waitHistory.map((seen) => ({
        cells: [seen.attempt, duration(seen.elapsedMillis), messageOf(seen)],
      })),
      note: t("report-attempts-in", { attempts, time }),
    },
  ];
}

export function evidenceSections(evidence: Evidence): Section[] {
  switch (evidence.kind) {
    case "http":
      return exchange(evidence);
    case "sql":
      return [query(evidence)];
    case "ldap":
      return [entry(evidence)];
    case "file":
      return [file(evidence)];
    case "command":
      return command(evidence);
  }
}

function body(value: JsonValue): string {
  if (value === null) return "";
  return typeof value === "string" ? value : JSON.stringify(value, null, 2);
}

function rowCount(shown: number, count: number | null): string | null {
  if (count === null) return null;
  return count > shown ? t("report-rows-shown", { shown, count }) : t("report-rows", { count });
}

function exchange(http: HttpEvidence): Section[] {
  const { status } = http;
  return [
    {
      title: t("report-request"),
      subject: `${http.method} ${http.url}`,
      pairs: http.requestHeaders,
      text: body(http.requestBody),
    },
    {
      title: t("report-response"),
      subject:
        status === null
          ? t("report-no-response")
          : t("report-http-status", { status, time: duration(http.durationMillis) }),
      pairs: http.responseHeaders,
      text: body(http.responseBody),
      note: http.error,
    },
  ];
}

function query({ database, sql, params, rows, totalRows, updateCount }: SqlEvidence): Section {
  return {
    title: t("report-database", { name: database }),
    subject: sql,
    pairs: Object.fromEntries(params.map((value, at) => [`?${at + 1}`, value])),
    columns: Object.keys(rows[0] ?? {}),
    rows: rows.map((row) => ({ cells: Object.values(row) })),
    note:
      updateCount === null
        ? rowCount(rows.length, totalRows)
        : t("report-rows-changed", { count: updateCount }),
  };
}

function entry({ directory, dn, operation, attributes, present }: LdapEvidence): Section {
  return {
    title:
      directory === null
        ? t("report-entry", { operation })
        : t("report-entry-in", { name: directory, operation }),
    subject: dn,
    pairs: attributes,
    note: present === false ? t("report-no-entry") : null,
  };
}

function file({ folder, file, operation, present, header, rows, totalRows }: FileEvidence): Section {
  return {
    title: t("report-file", { name: folder, operation }),
    subject: file,
    columns: [t("report-row"), ...header],
    rows: rows.map(({ number, values, selected }) => ({ cells: [number, ...values], isPicked: selected })),
    note: present === false ? t("report-no-file") : rowCount(rows.length, totalRows),
  };
}

function command({
  command,
  argv,
  exitCode,
  durationMillis,
  timedOut,
  stdout,
  stderr,
}: CommandEvidence): Section[] {
  const time = duration(durationMillis);
  const streams = [
    { title: t("report-output"), text: stdout },
    { title: t("report-error-output"), text: stderr },
  ];
  return [
    {
      title: t("report-command", { name: command }),
      subject: argv.join(" "),
      note: timedOut ? t("report-timed-out", { time }) : t("report-exit-code", { code: exitCode, time }),
    },
    ...streams.filter(({ text }) => text),
  ];
}
