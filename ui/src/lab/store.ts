// The chosen profile's systems, kept in step with the files.

import { create } from "zustand";
import { call, onNews } from "../backend/call";
import type { LabOverview } from "../bindings/LabOverview";
import type { LabReply } from "../bindings/LabReply";
import type { LabSystem } from "../bindings/LabSystem";
import type { SystemId } from "../bindings/SystemId";
import { useSession } from "../session/store";

/** In place of a system's key: the connection that is being added. */
export const NEW = "new";

export const keyOf = ({ kind, name }: SystemId) => `${kind}:${name}`;

interface Lab {
  /** Null until the chosen profile has been read. */
  reply: LabReply | null;
  selected: string | null;
  /** The form that should take the focus once it shows. */
  wantsFocus: string | null;
}

const BLANK: Lab = { reply: null, selected: null, wantsFocus: null };

export const useLab = create<Lab>(() => BLANK);

export const labOf = ({ reply }: Lab): LabOverview | undefined =>
  reply?.kind === "loaded" ? reply.lab : undefined;

export const formKeys = (lab?: LabOverview) => [NEW, ...(lab?.systems ?? []).map(({ id }) => keyOf(id))];

export const select = (key: string, { focus = false } = {}): void =>
  useLab.setState({ selected: key, wantsFocus: focus ? key : null });

const needsAttention = ({ state, users }: LabSystem) =>
  users.length > 0 && (state === "missing" || state === "unapproved" || state === "failed");

function selectionIn({ systems }: LabOverview, selected: string | null): string {
  if (selected === NEW || systems.some(({ id }) => keyOf(id) === selected)) return selected ?? NEW;
  const first = systems.find(needsAttention) ?? systems[0];
  return first ? keyOf(first.id) : NEW;
}

let asked = 0;
let shown = 0;

/** Settles once the lab is shown as it was at this call, or later. */
export async function reloadLab(): Promise<void> {
  const { profile } = useSession.getState();
  if (profile === null) return;
  const turn = (asked += 1);
  const answer = await call("lab", { profile });
  if (turn <= shown) return;
  shown = turn;
  const reply: LabReply = answer.ok ? answer.value : { kind: "broken", problem: answer.problem, place: null };
  useLab.setState(({ selected }) => ({
    reply,
    selected: reply.kind === "loaded" ? selectionIn(reply.lab, selected) : selected,
  }));
}

// A setup problem ends a system's "ready".
onNews("runEnded", () => void reloadLab());

useSession.subscribe((now, before) => {
  const isAnother = now.workspace?.path !== before.workspace?.path || now.profile !== before.profile;
  if (isAnother) {
    shown = asked;
    useLab.setState(BLANK);
  }
  // A new overview follows every change of a file. Once it is complete, the scenarios' needs are known.
  if (now.overview?.complete && (isAnother || now.overview !== before.overview)) void reloadLab();
});

/** Whether scenarios use systems, and not one of those has been set up. */
export const useIsUnconnected = (): boolean =>
  useLab((state) => {
    const used = labOf(state)?.systems.filter(({ users }) => users.length > 0) ?? [];
    return used.length > 0 && used.every((system) => system.state === "missing");
  });
