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
  /** Rows that cannot be chosen. No two follow each other. */
  isHeading?: (item: Item) => boolean;
  children: (item: Item) => ReactNode;
}

/** A list box that draws only the rows in sight, and whose choice follows the arrow keys. */
export function VirtualList<Item extends { id: string }>(props: Props<Item>) {
  const { label, className, items, rowHeight, chosen, onChoose, isHeading, children } = props;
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
  const first = items[0] && isHeading?.(items[0]) ? 1 : 0;
  useEffect(() => {
    // The first row brings its heading back into sight.
    if (at >= 0) list.scrollToIndex(at === first ? 0 : at);
  }, [list, at, first]);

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
    const to = Math.max(first, Math.min(move, items.length - 1));
    const next = items[to] && isHeading?.(items[to]) ? items[to + Math.sign(to - at)] : items[to];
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
          const style = { top: start, height: rowHeight };
          if (item && isHeading?.(item)) {
            return (
              <div key={item.id} role="presentation" style={style}>
                {children(item)}
              </div>
            );
          }
          return (
            item && (
              <div
                key={item.id}
                id={`${id}-${index}`}
                role="option"
                aria-selected={index === at}
                aria-posinset={index + 1}
                aria-setsize={items.length}
                style={style}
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
