// The same Fluent catalogues that the terminal and the reports use.

import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { Arg } from "../bindings/Arg";
import type { Locale } from "../bindings/Locale";
import type { Message } from "../bindings/Message";
import type { Problem } from "../bindings/Problem";
import { currentLanguage } from "./language";

const sources = import.meta.glob<string>("../../../src-tauri/crates/messages/locales/*/*.ftl", {
  eager: true,
  query: "?raw",
  import: "default",
});

const bundles: Partial<Record<Locale, FluentBundle>> = {};

/** A language is parsed when it is first shown, so that the other does not slow the start. */
function bundleOf(language: Locale): FluentBundle {
  if (bundles[language]) return bundles[language];
  // Isolation marks are invisible characters that would end up in copied text.
  const bundle = new FluentBundle(language, { useIsolating: false });
  for (const [path, source] of Object.entries(sources)) {
    if (path.includes(`/locales/${language}/`)) bundle.addResource(new FluentResource(source));
  }
  return (bundles[language] = bundle);
}

function variable(arg: Arg, faults: Error[]): FluentVariable {
  // Ports and line numbers are numbers too.
  if (typeof arg === "number") return new FluentNumber(arg, { useGrouping: false });
  return typeof arg === "string" ? withCutsWorded(arg) : word(arg.key, arg.args, faults);
}

/** Adds to `faults` if a key or an argument is missing, at any depth. */
function word(key: string, args: Message["args"], faults: Error[]): string {
  const id = key.replaceAll(".", "-");
  const bundle = bundleOf(bundleOf(currentLanguage()).hasMessage(id) ? currentLanguage() : "en");
  const pattern = bundle.getMessage(id)?.value;
  // The help of a step is in no English catalogue: it brings its own.
  if (!pattern && typeof args.english === "string") return args.english;
  if (!pattern) {
    faults.push(new ReferenceError(key));
    return key;
  }
  const variables = Object.entries(args).map(([name, arg]) => [name, variable(arg, faults)] as const);
  return bundle.formatPattern(pattern, Object.fromEntries(variables), faults);
}

export const t = (key: string, args: Message["args"] = {}): string => word(key, args, []);

export const say = (message: Message) => t(message.key, message.args);

/** A run keeps each message in English too, for a version that cannot word its key. */
export function sayStored(english: string, key?: string | null, args: Message["args"] = {}): string {
  const faults: Error[] = [];
  const text = key && word(key, args, faults);
  return text && faults.length === 0 ? text : withCutsWorded(english);
}

const CUT = /… (?:\[truncated, (\d+) more characters\]|(\d+) more values)/g;

/** Runs store in English the remark that ends a value which was cut short. */
export const withCutsWorded = (text: string): string =>
  text.replace(CUT, (_, characters?: string, values?: string) =>
    characters
      ? t("cut-characters", { count: Number(characters) })
      : t("cut-values", { count: Number(values) }),
  );

export const verbatim = (text: string): Message => ({ key: "verbatim", args: { text } });

/** The message of a step, a cleanup entry or an observation. */
export function messageOf(holder: {
  message: string;
  messageKey?: string | null;
  messageArgs?: Message["args"];
}) {
  return sayStored(holder.message, holder.messageKey, holder.messageArgs);
}

export function duration(millis: number): string {
  const seconds = Math.floor(millis / 1000);
  if (seconds < 1) return t("duration-millis", { millis });
  if (seconds < 60) return t("duration-seconds", { seconds, tenths: Math.floor(millis / 100) % 10 });
  return t("duration-minutes", { minutes: Math.floor(seconds / 60), seconds: seconds % 60 });
}

/** The catalogues write messages as clauses, for the terminal's `error: …`. */
export const sentence = (text: string) =>
  text.replace(/^(?!idmtest\b)\p{Ll}(?![\w.-]*[./_:]\w)/u, (first) => first.toUpperCase());

export const problemText = ({ message, help }: Pick<Problem, "message" | "help">) =>
  sentence(help ? t("joined", { first: message, rest: help }) : say(message));
