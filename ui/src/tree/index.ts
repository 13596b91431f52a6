export const FileTree = () => null;
