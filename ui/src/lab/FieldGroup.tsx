import { ChevronRight, TriangleAlert } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { t } from "../text/catalogue";

interface Props {
  title: string;
  /** The labels of the fields that are not at their default, which show while it is folded. */
  filled: string[];
  hasCaution: boolean;
  /** Why it should show its fields. It unfolds at each new reason. */
  wanted?: string;
  className: string;
  children: ReactNode;
}

/** Fields that stay folded away until they are needed. */
export function FieldGroup({ title, filled, hasCaution, wanted, className, children }: Props) {
  const ref = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (ref.current && wanted !== undefined) ref.current.open = true;
  }, [wanted]);
  return (
    <details ref={ref} className="lab-group">
      <summary>
        <ChevronRight aria-hidden />
        <span>{title}</span>
        <small className="clipped spacer">{filled.join(" · ")}</small>
        {hasCaution && (
          <span className="badge finding">
            <TriangleAlert aria-hidden />
            {t("lab-not-safe")}
          </span>
        )}
      </summary>
      <div className={className}>{children}</div>
    </details>
  );
}
