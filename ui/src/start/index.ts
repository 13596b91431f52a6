export const StartPage = () => null;
export const WorkspaceDialogs = () => null;
