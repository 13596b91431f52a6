import { Info, X } from "lucide-react";
import type { Problem } from "../bindings/Problem";
import { say, t } from "../text/catalogue";
import { StatusIcon } from "./status";

interface Props {
  /** Without it, the notice only informs. */
  isProblem?: boolean;
  title?: string;
  onDismiss?: () => void;
  children: string;
}

export function Notice({ isProblem = false, title, onDismiss, children }: Props) {
  return (
    <div className={`notice ${isProblem ? "setup" : "neutral"}`} role={isProblem ? "alert" : "note"}>
      {isProblem ? <StatusIcon standing="SETUP_PROBLEM" /> : <Info aria-hidden />}
      <div className="notice-text">
        {title && <strong>{title}</strong>}
        <p>{withNamesAsCode(children)}</p>
      </div>
      {onDismiss && (
        <button className="quiet square" aria-label={t("app-dismiss")} onClick={onDismiss}>
          <X aria-hidden />
        </button>
      )}
    </div>
  );
}

/** The catalogues put names between backticks. */
function withNamesAsCode(text: string) {
  return text.split(/`([^`]+)`/).map((part, at) => (at % 2 === 0 ? part : <code key={at}>{part}</code>));
}

export const problemText = ({ message, help }: Problem) =>
  help ? t("joined", { first: message, rest: help }) : say(message);
