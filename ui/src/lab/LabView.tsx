import "./lab.css";

import { Layers, OctagonX } from "lucide-react";
import { useEffect, useState } from "react";
import { attempt, call } from "../backend/call";
import type { LabOverview } from "../bindings/LabOverview";
import type { PasswordStores } from "../bindings/PasswordStores";
import { useCommand } from "../commands/store";
import { EmptyPane } from "../common/EmptyPane";
import { Notice } from "../common/Notice";
import { Spinner } from "../common/Spinner";
import { openFile } from "../editor";
import { useIsShown } from "../frame/view";
import { useSession } from "../session/store";
import { problemText, t } from "../text/catalogue";
import { makeDefault, moveSecrets } from "./actions";
import { addConnection } from "./showing";
import { labOf, reloadLab, useLab } from "./store";
import { SystemList } from "./SystemList";
import { SystemPage } from "./SystemPage";

/** Asked only while the view shows, since it means a call to the keychain. */
function usePasswordStores(lab: LabOverview): PasswordStores | undefined {
  const isShown = useIsShown("lab");
  const [stores, setStores] = useState<PasswordStores>();
  useEffect(() => {
    let isCurrent = isShown;
    if (isShown)
      void call("password_stores").then((reply) => isCurrent && reply.ok && setStores(reply.value));
    return () => void (isCurrent = false);
  }, [isShown, lab]);
  return stores;
}

function Systems({ lab, profile }: { lab: LabOverview; profile: string }) {
  const inControl = useSession((session) => session.inControl);
  const selected = useLab((state) => state.selected) ?? "";
  const stores = usePasswordStores(lab);
  const [isDeclined, setDeclined] = useState(false);
  const movable = stores?.keychainProblem === null && inControl && !isDeclined ? stores.movable : 0;
  const defaults = lab.defaultChoices.map((name) => (
    <button
      key={name}
      type="button"
      disabled={!inControl}
      onClick={() => void makeDefault(profile, name, lab.file)}
    >
      {name}
    </button>
  ));
  const move = (
    <button type="button" onClick={() => void moveSecrets()}>
      {t("lab-move")}
    </button>
  );
  return (
    <div className="lab">
      <SystemList lab={lab} profile={profile} />
      <div className="lab-main">
        <div className="lab-notices">
          {defaults.length > 0 && (
            <Notice
              tone={lab.waitingForDefault > 0 ? "problem" : "info"}
              title={t("lab-default-title")}
              actions={defaults}
            >
              {t("lab-default-text", { count: lab.waitingForDefault })}
            </Notice>
          )}
          {movable > 0 && (
            <Notice actions={move} onDismiss={() => setDeclined(true)}>
              {t("lab-move-text", { count: movable })}
            </Notice>
          )}
        </div>
        <SystemPage
          key={selected}
          lab={lab}
          slot={{ profile, key: selected }}
          hasKeychain={!stores?.keychainProblem}
        />
      </div>
    </div>
  );
}

function NoProfile() {
  const profiles = useSession((session) => session.overview?.profiles) ?? [];
  const inControl = useSession((session) => session.inControl);
  return (
    <EmptyPane
      Icon={Layers}
      title={t("lab-no-profile")}
      hint={t("lab-no-profile-hint")}
      actions={["newProfile"]}
    >
      {profiles.map((name) => (
        <button
          key={name}
          type="button"
          disabled={!inControl}
          onClick={() => void attempt("choose_profile", { name })}
        >
          {t("lab-profile", { name })}
        </button>
      ))}
    </EmptyPane>
  );
}

export function LabView() {
  const profile = useSession((session) => session.profile);
  const inControl = useSession((session) => session.inControl);
  const reply = useLab((state) => state.reply);
  useCommand("addConnection", addConnection, useLab(labOf) !== undefined && inControl);
  if (profile === null) return <NoProfile />;
  if (!reply) return <Spinner label={t("lab-loading")} />;
  if (reply.kind === "loaded") return <Systems lab={reply.lab} profile={profile} />;
  const { problem, place } = reply;
  return (
    <EmptyPane Icon={OctagonX} title={t("lab-broken")} hint={problemText(problem)}>
      {place ? (
        <button type="button" onClick={() => void openFile(place.file, { line: place.line })}>
          {t("lab-show-in-file")}
        </button>
      ) : (
        <button type="button" onClick={() => void reloadLab()}>
          {t("app-try-again")}
        </button>
      )}
    </EmptyPane>
  );
}
