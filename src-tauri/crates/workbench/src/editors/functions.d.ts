// What a *.scenario.js can call. `idmtest schema --types` prints the current version.

/** What a system answered. Its shape is the system's own, so nothing about it can be checked before the run. */
type Result = ReturnType<typeof JSON.parse>;
type ResponseCheck = (response: Result) => boolean;

interface Person {
  userId: string;
  firstName: string;
  lastName: string;
  email: string;
  department: string;
  jobTitle: string;
  phoneNumber: string;
  employeeId: string;
  /** Left out when the whole person is sent. */
  password: string;
}

type PersonGenerator = "random-user" | "awkward-user";

/** Makes up a new person, or with `count` a list of them. */
declare function fixture<Values = object>(
  generator: PersonGenerator,
  options: { count: number; locale?: string; values?: Values },
): (Person & Values)[];
declare function fixture<Values = object>(
  generator: PersonGenerator,
  options?: { locale?: string; values?: Values },
): Person & Values;

/** A finding unless `that` is true. */
declare function check(that: boolean, description?: string): void;
declare function check(params: { that: boolean; description?: string; softly?: boolean }): void;

/** Runs `undo` when the scenario is over, passed or not. The latest registered runs first. */
declare function cleanup(undo: () => unknown): void;

/** If a check inside does not hold, the scenario is not applicable. */
declare function given<T>(checks: () => T): T;

/** A failure inside is a setup problem, not a finding. */
declare function setup<T>(steps: () => T): T;

/** `idm.test.vars` of the profile. */
declare const vars: Record<string, Result>;

/** A moment such as `"+30d"` from now, as `"iso"`, `"generalized"`, `"filetime"` or a pattern such as `"yyyy-MM-dd"`. */
declare function date(offset?: string, format?: string): string;

/** Makes a value safe as a part of a DN, a filter, a URL, a JSON string or XML. Nothing is escaped unasked. */
declare const escaped: Record<"dn" | "filter" | "url" | "json" | "xml", (value: unknown) => string>;

declare function containsAll(list: unknown, values: unknown): boolean;
declare function excludesAll(list: unknown, values: unknown): boolean;
declare function sameMembers(list: unknown, values: unknown): boolean;
