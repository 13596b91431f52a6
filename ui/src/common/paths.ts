// Paths inside the workspace, which the back end always writes with `/`.

export const SCENARIOS = "scenarios";

export const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);

export const folderOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf("/")));

export const isAtOrBelow = (path: string, place: string) => path === place || path.startsWith(`${place}/`);

export const isYaml = (path: string) => /\.ya?ml$/i.test(path);

export const isProgram = (path: string) => /\.scenario\.js$/i.test(path);

export const isNeotl = (path: string) => /\.neotl$/i.test(path);

export const isFlow = (path: string) => isAtOrBelow(path, "flows") && isYaml(path);

/** A scenario's path below `scenarios/`; `undefined` for any other file. A NeoTL file may also be a mere import. */
export const scenarioId = (path: string) =>
  isAtOrBelow(path, SCENARIOS) && (isYaml(path) || isProgram(path) || isNeotl(path))
    ? path.slice(SCENARIOS.length + 1)
    : undefined;

/** Without the `#2` that names a row of its table, or the `#id` of a case of its suite. */
export const fileOf = (id: string) => id.replace(/#\d+$|(\.neotl)#[^#/]*$/i, "$1");

export const scenarioPath = (id: string) => `${SCENARIOS}/${fileOf(id)}`;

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
