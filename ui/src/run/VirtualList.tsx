import { useVirtualizer } from "@tanstack/react-virtual";
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef } from "react";

const PAGE = 10;

interface Props<Item> {
  label: string;
  className: string;
  items: Item[];
  rowHeight: number;
  chosen: string | undefined;
  onChoose: (id: string) => void;
  children: (item: Item) => ReactNode;
}

/** A list box that draws only the rows in sight, and whose choice follows the arrow keys. */
export function VirtualList<Item extends { id: string }>(props: Props<Item>) {
  const { label, className, items, rowHeight, chosen, onChoose, children } = props;
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  // eslint-disable-next-line react-hooks/incompatible-library -- nothing here is memoised
  const list = useVirtualizer({
    count: items.length,
    getScrollElement: () => box.current,
    estimateSize: () => rowHeight,
    overscan: 8,
  });
  const at = items.findIndex((item) => item.id === chosen);
  useEffect(() => {
    if (at >= 0) list.scrollToIndex(at);
  }, [list, at]);

  const onKeyDown = (event: KeyboardEvent) => {
    const moves: Partial<Record<string, number>> = {
      ArrowDown: at + 1,
      ArrowUp: at - 1,
      PageDown: at + PAGE,
      PageUp: at - PAGE,
      Home: 0,
      End: Infinity,
    };
    const move = moves[event.key];
    if (move === undefined) return;
    event.preventDefault();
    const next = items[Math.max(0, Math.min(move, items.length - 1))];
    if (next) onChoose(next.id);
  };
  return (
    <div
      ref={box}
      className={`run-list ${className}`}
      role="listbox"
      aria-label={label}
      aria-activedescendant={at < 0 ? undefined : `${id}-${at}`}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => {
          const item = items[index];
          return (
            item && (
              <div
                key={item.id}
                id={`${id}-${index}`}
                role="option"
                aria-selected={index === at}
                aria-posinset={index + 1}
                aria-setsize={items.length}
                style={{ top: start, height: rowHeight }}
                onClick={() => onChoose(item.id)}
              >
                {children(item)}
              </div>
            )
          );
        })}
      </div>
    </div>
  );
}
