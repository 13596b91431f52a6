import { X } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "../text/catalogue";
import { IconButton } from "./IconButton";
import { Modal } from "./Modal";

interface Props {
  title: string;
  wide?: boolean;
  className?: string;
  /** Its buttons. A `type="submit"` one, and Enter in a field, call `onSubmit`. */
  footer?: ReactNode;
  onSubmit?: () => unknown;
  onClose: () => void;
  children: ReactNode;
}

/** Open while it is mounted. */
export function Dialog({ title, wide = false, className = "", footer, onSubmit, onClose, children }: Props) {
  return (
    <Modal label={title} className={`dialog ${wide ? "wide" : ""} ${className}`} onClose={onClose}>
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          onSubmit?.();
        }}
      >
        <header>
          <h2>{title}</h2>
          <IconButton Icon={X} label={t("app-close")} onClick={onClose} />
        </header>
        <div className="dialog-body">{children}</div>
        {footer && <footer>{footer}</footer>}
      </form>
    </Modal>
  );
}
