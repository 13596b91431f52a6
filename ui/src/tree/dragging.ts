// Dragging a row to a folder. With pointer events, since a window that takes dropped files on Windows
// gets no HTML drag events.

import { create } from "zustand";
import { move } from "./actions";
import { folderAt } from "./adding";
import { canMove } from "./model";
import { useTree } from "./store";

const SLACK_PIXELS = 6;
const EDGE_PIXELS = 28;
const SCROLL_PIXELS = 8;

export const useDrag = create<{ drag?: { path: string; x: number; y: number } }>(() => ({}));

/** Follows a press on the row of `path` until it ends, as a click or as a drag. */
export function watchForDrag(list: HTMLElement, path: string, press: { clientX: number; clientY: number }) {
  let frame = 0;
  const aim = (x: number, y: number) => {
    const folder = folderAt(document.elementFromPoint(x, y));
    useTree.setState({ dropFolder: folder !== undefined && canMove(path, folder) ? folder : undefined });
  };
  const scrollAtEdges = () => {
    const { drag } = useDrag.getState();
    if (!drag) return;
    const { top, bottom } = list.getBoundingClientRect();
    list.scrollTop += SCROLL_PIXELS * (+(drag.y > bottom - EDGE_PIXELS) - +(drag.y < top + EDGE_PIXELS));
    aim(drag.x, drag.y);
    frame = requestAnimationFrame(scrollAtEdges);
  };
  const onMove = ({ clientX: x, clientY: y, pointerId }: PointerEvent) => {
    const isNew = !useDrag.getState().drag;
    if (isNew && Math.hypot(x - press.clientX, y - press.clientY) < SLACK_PIXELS) return;
    useDrag.setState({ drag: { path, x, y } });
    aim(x, y);
    if (!isNew) return;
    // The click that ends a drag then goes to the list, and opens nothing.
    list.setPointerCapture(pointerId);
    frame = requestAnimationFrame(scrollAtEdges);
  };
  const onEnd = (event: Event) => {
    if (event instanceof KeyboardEvent && event.key !== "Escape") return;
    const { dropFolder } = useTree.getState();
    window.removeEventListener("pointermove", onMove);
    for (const type of ends) window.removeEventListener(type, onEnd);
    cancelAnimationFrame(frame);
    useDrag.setState({ drag: undefined });
    useTree.setState({ dropFolder: undefined });
    if (event.type === "pointerup" && dropFolder !== undefined) void move(path, dropFolder);
  };
  const ends = ["pointerup", "pointercancel", "keydown", "blur"];
  window.addEventListener("pointermove", onMove);
  for (const type of ends) window.addEventListener(type, onEnd);
}
