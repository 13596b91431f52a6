import { defaultRangeExtractor, useVirtualizer } from "@tanstack/react-virtual";
import { type KeyboardEvent, type RefObject, type SyntheticEvent, useEffect, useId } from "react";
import { ContextMenu } from "../common/Menu";
import { isAtOrBelow, SCENARIOS } from "../common/paths";
import { useUnsaved } from "../editor";
import { t } from "../text/catalogue";
import { open } from "./actions";
import { watchForDrag } from "./dragging";
import { itemsFor, keysPressed, type Rights } from "./menu";
import { canOpen, isOwn, parentOf, type TreeRow } from "./model";
import { openMenuAt, Row, ROW_HEIGHT } from "./Row";
import { select, setOpen, useTree } from "./store";

interface Props {
  rows: TreeRow[];
  rights: Rights;
  listRef: RefObject<HTMLDivElement | null>;
  /** A letter was typed, which belongs in the filter. */
  onType: () => void;
}

async function activate({ node, isOpen }: TreeRow) {
  select(node.path);
  if (node.file) await open(node);
  else setOpen([node.path], !isOpen);
}

export function TreeList({ rows, rights, listRef, onType }: Props) {
  const id = useId();
  const unsaved = useUnsaved();
  const selected = useTree((tree) => tree.selected);
  const at = rows.findIndex(({ node }) => node.path === selected);
  const current = rows[at];
  // eslint-disable-next-line react-hooks/incompatible-library -- nothing here is memoised
  const virtual = useVirtualizer({
    count: rows.length,
    getScrollElement: () => listRef.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
    // Screen readers need the selected row even when it is scrolled away.
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), Math.max(at, 0)])].sort((one, other) => one - other),
  });
  const isListed = at >= 0;
  useEffect(() => {
    if (isListed)
      listRef.current?.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  }, [selected, isListed, listRef]);

  const items = itemsFor(current?.node, rights);
  const rowOf = ({ target }: SyntheticEvent) => {
    const path = (target as Element).closest<HTMLElement>("[data-path]")?.dataset.path;
    return rows.find(({ node }) => node.path === path);
  };
  const goTo = (index: number) => {
    const row = rows[Math.max(0, Math.min(index, rows.length - 1))];
    if (row) select(row.node.path);
  };
  const actionFor = (pressed: string, list: HTMLElement): (() => unknown) | undefined => {
    const page = Math.floor(list.clientHeight / ROW_HEIGHT);
    const steps = {
      ARROWDOWN: 1,
      ARROWUP: -1,
      PAGEDOWN: page,
      PAGEUP: -page,
      HOME: -Infinity,
      END: Infinity,
    };
    const step = new Map(Object.entries(steps)).get(pressed);
    if (step !== undefined) return () => goTo(at + step);
    if (!current) return undefined;
    const { node, isOpen, level } = current;
    switch (pressed) {
      case "ENTER":
        return () => activate(current);
      case " ":
        return () => activate(current).then(() => list.focus());
      case "ARROWRIGHT":
        if (isOpen) return () => node.children.length > 0 && goTo(at + 1);
        return () => canOpen(node) && setOpen([node.path], true);
      case "ARROWLEFT":
        return () => (isOpen ? setOpen([node.path], false) : level > 1 && select(parentOf(node)));
    }
    const item = items.find((one) => one !== "separator" && "run" in one && one.keys === pressed);
    return typeof item === "object" && "run" in item && !item.disabled ? item.run : undefined;
  };
  const onKeyDown = (event: KeyboardEvent<HTMLElement>) => {
    const list = event.currentTarget;
    const asksForMenu = event.key === "ContextMenu" || (event.key === "F10" && event.shiftKey);
    const action = asksForMenu
      ? () => openMenuAt(list.querySelector("[aria-selected=true]") ?? list)
      : actionFor(keysPressed(event), list);
    if (action) {
      event.preventDefault();
      action();
    } else if (/^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey) {
      onType();
    }
  };

  return (
    <ContextMenu items={items}>
      <div
        ref={listRef}
        role="tree"
        className="tree-list"
        tabIndex={0}
        aria-label={t("tree-label")}
        aria-activedescendant={current && `${id}-${at}`}
        onKeyDown={onKeyDown}
        onClick={(event) => {
          const row = rowOf(event);
          if (row) void activate(row);
        }}
        onContextMenu={(event) => select(rowOf(event)?.node.path ?? SCENARIOS)}
        onPointerDown={(event) => {
          const node = rowOf(event)?.node;
          const isMouse = event.button === 0 && event.pointerType !== "touch";
          if (node && isOwn(node) && isMouse && rights.canWrite) {
            watchForDrag(event.currentTarget, node.path, event);
          }
        }}
      >
        <div role="none" className="tree-rows" style={{ height: virtual.getTotalSize() }}>
          {virtual.getVirtualItems().map(({ index, start }) => {
            const row = rows[index];
            return (
              row && (
                <Row
                  key={row.node.path}
                  id={`${id}-${index}`}
                  row={row}
                  top={start}
                  isSelected={index === at}
                  isUnsaved={!row.isOpen && unsaved.some((path) => isAtOrBelow(path, row.node.path))}
                  canRun={rights.canRun}
                />
              )
            );
          })}
        </div>
      </div>
    </ContextMenu>
  );
}
