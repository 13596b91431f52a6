import { keysOf } from "./keys";
import type { CommandId } from "./table";

export function KeyHint({ id }: { id: CommandId }) {
  return (
    <span className="keys">
      {keysOf(id).map((key) => (
        <kbd key={key}>{key}</kbd>
      ))}
    </span>
  );
}
