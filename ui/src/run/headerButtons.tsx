// The buttons in the header of a run or of a comparison.

import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { t } from "../text/catalogue";

interface ActionProps extends ComponentProps<"button"> {
  Icon: LucideIcon;
  label: string;
  /** It is among the first to lose its words in a narrow pane. */
  isMinor?: boolean;
}

export function HeaderAction({ Icon, label, isMinor, ...rest }: ActionProps) {
  return (
    <button
      type="button"
      className={isMinor ? "quiet run-minor" : "quiet"}
      aria-label={label}
      title={label}
      {...rest}
    >
      <Icon aria-hidden />
      <span>{label}</span>
    </button>
  );
}

interface NarrowProps<Kind> {
  kind: Kind;
  /** The one kind that the list is narrowed to. */
  only: Kind | undefined;
  onNarrow: (only: Kind | undefined) => void;
  children: ReactNode;
}

export function NarrowButton<Kind>({ kind, only, onNarrow, children }: NarrowProps<Kind>) {
  const isOnly = only === kind;
  return (
    <button
      type="button"
      className="quiet"
      aria-pressed={isOnly}
      title={isOnly ? t("results-show-all") : t("results-show-only")}
      onClick={() => onNarrow(isOnly ? undefined : kind)}
    >
      {children}
    </button>
  );
}
