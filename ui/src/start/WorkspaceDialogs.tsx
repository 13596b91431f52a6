import "./start.css";

import { useEffect, useState } from "react";
import { attempt, onNews } from "../backend/call";
import type { CreationDefaults } from "../bindings/CreationDefaults";
import { useCommand } from "../commands/store";
import { Dialog } from "../common/Dialog";
import { StatusIcon } from "../common/status";
import { useSession } from "../session/store";
import { t } from "../text/catalogue";
import { listenForDrops } from "../tree";
import { chooseFolder, FolderBrowser } from "./FolderBrowser";
import { NewWorkspace } from "./NewWorkspace";
import { closeWorkspace, openOnRequest, openWorkspace, useCleanup } from "./switching";

function CleanupWait() {
  const { stay } = useCleanup();
  return (
    stay && (
      <Dialog
        title={t("start-cleaning-title")}
        onClose={stay}
        footer={
          <button type="button" data-autofocus onClick={stay}>
            {t("start-stay")}
          </button>
        }
      >
        <p className="tick" role="status">
          <StatusIcon standing="running" />
          {t("start-cleaning-body")}
        </p>
      </Dialog>
    )
  );
}

export function WorkspaceDialogs() {
  const inControl = useSession((session) => session.inControl);
  const native = useSession((session) => session.native);
  const isOpen = useSession((session) => session.workspace !== null);
  const [defaults, setDefaults] = useState<CreationDefaults>();
  useCommand("newWorkspace", () => attempt("creation_defaults").then(setDefaults), inControl);
  useCommand("openWorkspace", () => chooseFolder("open").then(openWorkspace), inControl);
  useCommand("openDemo", () => attempt("prepare_demo").then(openWorkspace), inControl);
  useCommand("closeWorkspace", closeWorkspace, inControl && isOpen);
  useEffect(() => onNews("openRequested", ({ path }) => openOnRequest(path)), []);
  useEffect(() => (native ? undefined : listenForDrops()), [native]);
  return (
    <>
      {defaults && <NewWorkspace defaults={defaults} onClose={() => setDefaults(undefined)} />}
      <FolderBrowser />
      <CleanupWait />
    </>
  );
}
