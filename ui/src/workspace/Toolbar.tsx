import { ChevronDown, FolderOpen, Play, Square } from "lucide-react";
import icon from "../../../icons/icon.svg";
import type { Overview } from "../bindings/Overview";
import { keysOf } from "../common/shortcuts";
import type { Phase } from "../run/state";
import { t } from "../text/catalogue";

interface Props {
  overview: Overview;
  profile: string | undefined;
  phase: Phase;
  onOpen: () => void;
  onProfile: (name: string) => void;
  onRunAll: () => void;
  onStop: () => void;
}

export function Toolbar({ overview, profile, phase, onOpen, onProfile, onRunAll, onStop }: Props) {
  const isBusy = phase !== "idle";
  const isFirstStop = phase === "running";
  return (
    <header className="toolbar">
      <img src={icon} alt="" />
      <h1 className="clipped" title={overview.path}>
        {overview.name}
      </h1>
      <button className="quiet square" title={t("app-open-another")} disabled={isBusy} onClick={onOpen}>
        <FolderOpen aria-hidden />
      </button>
      <div className="spacer" />
      {isBusy && (
        <button
          className={isFirstStop ? undefined : "danger"}
          disabled={phase === "abandoning"}
          // A double click is one stop, and must not abandon cleanup.
          onClick={(click) => {
            if (click.detail < 2) onStop();
          }}
        >
          <Square aria-hidden />
          {isFirstStop ? t("app-stop") : t("app-abandon")}
        </button>
      )}
      {overview.profiles.length > 0 && (
        <div className="profile">
          <label htmlFor="profile" className="muted">
            {t("report-profile")}
          </label>
          <select
            id="profile"
            value={profile ?? ""}
            disabled={isBusy}
            onChange={(change) => onProfile(change.target.value)}
          >
            {profile === undefined && (
              <option value="" disabled>
                {t("app-choose-profile")}
              </option>
            )}
            {overview.profiles.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
          <ChevronDown aria-hidden />
        </div>
      )}
      <button
        className="primary"
        title={keysOf("runAll").join("+")}
        disabled={isBusy || profile === undefined || overview.scenarios.length === 0}
        onClick={onRunAll}
      >
        <Play aria-hidden />
        {t("app-run-all")}
      </button>
    </header>
  );
}
