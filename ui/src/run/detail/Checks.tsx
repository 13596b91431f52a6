import { Check as Tick, ScanSearch, X } from "lucide-react";
import { Fragment } from "react";
import type { Check } from "../../bindings/Check";
import { t } from "../../text/catalogue";
import { characters, difference, isUnseen, nameOf, type Piece, symbolOf } from "./difference";
import { worded } from "./stored";

const MOST_HINTS = 3;

/** Draws the characters that have no shape. A plain space is drawn only where it differs, or at an end. */
function Visible({ pieces }: { pieces: Piece[] }) {
  return pieces.map(({ text, differs }, piece) => {
    const all = characters(text);
    const isBlank = all.every(isUnseen);
    const shown = all.map((one, at) => {
      const isAtEnd = (piece === 0 && at === 0) || (piece === pieces.length - 1 && at === all.length - 1);
      if (!isUnseen(one) || (one === " " && !isAtEnd && !(differs && isBlank))) return one;
      return (
        <Fragment key={at}>
          <span className="unseen" title={nameOf(one)}>
            {symbolOf(one)}
          </span>
          {one === "\n" && one}
        </Fragment>
      );
    });
    return differs ? <mark key={piece}>{shown}</mark> : <Fragment key={piece}>{shown}</Fragment>;
  });
}

function Value({ text, pieces }: { text: string | null; pieces: Piece[] | undefined }) {
  if (!text) return <i>{text === null ? t("report-no-value") : t("report-empty")}</i>;
  return pieces ? <Visible pieces={pieces} /> : text;
}

function Row({ check: { name, expected, found, matched } }: { check: Check }) {
  const compared = matched ? undefined : difference(expected, found ?? expected);
  const hints = found === null ? [] : (compared?.hints ?? []);
  const Icon = matched ? Tick : X;
  return (
    <tbody className={matched ? undefined : "differs"}>
      <tr>
        <th scope="row">
          <Icon
            role="img"
            aria-hidden={false}
            aria-label={matched ? t("report-matches") : t("report-differs")}
          />
          {name}
        </th>
        <td>
          <Value text={expected} pieces={compared?.expected} />
        </td>
        <td className="found">
          <Value text={found} pieces={compared?.found} />
        </td>
      </tr>
      {hints.slice(0, MOST_HINTS).map((hint) => (
        <tr key={hint}>
          <td colSpan={3} className="hint">
            <ScanSearch aria-hidden />
            {hint}
          </td>
        </tr>
      ))}
    </tbody>
  );
}

/** Expected beside found. */
export function Checks({ checks }: { checks: Check[] }) {
  return (
    <table className="run-checks">
      <thead>
        <tr>
          <th>{t("report-check")}</th>
          <th>{t("report-expected")}</th>
          <th>{t("report-found")}</th>
        </tr>
      </thead>
      {checks.map((check, at) => (
        <Row key={at} check={worded(check)} />
      ))}
    </table>
  );
}
