import "./shell.css";

import { useEffect } from "react";
import { useUnsaved } from "../editor";
import { useSession } from "../session/store";
import { t } from "../text/catalogue";
import { Closing } from "./Closing";
import { DropOverlay } from "./DropOverlay";
import { NativeMenus } from "./NativeMenus";

function titleOf(workspace: string | undefined, hasUnsaved: boolean) {
  if (workspace === undefined) return t("shell-title-start");
  return t(hasUnsaved ? "shell-title-unsaved" : "shell-title", { workspace });
}

/** A tab can only be held up by the browser's own question. */
function useUnloadWarning(isWanted: boolean) {
  useEffect(() => {
    if (!isWanted) return undefined;
    const warn = (event: BeforeUnloadEvent) => event.preventDefault();
    window.addEventListener("beforeunload", warn);
    return () => window.removeEventListener("beforeunload", warn);
  }, [isWanted]);
}

/** What surrounds the page: the window or the browser's tab. */
export function Shell() {
  const native = useSession((session) => session.native);
  const workspace = useSession((session) => session.workspace?.name);
  const hasUnsaved = useUnsaved().length > 0;
  const title = titleOf(workspace, hasUnsaved);
  useEffect(() => {
    // The window takes its title from the page.
    document.title = title;
  }, [title]);
  useUnloadWarning(hasUnsaved && !native);
  return (
    <>
      {native && <NativeMenus />}
      <DropOverlay />
      <Closing />
    </>
  );
}
