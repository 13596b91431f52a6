import { ShieldCheck } from "lucide-react";
import { Fragment } from "react";
import { attempt } from "../backend/call";
import type { Approval } from "../bindings/Approval";
import type { LabSystem } from "../bindings/LabSystem";
import { Notice } from "../common/Notice";
import { openFile } from "../editor";
import { useSession } from "../session/store";
import { say, sentence, t } from "../text/catalogue";
import { withBlanksShown } from "../text/values";
import { reloadLab } from "./store";

const TEXTS: Record<Approval, string> = {
  approved: "lab-command-approved",
  new: "lab-command-new",
  changed: "lab-command-changed",
};

export function CommandDetails({
  system,
  profile,
  file,
}: {
  system: LabSystem;
  profile: string;
  file: string;
}) {
  const inControl = useSession((session) => session.inControl);
  const { command, fault, place, id } = system;
  const isApproved = command?.approval === "approved";
  const toggle = async (hash: string) => {
    const named = { profile, name: id.name };
    await (isApproved ? attempt("revoke_command", named) : attempt("approve_command", { ...named, hash }));
    await reloadLab();
  };
  const show = (
    <button type="button" onClick={() => void openFile(place?.file ?? file, { line: place?.line ?? 1 })}>
      {t("lab-show-in-file")}
    </button>
  );
  return (
    <div className="lab-fields">
      {fault && (
        <Notice tone="problem" actions={show}>
          {sentence(say(fault.message))}
        </Notice>
      )}
      {command && (
        <>
          <dl className="lab-command">
            {command.shown.map(([key, value], at) => (
              <Fragment key={at}>
                <dt>{key}</dt>
                <dd>{withBlanksShown(value)}</dd>
              </Fragment>
            ))}
          </dl>
          <Notice
            actions={
              <button
                type="button"
                className={isApproved ? undefined : "primary"}
                disabled={!inControl}
                onClick={() => void toggle(command.hash)}
              >
                {!isApproved && <ShieldCheck aria-hidden />}
                {t(isApproved ? "lab-revoke" : "lab-approve")}
              </button>
            }
          >
            {t(TEXTS[command.approval])}
          </Notice>
        </>
      )}
    </div>
  );
}
