/** A scenario's path below `scenarios/`; `undefined` for any other file. */
export const scenarioId = (path: string | undefined) => /^scenarios\/(.+\.ya?ml)$/i.exec(path ?? "")?.[1];
