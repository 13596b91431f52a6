// What has been typed into forms and not saved. It lives in memory only, since it may hold a password.

import { create } from "zustand";
import type { LabFault } from "../bindings/LabFault";
import type { SystemId } from "../bindings/SystemId";
import type { TestResult } from "../bindings/TestResult";
import { onWorkspaceChange, useSession } from "../session/store";

export interface Draft {
  /** By field. `null` removes a password. */
  changes: Record<string, string | null>;
  /** The servers that the user has agreed to send the stored password to. */
  trusted: string[];
  /** The kind and name chosen for a new connection. */
  id?: SystemId;
  fault?: LabFault;
  test?: TestResult;
  wasJustSaved?: boolean;
  busy?: "testing" | "saving" | "asking";
}

/** A form of one profile. */
export interface Slot {
  profile: string;
  key: string;
}

const BLANK: Draft = { changes: {}, trusted: [] };

const useDrafts = create<Partial<Record<string, Draft>>>(() => ({}));

const nameOf = ({ profile, key }: Slot) => `${profile}/${key}`;

export const isEdited = (draft: Draft) => Object.keys(draft.changes).length > 0;

export const draftAt = (slot: Slot): Draft => useDrafts.getState()[nameOf(slot)] ?? BLANK;

export const useDraft = (slot: Slot): Draft => useDrafts((drafts) => drafts[nameOf(slot)] ?? BLANK);

export const hasAnyEdits = () =>
  Object.values(useDrafts.getState()).some((draft) => isEdited(draft ?? BLANK));

/** The first of these forms that has unsaved edits. */
export function useFirstEdited(keys: string[]): string | undefined {
  const profile = useSession((session) => session.profile ?? "");
  return useDrafts((drafts) => keys.find((key) => isEdited(drafts[nameOf({ profile, key })] ?? BLANK)));
}

export const updateDraft = (slot: Slot, change: Partial<Draft>): void =>
  useDrafts.setState({ [nameOf(slot)]: { ...draftAt(slot), ...change } });

export const dropDraft = (slot: Slot): void => useDrafts.setState({ [nameOf(slot)]: undefined });

/** `undefined` puts the saved value back. Whatever was found out about the form no longer holds. */
export function editField(slot: Slot, field: string, value: string | null | undefined): void {
  // The save has sent the form already, and empties it when it is done.
  if (draftAt(slot).busy === "saving") return;
  const changes = Object.fromEntries(Object.entries(draftAt(slot).changes).filter(([key]) => key !== field));
  if (value !== undefined) changes[field] = value;
  updateDraft(slot, { changes, fault: undefined, test: undefined, wasJustSaved: false });
}

onWorkspaceChange(() => useDrafts.setState({}, true));
