import { FlaskConical, FolderOpen, FolderPlus, type LucideIcon } from "lucide-react";
import { useEffect, useId, useState } from "react";
import icon from "../../../icons/icon.svg";
import { attempt } from "../backend/call";
import type { RecentWorkspace } from "../bindings/RecentWorkspace";
import { KeyHint } from "../commands/KeyHint";
import { runCommand, useIsEnabled } from "../commands/store";
import { type CommandId, COMMANDS } from "../commands/table";
import { Prose } from "../common/Prose";
import { type Standing, StatusIcon, wordFor } from "../common/status";
import { LanguageMenu } from "../preferences/LanguageMenu";
import { useSession } from "../session/store";
import { sentence, t } from "../text/catalogue";
import { RecentRow } from "./RecentRow";

const OUTCOMES: [Standing, string][] = [
  ["PASSED", "start-means-passed"],
  ["FINDING", "start-means-finding"],
  ["SETUP_PROBLEM", "start-means-setup"],
];

function Card(props: { command: CommandId; Icon: LucideIcon; hint: string; isAdvised?: boolean }) {
  const { command, Icon, hint, isAdvised = false } = props;
  const id = useId();
  return (
    <div className={isAdvised ? "start-card advised" : "start-card"}>
      <div className="start-card-top" aria-hidden>
        <Icon />
        <KeyHint id={command} />
      </div>
      <button
        type="button"
        className="start-cover"
        aria-describedby={id}
        disabled={!useIsEnabled(command)}
        onClick={() => runCommand(command)}
      >
        {t(COMMANDS[command].label)}
      </button>
      <p id={id} className="muted">
        <Prose>{hint}</Prose>
      </p>
    </div>
  );
}

function Outcomes() {
  return (
    <section aria-label={t("start-outcomes")}>
      <h2>{t("start-outcomes")}</h2>
      <ul className="start-outcomes">
        {OUTCOMES.map(([standing, meaning]) => (
          <li key={standing}>
            <strong className="tick">
              <StatusIcon standing={standing} />
              {sentence(wordFor(standing))}
            </strong>
            <p className="muted">{t(meaning)}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function StartPage() {
  const native = useSession((session) => session.native);
  const [recent, setRecent] = useState<RecentWorkspace[]>();
  useEffect(() => void attempt("recent_workspaces").then((list) => setRecent(list ?? [])), []);
  const forget = async (path: string) => {
    if ((await attempt("forget_workspace", { path })) === undefined) return;
    setRecent((list) => list?.filter((other) => other.path !== path));
  };
  const isFirstTime = recent?.length === 0;
  return (
    <main className="start">
      <div className="start-column">
        <header>
          <img src={icon} alt="" />
          <div>
            <h1>{t("start-name")}</h1>
            <p className="muted">{t("start-tagline")}</p>
          </div>
        </header>
        <div className="start-cards">
          <Card command="openDemo" Icon={FlaskConical} hint={t("start-demo-hint")} isAdvised={isFirstTime} />
          <Card command="newWorkspace" Icon={FolderPlus} hint={t("start-new-hint")} />
          <Card
            command="openWorkspace"
            Icon={FolderOpen}
            hint={t(native ? "start-open-or-drop-hint" : "start-open-hint")}
          />
        </div>
        {isFirstTime && <Outcomes />}
        {recent && !isFirstTime && (
          <section aria-label={t("start-recent")}>
            <h2>{t("start-recent")}</h2>
            <ul className="start-recent">
              {recent.map((workspace) => (
                <RecentRow key={workspace.path} {...workspace} onForget={() => void forget(workspace.path)} />
              ))}
            </ul>
          </section>
        )}
      </div>
      <div className="start-language">
        <LanguageMenu />
      </div>
    </main>
  );
}
