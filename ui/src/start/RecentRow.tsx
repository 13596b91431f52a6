import { Folder, FolderX, X } from "lucide-react";
import { useEffect, useId, useState } from "react";
import { call, type Reply } from "../backend/call";
import type { LastRun } from "../bindings/LastRun";
import type { RecentWorkspace } from "../bindings/RecentWorkspace";
import type { Totals } from "../bindings/Totals";
import { IconButton } from "../common/IconButton";
import { StatusIcon } from "../common/status";
import { countsOf, verdictOf } from "../run/totals";
import { useSession } from "../session/store";
import { t } from "../text/catalogue";
import { currentLanguage } from "../text/language";
import { openWorkspace } from "./switching";

const UNITS = [
  ["year", 365 * 24 * 60],
  ["month", 30 * 24 * 60],
  ["day", 24 * 60],
  ["hour", 60],
  ["minute", 1],
] as const;

function ago(time: Date): string {
  const minutes = (Date.now() - time.getTime()) / 60_000;
  const unit = UNITS.find(([, length]) => minutes >= length);
  if (!unit) return t("start-just-now");
  return new Intl.RelativeTimeFormat(currentLanguage()).format(-Math.floor(minutes / unit[1]), unit[0]);
}

/** All that went wrong; passes count only if nothing did and nothing was left out. */
function outcomesOf(totals: Totals) {
  const counts = countsOf(totals);
  const faults = counts.filter(({ standing }) => standing !== "PASSED");
  if (faults.length > 0) return faults;
  return counts.length > 0 ? counts : [verdictOf(totals)];
}

function Summary({ run }: { run: LastRun }) {
  const started = new Date(run.startedAt);
  return (
    <>
      <span className="start-totals">
        {outcomesOf(run.totals).map(({ standing, text }) => (
          <span key={standing} className="tick">
            <StatusIcon standing={standing} />
            {text}
          </span>
        ))}
      </span>
      <time className="muted clipped" dateTime={run.startedAt}>
        {t("start-last-run", { when: ago(started), profile: run.profile })}
      </time>
    </>
  );
}

export function RecentRow({ name, path, onForget }: RecentWorkspace & { onForget: () => void }) {
  const id = useId();
  const inControl = useSession((session) => session.inControl);
  const [last, setLast] = useState<Reply<LastRun | null>>();
  useEffect(() => void call("last_run_in", { path }).then(setLast), [path]);
  const hasVanished = last?.ok === false;
  return (
    <li className={hasVanished ? "vanished" : undefined}>
      {hasVanished ? <FolderX aria-hidden /> : <Folder aria-hidden />}
      <div className="start-place">
        {/* A vanished one may be on a drive that has since been connected. */}
        <button
          type="button"
          className="start-cover"
          title={path}
          aria-describedby={`${id}-path ${id}-last`}
          disabled={!inControl}
          onClick={() => void openWorkspace(path)}
        >
          <span className="clipped">{name}</span>
        </button>
        <span id={`${id}-path`} className="muted clipped">
          {path}
        </span>
      </div>
      <div id={`${id}-last`} className="start-last">
        {last?.ok && last.value ? (
          <Summary run={last.value} />
        ) : (
          last && <span className="muted">{t(hasVanished ? "start-vanished" : "results-no-runs")}</span>
        )}
      </div>
      <IconButton Icon={X} label={t("start-forget", { name })} disabled={!inControl} onClick={onForget} />
    </li>
  );
}
