import type { Check } from "../bindings/Check";
import { t } from "../text/catalogue";
import { withBlanksShown } from "../text/values";

/** Expected beside found. */
export function Checks({ checks }: { checks: Check[] }) {
  return (
    <table className="checks">
      <thead>
        <tr>
          <th>{t("report-check")}</th>
          <th>{t("report-expected")}</th>
          <th>{t("report-found")}</th>
          <th />
        </tr>
      </thead>
      <tbody>
        {checks.map(({ name, expected, found, matched }, at) => (
          <tr key={at} className={matched ? undefined : "picked"}>
            <td>{name}</td>
            <Value text={expected} matched={matched} />
            <Value text={found} matched={matched} />
            <td>{matched ? t("report-matches") : t("report-differs")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Value({ text, matched }: { text: string | null; matched: boolean }) {
  if (!text)
    return (
      <td>
        <i>{text === null ? t("report-no-value") : t("report-empty")}</i>
      </td>
    );
  return <td>{matched ? text : withBlanksShown(text)}</td>;
}
