import { CircleCheck, Info, OctagonX, TriangleAlert, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Problem } from "../bindings/Problem";
import { problemText, t } from "../text/catalogue";
import { IconButton } from "./IconButton";
import { Prose } from "./Prose";

const LOOKS = {
  info: { className: "neutral", Icon: Info },
  success: { className: "passed", Icon: CircleCheck },
  warning: { className: "finding", Icon: TriangleAlert },
  problem: { className: "setup", Icon: OctagonX },
};

export type Tone = keyof typeof LOOKS;

interface Props {
  tone?: Tone;
  title?: string;
  /** Buttons, under the text. */
  actions?: ReactNode;
  onDismiss?: () => void;
  children: ReactNode;
}

export function Notice({ tone = "info", title, actions, onDismiss, children }: Props) {
  const { className, Icon } = LOOKS[tone];
  return (
    <div className={`notice ${className}`} role={tone === "problem" ? "alert" : "status"}>
      <Icon aria-hidden />
      <div className="notice-text">
        {title && <strong>{title}</strong>}
        {typeof children === "string" ? (
          <p>
            <Prose>{children}</Prose>
          </p>
        ) : (
          children
        )}
        {actions && <div className="notice-actions">{actions}</div>}
      </div>
      {onDismiss && <IconButton Icon={X} label={t("app-dismiss")} onClick={onDismiss} />}
    </div>
  );
}

export function ProblemNotice({ problem, ...rest }: { problem: Problem } & Omit<Props, "children">) {
  return (
    <Notice tone="problem" {...rest}>
      {problemText(problem)}
    </Notice>
  );
}
