// What the editor listens to while a workspace is open.

import { call, onNews } from "../backend/call";
import { useSession } from "../session/store";
import { onLanguageChange } from "../text/language";
import { flushDrafts } from "./drafts";
import { handOver, reconfigure, refresh, restore } from "./loading";
import { activePath, allTabs, useEditor } from "./store";
import { inTurnIfStillOpen } from "./turns";

function rememberTabs() {
  let remembered: string | undefined;
  return useEditor.subscribe(({ tabs: open, restored }) => {
    const { inControl } = useSession.getState();
    const tabs = { paths: open.map((tab) => tab.path), active: activePath() ?? null };
    if (!restored || !inControl || JSON.stringify(tabs) === remembered) return;
    remembered = JSON.stringify(tabs);
    void inTurnIfStillOpen(() => call("remember_tabs", { tabs }));
  });
}

function followControl() {
  return useSession.subscribe(({ inControl }, before) => {
    if (inControl === before.inControl) return;
    for (const { id } of allTabs()) reconfigure(id);
    if (inControl) void restore();
    else handOver();
  });
}

const followLanguage = () => onLanguageChange(() => allTabs().forEach(({ id }) => reconfigure(id)));

/** Returns the way to stop. */
export function connect() {
  const listening = new AbortController();
  const { signal } = listening;
  window.addEventListener("focus", refresh, { signal });
  window.addEventListener("blur", () => void flushDrafts(), { signal });
  window.addEventListener("beforeunload", () => void flushDrafts(), { signal });
  const stopHearing = onNews("filesChanged", ({ paths }) => {
    if (paths.some((path) => path !== "reports")) refresh();
  });
  const stops = [stopHearing, rememberTabs(), followControl(), followLanguage(), () => listening.abort()];
  void restore();
  return () => stops.forEach((stop) => stop());
}
