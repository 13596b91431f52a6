// The ways to ask for a PDF.

import { FileDown } from "lucide-react";
import type { StoredRun } from "../bindings/StoredRun";
import { useCommand } from "../commands/store";
import { IconButton } from "../common/IconButton";
import { HeaderAction } from "../run/headerButtons";
import { t } from "../text/catalogue";
import { askToExport, useCanExport } from "./store";

export function ExportButton({ run }: { run: StoredRun }) {
  return (
    <HeaderAction
      Icon={FileDown}
      label={t("export-pdf")}
      disabled={!useCanExport(run)}
      onClick={() => askToExport(run)}
    />
  );
}

/** For the mouse alone, in a row of a list. */
export function ExportRowButton({ run }: { run: StoredRun }) {
  return (
    <IconButton
      Icon={FileDown}
      label={t("export-pdf")}
      aria-hidden
      tabIndex={-1}
      disabled={!useCanExport(run)}
      onClick={() => askToExport(run)}
    />
  );
}

/** Give it the run that is showing, if any. */
export function useExportCommand(run: StoredRun | undefined): void {
  useCommand("exportPdf", () => run && askToExport(run), useCanExport(run));
}
