// What the chosen profile is protected by, and the cleanup that its earlier runs left undone.

import { create } from "zustand";
import { call, onNews } from "../backend/call";
import type { Leftover } from "../bindings/Leftover";
import type { Protection } from "../bindings/Protection";
import { useSession } from "../session/store";

interface Care {
  protection: Protection;
  leftovers: Leftover[];
  isCleaning: boolean;
}

const START: Care = { protection: "none", leftovers: [], isCleaning: false };

export const useCare = create<Care>(() => START);

let readings = 0;

export async function readCare(): Promise<void> {
  const reading = (readings += 1);
  if (!useSession.getState().profile) return;
  // A fault in the settings is for the Lab view to show, and a run refuses it.
  const [protection, leftovers] = await Promise.all([call("protection"), call("leftovers")]);
  if (reading !== readings) return;
  useCare.setState({
    protection: protection.ok ? protection.value : "none",
    leftovers: leftovers.ok ? leftovers.value : [],
  });
}

onNews("runEnded", () => void readCare());
onNews("filesChanged", ({ paths }) => {
  if (paths.some((path) => path.startsWith("config") || path === "reports")) void readCare();
});
useSession.subscribe((now, before) => {
  if (now.workspace?.path === before.workspace?.path && now.profile === before.profile) return;
  useCare.setState(START);
  void readCare();
});
