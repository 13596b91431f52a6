export interface TextEdit {
  from: number;
  to: number;
  insert: string;
}
export const EditorPane = () => null;
export const ProblemsPanel = () => null;
export const openFile: (path: string, at?: { line: number; column?: number }) => Promise<void> = () =>
  Promise.resolve();
export const useUnsaved = (): string[] => [];
export const unsavedPaths = (): string[] => [];
export const saveFile: (path: string) => Promise<boolean> = () => Promise.resolve(true);
export const saveAll = (): Promise<boolean> => Promise.resolve(true);
export const settleUnsaved = (): Promise<boolean> => Promise.resolve(true);
export const textOf: (path: string) => string | undefined = () => undefined;
export const useActivePath = (): string | undefined => undefined;
export const activePath = (): string | undefined => undefined;
export const cursorOffset = (): number | undefined => undefined;
/** Of a file, or of a folder and all that is in it. */
export const renamed: (from: string, to: string) => void = () => undefined;
export const closed: (path: string) => void = () => undefined;
export const applyEdit: (
  path: string,
  edit: (text: string) => Promise<TextEdit[] | undefined>,
) => Promise<boolean> = () => Promise.resolve(false);
