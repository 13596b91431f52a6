import "./start.css";

import { FlaskConical, FolderOpen, SearchCheck } from "lucide-react";
import icon from "../../../icons/icon.svg";
import { Notice } from "../common/Notice";
import { StatusIcon } from "../common/status";
import { say, t } from "../text/catalogue";
import type { Workspace } from "../workspace/useWorkspace";

export function StartPage({ workspace }: { workspace: Workspace }) {
  const { isOpening, problem, choose, openDemo } = workspace;
  if (isOpening) {
    return (
      <main className="opening muted" role="status">
        <StatusIcon standing="running" />
        {t("app-opening")}
      </main>
    );
  }
  const choices = [
    { Icon: FolderOpen, title: t("app-open"), hint: t("app-open-hint"), act: choose },
    { Icon: FlaskConical, title: t("app-demo"), hint: t("app-demo-hint"), act: () => openDemo(false) },
    {
      Icon: SearchCheck,
      title: t("app-demo-broken"),
      hint: t("app-demo-broken-hint"),
      act: () => openDemo(true),
    },
  ];
  return (
    <main className="start">
      <div>
        <h1>
          <img src={icon} alt="" />
          idmtest
        </h1>
        <p className="tagline muted">{t("app-tagline")}</p>
        {/* The problem's own help names flags of the command line; the choices below are the help here. */}
        {problem && (
          <Notice isProblem title={t("app-cannot-open")}>
            {say(problem.message)}
          </Notice>
        )}
        {choices.map(({ Icon, title, hint, act }) => (
          <button key={title} className="choice" onClick={act}>
            <Icon aria-hidden />
            <span>
              <strong>{title}</strong>
              <span className="muted">{hint}</span>
            </span>
          </button>
        ))}
      </div>
    </main>
  );
}
