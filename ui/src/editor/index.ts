export { flushDrafts } from "./drafts";
export { EditorPane } from "./EditorPane";
export { ProblemsPanel } from "./ProblemsPanel";
export { saveAll, saveFile, settleUnsaved } from "./saving";
export { activePath, cursorOffset, textOf, unsavedPaths, useActivePath, useUnsaved } from "./store";
export { applyEdit, closed, openFile, renamed, showFile } from "./tabs";
export { useUndoCommands } from "./undo";
