import { act, render, screen, waitFor, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { afterEach, expect, test, vi } from "vitest";
import type { ExportDetails } from "../src/bindings/ExportDetails";
import type { ExportedPdf } from "../src/bindings/ExportedPdf";
import type { StoredRun } from "../src/bindings/StoredRun";
import { runCommand } from "../src/commands/store";
import { ExportOverlays } from "../src/export";
import { showView } from "../src/frame/view";
import { RunPanel, RunsView } from "../src/run";
import { showIn } from "../src/text/language";
import { type Answers, Refusal } from "./backend";
import { runBackend, storedRun } from "./runSamples";

vi.mock("../src/author", () => ({}));
vi.mock("../src/lab", () => ({}));
vi.mock("../src/editor", () => ({}));
vi.spyOn(Element.prototype, "clientHeight", "get").mockReturnValue(300);
afterEach(() => act(() => showIn("en")));

const PASSED = { scenarios: 2, passed: 2 };
const DETAILS: ExportDetails = {
  details: { client: "The bank", project: null, author: null, logo: "config/logo.png" },
  profile: "lab",
  warnings: [],
};
const SAVED: ExportedPdf = { name: "a.pdf", delivery: { kind: "saved", path: "/sent/a.pdf" }, warnings: [] };

const press = async (name: string) => userEvent.click(await screen.findByRole("button", { name }));
const status = () => within(screen.getByRole("region", { name: "Export PDF" }));

/** The export lasts until `end` is called. */
async function shown(answers: Answers = {}, runs: StoredRun[] = [storedRun("new", PASSED)]) {
  let settle: (outcome: ExportedPdf | Refusal | null) => void = () => undefined;
  const backend = await runBackend({
    past_runs: () => ({ runs, outcomes: {} }),
    stored_scenarios: () => [],
    export_details: () => DETAILS,
    save_export_details: () => null,
    cancel_export: () => null,
    open_export: () => null,
    export_pdf: () =>
      new Promise((resolve, reject) => {
        settle = (outcome) => (outcome instanceof Refusal ? reject(outcome) : resolve(outcome));
      }),
    ...answers,
  });
  const { rerender } = render(<ExportOverlays />);
  const show = (view = <RunPanel />) =>
    rerender(
      <>
        <ExportOverlays />
        {view}
      </>,
    );
  show();
  const end = async (outcome: ExportedPdf | Refusal | null) => {
    settle(outcome);
    await act(() => Promise.resolve());
  };
  const advance = (done: number) => backend.tell({ kind: "exportProgress", progress: { done, total: 4 } });
  return { ...backend, show, end, advance };
}

async function openDialog() {
  await press("Export PDF");
  await screen.findByDisplayValue("The bank");
}

test("an export leaves its dialog for a corner, and ends with its file and its warnings", async () => {
  const { made, advance, end } = await shown();
  await openDialog();
  await userEvent.click(screen.getByRole("radio", { name: /Detailed/ }));
  await userEvent.selectOptions(screen.getByLabelText("Language"), "Español");
  await press("Save as…");
  expect(made("export_pdf")).toMatchObject([{ run: "new", kind: "detailed", locale: "es" }]);
  expect(made("save_export_details")).toEqual([]);

  await advance(1);
  expect(screen.queryByRole("dialog")).toBeNull();
  expect(status().getByRole("progressbar").getAttribute("aria-valuenow")).toBe("25");
  expect(screen.getByRole("button", { name: "Export PDF" })).toHaveProperty("disabled", true);

  await end({ ...SAVED, warnings: [{ key: "export-logo-lost", args: { name: "logo.png" } }] });
  await advance(4);
  expect((await status().findByRole("status")).textContent).toMatch(/Saved\/sent\/a\.pdfThe run's logo/);
  await press("Open");
  expect(made("open_export")).toHaveLength(1);
});

test("the language starts as the app's", async () => {
  act(() => showIn("es"));
  await shown();
  await press("Exportar PDF");
  expect(screen.getByLabelText("Idioma")).toHaveProperty("value", "es");
});

test("cancelling the save dialog, or a refused file, leaves the choices to try again", async () => {
  const { end } = await shown();
  await openDialog();
  await press("Save as…");
  await end(null);
  await press("Save as…");
  await end(new Refusal("export-is-a-folder", { path: "/sent" }));
  expect((await within(screen.getByRole("dialog")).findByRole("alert")).textContent).toBe(
    "/sent is a folder",
  );
});

test("Cancel ends the export at once, and a late failure offers another try", async () => {
  const { made, advance, end } = await shown();
  await openDialog();
  await press("Save as…");
  await advance(1);
  await press("Cancel");
  await advance(2);
  expect(made("cancel_export")).toHaveLength(1);
  expect(status().queryByRole("progressbar")).toBeNull();
  await end(null);

  await openDialog();
  await press("Save as…");
  await advance(1);
  await end(new Refusal("export-no-such-folder", { path: "/sent" }));
  expect((await status().findByRole("alert")).textContent).toContain("/sent does not exist");
  await press("Try again");
  expect(await screen.findByRole("dialog", { name: "Export PDF" })).toBeDefined();
});

test("changed details are saved before the export, which a refusal of them holds back", async () => {
  const { answers, made } = await shown({
    save_export_details: () => {
      throw new Refusal("export-no-profile");
    },
  });
  await openDialog();
  await userEvent.type(screen.getByLabelText("Project"), "Upgrade");
  const picker = screen.getByRole("dialog").querySelector<HTMLElement>("[type=file]") ?? document.body;
  await userEvent.upload(picker, new File(["png"], "mark.png"));
  await screen.findByText("mark.png");
  await press("Save as…");
  await screen.findByRole("alert");
  expect(made("export_pdf")).toEqual([]);

  answers.save_export_details = () => null;
  await press("Save as…");
  await waitFor(() => expect(made("export_pdf")).toHaveLength(1));
  expect(made("save_export_details")[1]?.draft).toEqual({
    client: "The bank",
    project: "Upgrade",
    author: "",
    logo: { kind: "replace", name: "mark.png", base64: btoa("png") },
  });
});

test("in a browser the PDF is a download", async () => {
  const files: Blob[] = [];
  URL.createObjectURL = (file: Blob) => `blob:${files.push(file)}`;
  const click = vi.spyOn(HTMLAnchorElement.prototype, "click").mockReturnValue();
  const { setState, end } = await shown();
  await setState({ native: false });
  await openDialog();
  await press("Download");
  await end({ ...SAVED, delivery: { kind: "download", base64: btoa("%PDF-\xff") } });
  await status().findByText("a.pdf");
  expect(click.mock.contexts).toMatchObject([{ download: "a.pdf", href: "blob:1" }]);
  expect(files.map(({ size }) => size)).toEqual([6]);
  expect(status().queryByRole("button", { name: "Open" })).toBeNull();
});

test("the command exports the run that is showing, and one without an end is no clean pass", async () => {
  const { made, show } = await shown({}, [
    storedRun("new", PASSED),
    storedRun("old", PASSED, { hasEnd: false }),
  ]);
  act(() => showView("runs"));
  show(<RunsView />);
  await userEvent.click((await screen.findAllByRole("option"))[1] ?? document.body);
  await screen.findByRole("heading", { name: "The run may be incomplete; 2 scenarios passed" });
  act(() => runCommand("exportPdf"));
  await screen.findByDisplayValue("The bank");
  expect(made("export_details")).toMatchObject([{ run: "old" }]);
});
