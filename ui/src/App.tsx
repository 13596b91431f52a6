import { useEffect } from "react";
import { Palette } from "./commands/Palette";
import { listenForCommands } from "./commands/store";
import { Questions } from "./common/ask";
import { Boundary } from "./common/Boundary";
import { ToastStack } from "./common/ToastStack";
import { useUndoCommands } from "./editor";
import { Banner } from "./frame/Banner";
import { WorkspacePage } from "./frame/WorkspacePage";
import { usePreferenceCommands } from "./preferences/menu";
import { useSession } from "./session/store";
import { Shell } from "./shell";
import { StartPage, WorkspaceDialogs } from "./start";
import { useLanguage } from "./text/language";

export function App() {
  const path = useSession(({ workspace }) => workspace?.path);
  const isConnecting = useSession(({ connection }) => connection === "connecting");
  // A change of language redraws all below, and unmounts nothing.
  useLanguage();
  useEffect(() => listenForCommands(), []);
  usePreferenceCommands();
  useUndoCommands();
  return (
    <>
      <Banner />
      <Boundary key={path}>
        {!isConnecting && (path === undefined ? <StartPage /> : <WorkspacePage />)}
      </Boundary>
      <WorkspaceDialogs />
      <Shell />
      <Palette />
      <Questions />
      <ToastStack />
    </>
  );
}
