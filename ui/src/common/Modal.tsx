import { type ReactNode, useLayoutEffect, useRef } from "react";

interface Props {
  label: string;
  className: string;
  /** Whether a click beside it closes it, which suits one that holds nothing to lose. */
  isLight?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Open while it is mounted. It focuses the child marked `data-autofocus`, and gives the focus back. */
export function Modal({ label, className, isLight = false, onClose, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    const first = ["[data-autofocus]", "input:enabled, textarea, select", "footer button.primary:enabled"]
      .map((selector) => dialog?.querySelector<HTMLElement>(selector))
      .find(Boolean);
    first?.focus();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      className={className}
      aria-label={label}
      onCancel={(event) => {
        // A file input's own "cancel" bubbles.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
      onMouseDown={(event) => {
        if (isLight && event.target === event.currentTarget) onClose();
      }}
    >
      {children}
    </dialog>
  );
}
