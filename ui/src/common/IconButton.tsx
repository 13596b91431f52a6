import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

interface Props extends ComponentProps<"button"> {
  Icon: LucideIcon;
  /** Its name and its tooltip. */
  label: string;
}

export function IconButton({ Icon, label, className = "", ...rest }: Props) {
  return (
    <button type="button" className={`quiet square ${className}`} aria-label={label} title={label} {...rest}>
      <Icon aria-hidden />
    </button>
  );
}
