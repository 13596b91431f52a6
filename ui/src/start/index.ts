export { StartPage } from "./StartPage";
export { WorkspaceDialogs } from "./WorkspaceDialogs";
