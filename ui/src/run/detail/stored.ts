// Words that a run stores in English, in the page's language.

import type { Check } from "../../bindings/Check";
import { sayStored, t } from "../../text/catalogue";

export function worded({ name, expected, found, matched, expectedMessage, foundMessage }: Check): Check {
  return {
    name,
    matched,
    expected: sayStored(expected, expectedMessage?.key, expectedMessage?.args),
    found: found && sayStored(found, foundMessage?.key, foundMessage?.args),
  };
}

export function endpointLabel(stored: string): string {
  if (stored === "Role service") return t("endpoint-roles");
  if (stored === "Resource service") return t("endpoint-resources");
  const name = /^Database (.*)/s.exec(stored)?.[1];
  return name === undefined ? stored : t("endpoint-database", { name });
}

export const operationLabel = (operation: string): string => t("evidence-operation", { operation });
