const SCENARIOS = "scenarios/";

export const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);

export const folderOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf("/")));

export const isAtOrBelow = (path: string, place: string) => path === place || path.startsWith(`${place}/`);

export const isYaml = (path: string) => /\.ya?ml$/i.test(path);

export const isScenario = (path: string) => path.startsWith(SCENARIOS) && isYaml(path);

/** The fewest folders that tell `path` from the others of its name; nothing if it has no namesake. */
export function distinguishing(path: string, paths: string[]): string {
  const namesakes = paths.filter((other) => other !== path && nameOf(other) === nameOf(path));
  if (namesakes.length === 0) return "";
  const folders = folderOf(path).split("/");
  for (let count = 1; count < folders.length; count++) {
    const tail = folders.slice(-count).join("/");
    if (!namesakes.some((other) => `/${folderOf(other)}`.endsWith(`/${tail}`))) return tail;
  }
  return folderOf(path);
}
