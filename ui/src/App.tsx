import type { Backend } from "./backend/backend";
import { useShortcuts } from "./common/shortcuts";
import { StartPage } from "./start/StartPage";
import { useWorkspace } from "./workspace/useWorkspace";
import { WorkspacePage } from "./workspace/WorkspacePage";

export function App({ backend }: { backend: Backend }) {
  const workspace = useWorkspace(backend);
  const { overview } = workspace;
  useShortcuts({ reload: workspace.reload });
  if (!overview) return <StartPage workspace={workspace} />;
  return <WorkspacePage key={overview.path} backend={backend} overview={overview} workspace={workspace} />;
}
