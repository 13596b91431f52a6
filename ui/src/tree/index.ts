export { listenForDrops } from "./adding";
export { FileTree } from "./FileTree";
