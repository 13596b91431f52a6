import { StatusIcon } from "./status";

/** Fills a pane while it loads. It fades in late, so that a quick load does not flicker. */
export function Spinner({ label }: { label: string }) {
  return (
    <div className="spinner" role="status">
      <StatusIcon standing="running" />
      {label}
    </div>
  );
}
