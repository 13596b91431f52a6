import { hoverTooltip } from "@codemirror/view";
import { call } from "../backend/call";
import { helpCard } from "./helpCard";

export const hoverHelp = hoverTooltip(
  async ({ state }, position, side) => {
    const offset = Math.max(0, side < 0 ? position - 1 : position);
    const reply = await call("explain_text", { text: state.doc.toString(), offset });
    if (!reply.ok || !reply.value) return null;
    const { from, to, card } = reply.value;
    return { pos: from, end: to, create: () => ({ dom: helpCard(card) }) };
  },
  { hideOnChange: true, hoverTime: 450 },
);
