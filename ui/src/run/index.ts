export { runScenarios } from "./actions";
export { RunControls } from "./RunControls";
export { RunPanel } from "./RunPanel";
export { RunsView } from "./RunsView";
export { useFailed, useFolderStanding, useStanding } from "./standing";
export { showScenario } from "./store";
