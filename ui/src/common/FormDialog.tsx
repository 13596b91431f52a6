import { type ReactNode, useState } from "react";
import { t } from "../text/catalogue";
import { Dialog } from "./Dialog";

interface Props {
  title: string;
  /** The primary button's label. */
  confirm: string;
  isComplete: boolean;
  /** Not called again until it has settled, so that a double click does the work once. */
  onSubmit: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** Fields above Cancel and one primary button. */
export function FormDialog({ confirm, isComplete, onSubmit, ...dialog }: Props) {
  const [isBusy, setBusy] = useState(false);
  const submit = async () => {
    if (isBusy) return;
    setBusy(true);
    await onSubmit();
    setBusy(false);
  };
  const footer = (
    <>
      <button type="button" onClick={dialog.onClose}>
        {t("app-cancel")}
      </button>
      {/* Disabled while busy, it would drop the focus before a refusal. */}
      <button type="submit" className="primary" disabled={!isComplete} aria-busy={isBusy}>
        {confirm}
      </button>
    </>
  );
  return <Dialog {...dialog} footer={footer} onSubmit={submit} />;
}
