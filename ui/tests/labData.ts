// A small lab, as the back end would describe it.

import type { LabField } from "../src/bindings/LabField";
import type { LabForm } from "../src/bindings/LabForm";
import type { LabKind } from "../src/bindings/LabKind";
import type { LabOverview } from "../src/bindings/LabOverview";
import type { LabSystem } from "../src/bindings/LabSystem";
import type { LabValue } from "../src/bindings/LabValue";
import type { Message } from "../src/bindings/Message";

export const FILE = "config/application-lab.yml";

export const message = (key: string, args: Message["args"] = {}): Message => ({ key, args });

const field = (key: string, label: string, more: Partial<LabField> = {}): LabField => ({
  key,
  label: message(label),
  help: null,
  example: null,
  default: null,
  control: "text",
  choices: [],
  required: false,
  advanced: false,
  group: null,
  caution: null,
  when: null,
  ...more,
});

const form = (kind: LabKind, fields: LabField[]): LabForm => ({
  kind,
  title: message(`lab-${kind}`),
  plural: message(`lab-${kind}`),
  about: message(`lab-${kind}-about`),
  fields,
  canAdd: kind !== "command",
  newName: kind === "directory" ? "default" : "",
});

const FORMS = [
  form("directory", [
    field("url", "lab-url", { control: "address", required: true }),
    field("base-dn", "lab-base-dn"),
    field("password", "lab-password", { control: "secret" }),
    field("tls.ca-file", "lab-ca-file", { control: "file", group: "encryption" }),
    field("tls.fingerprint", "lab-fingerprint", { group: "encryption" }),
    field("tls.insecure", "lab-insecure", {
      control: "switch",
      default: "false",
      group: "encryption",
      caution: message("lab-insecure-caution"),
    }),
    field("read-timeout", "lab-read-timeout", { advanced: true }),
  ]),
  form("rest", [
    field("login", "lab-login", {
      control: "choice",
      default: "basic",
      choices: [
        ["basic", message("lab-login-basic")],
        ["client_credentials", message("lab-login-oauth")],
      ],
    }),
    field("username", "lab-username", { when: ["login", ["basic"]] }),
    field("client-id", "lab-client-id", { when: ["login", ["password", "client_credentials"]] }),
  ]),
  form("command", []),
];

export const value = (text: string, more: Partial<LabValue> = {}): LabValue => ({
  text,
  isSet: true,
  isStored: false,
  locked: false,
  notes: [],
  warning: null,
  ...more,
});

export const system = (kind: LabKind, name: string, more: Partial<LabSystem> = {}): LabSystem => ({
  id: { kind, name },
  label: null,
  state: "untested",
  fault: null,
  test: null,
  users: [],
  isDefined: true,
  isDefault: false,
  place: null,
  keep: null,
  values: {},
  command: null,
  ...more,
});

export const labWith = (systems: LabSystem[], more: Partial<LabOverview> = {}): LabOverview => ({
  file: FILE,
  forms: FORMS,
  systems,
  defaultChoices: [],
  waitingForDefault: 0,
  ...more,
});
