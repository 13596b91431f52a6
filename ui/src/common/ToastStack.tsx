import { Notice } from "./Notice";
import { dismissToast, useToasts } from "./toasts";

export function ToastStack() {
  const { toasts } = useToasts();
  return (
    <div className="toasts" aria-live="polite">
      {toasts.map(({ text, tone }) => (
        <Notice key={text} tone={tone} onDismiss={() => dismissToast(text)}>
          {text}
        </Notice>
      ))}
    </div>
  );
}
