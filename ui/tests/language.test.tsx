import { act, render, screen, waitFor } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { afterEach, expect, test, vi } from "vitest";
import { App } from "../src/App";
import { keysText } from "../src/commands/keys";
import { openFile, unsavedPaths } from "../src/editor";
import { activeTab } from "../src/editor/store";
import { flushDrafts } from "../src/editor/drafts";
import { loadPreferences, prefer } from "../src/preferences/store";
import { Checks } from "../src/run/detail/Checks";
import { EvidenceView } from "../src/run/detail/EvidenceView";
import { endpointLabel, worded } from "../src/run/detail/stored";
import { moment } from "../src/run/shown";
import { duration, messageOf, t } from "../src/text/catalogue";
import { showIn } from "../src/text/language";
import { fakeBackend, fileEntry, overviewOf } from "./backend";

afterEach(() => {
  void flushDrafts();
  act(() => showIn("en"));
});

test("the page starts in the language that the back end names, and does not store it as a choice", async () => {
  const { made } = await fakeBackend({
    preferences: () => ({ theme: "system", language: null, layout: {} }),
    language: () => "es",
  });
  await loadPreferences();
  expect([document.documentElement.lang, t("language-title")]).toEqual(["es", "Idioma"]);
  prefer({ theme: "dark" });
  expect(made("store_preferences").map(({ preferences }) => preferences.language)).toEqual([null]);
});

test("a choice in the palette is stored, and rewords the page, the editor and the menus around unsaved text", async () => {
  vi.spyOn(Element.prototype, "clientHeight", "get").mockReturnValue(520);
  const path = "scenarios/a.yaml";
  const { made } = await fakeBackend({
    overview: () => overviewOf([fileEntry(path, { runsCommands: true })]),
    read_file: () => ({ state: "text", text: "name: A\n", version: "1", readOnly: false }),
    store_draft: () => true,
    dress_window: () => null,
  });
  const { container } = render(<App />);
  await act(() => openFile(path));
  act(() => activeTab()?.buffer?.dispatch({ changes: { from: 0, insert: "# unsaved\n" } }));
  const editor = await screen.findByRole("textbox", { name: t("editor-text-of", { name: "a.yaml" }) });
  const row = await screen.findByRole("treeitem", { name: /a\.yaml/ });
  const englishRow = row.innerHTML;

  await userEvent.keyboard("{Control>}k{/Control}");
  await userEvent.keyboard("Español{Enter}");
  await screen.findByRole("button", { name: "Laboratorio" });
  expect(made("store_preferences").at(-1)?.preferences.language).toBe("es");
  expect(container.contains(editor)).toBe(true);
  expect(editor.textContent).toContain("# unsaved");
  expect(unsavedPaths()).toEqual([path]);
  expect(editor.getAttribute("aria-label")).toBe(t("editor-text-of", { name: "a.yaml" }));
  expect(activeTab()?.buffer?.state.phrase("Completions")).toBe("Sugerencias");
  expect(row.innerHTML).not.toBe(englishRow);
  await waitFor(() => expect(made("dress_window").at(-1)?.language).toBe("es"));
  const commands = made("dress_window").at(-1)?.commands ?? [];
  expect(commands.find(({ id }) => id === "save")?.label).toBe("Guardar");
  expect(commands.find(({ id }) => id === "languageSpanish")?.checked).toBe(true);
});

test("the start page has a choice of its own", async () => {
  await fakeBackend({}, { workspace: null });
  render(<App />);
  await userEvent.click(screen.getByRole("button", { name: "Language" }));
  await userEvent.click(screen.getByRole("menuitemcheckbox", { name: "Español" }));
  await screen.findByRole("button", { name: "Idioma" });
});

test("dates, durations and keys follow the language", () => {
  const shown = () => [moment("2030-01-15T12:00:00Z"), duration(2100), keysText("runAll")].join(" | ");
  expect(shown()).toMatch(/Jan.*2\.1 s \| Ctrl\+Shift\+Enter/);
  showIn("es");
  expect(shown()).toMatch(/ene.*2,1 s \| Ctrl\+Mayús\+Intro/);
});

test("what a run stored in English is shown in Spanish", () => {
  showIn("es");
  const check = {
    name: "mail",
    expected: "contains a",
    expectedMessage: { key: "check-contains", args: { values: "a" } },
    found: "b… [truncated, 7 more characters]",
    matched: true,
  };
  const entry = { directory: null, dn: "cn=a", operation: "read", present: true };
  const { container } = render(
    <>
      <Checks checks={[check]} />
      <EvidenceView evidence={{ kind: "ldap", ...entry, attributes: { member: ["x", "… 3 more values"] } }} />
    </>,
  );
  for (const words of ["contiene a", "b… [truncado, 7 caracteres más]", "(lectura)", "… 3 valores más"]) {
    expect(container.textContent).toContain(words);
  }
  expect(["Database hr", "Role service", "LDAP default"].map(endpointLabel)).toEqual([
    "Base de datos hr",
    "Servicio de roles",
    "LDAP default",
  ]);
});

test("the help of a step is its translation, or else the English that it brings", () => {
  const help = (key: string) => t(key, { english: "Adds an entry to a directory." });
  expect(help("declared-adds-an-entry-to-6af2")).toBe("Adds an entry to a directory.");
  showIn("es");
  expect(help("declared-adds-an-entry-to-6af2")).toBe("Añade una entrada a un directorio.");
  expect(help("declared-since-reworded-0000")).toBe("Adds an entry to a directory.");
});

test("a message that another version stored falls back on its English", () => {
  showIn("es");
  const gone = { key: "a-key-that-is-gone", args: {} };
  const stored = (messageKey: string, messageArgs = {}) =>
    messageOf({ message: "as stored", messageKey, messageArgs });
  expect(stored("joined", { first: "a", rest: "b" })).toBe("a; b");
  expect(stored(gone.key)).toBe("as stored");
  expect(stored("joined", { first: "a" })).toBe("as stored");
  expect(stored("joined", { first: "a", rest: gone })).toBe("as stored");
  const check = { name: "title", expected: "count 2", found: null, matched: false, expectedMessage: gone };
  expect(worded(check).expected).toBe("count 2");
});
