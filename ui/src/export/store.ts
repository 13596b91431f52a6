// The one export that the page has going, from its dialog to its file.

import { create } from "zustand";
import { attempt, call, onNews } from "../backend/call";
import type { ExportedPdf } from "../bindings/ExportedPdf";
import type { Locale } from "../bindings/Locale";
import type { PdfKind } from "../bindings/PdfKind";
import type { PdfProgress } from "../bindings/PdfProgress";
import type { Problem } from "../bindings/Problem";
import type { StoredRun } from "../bindings/StoredRun";
import { onWorkspaceChange, useSession } from "../session/store";
import { download } from "./download";

export type Job =
  /** Until the user has said where it goes. */
  | { stage: "starting" }
  | { stage: "working"; progress: PdfProgress }
  | { stage: "done"; name: string; path?: string; warnings: ExportedPdf["warnings"] }
  | { stage: "failed"; problem: Problem; run: StoredRun };

interface Exports {
  /** The run whose dialog is open. */
  asked?: StoredRun;
  job?: Job;
  /** The last one chosen. */
  kind: PdfKind;
}

export const useExports = create<Exports>(() => ({ kind: "summary" }));

/** Only the export that took the latest number may still change what is shown. */
let turn = 0;

onWorkspaceChange(() => {
  turn += 1;
  useExports.setState({ asked: undefined, job: undefined });
});

const isBusy = (job: Job | undefined) => job?.stage === "starting" || job?.stage === "working";

onNews("exportProgress", ({ progress }) => {
  if (!isBusy(useExports.getState().job)) return;
  useExports.setState({ asked: undefined, job: { stage: "working", progress } });
});

export function useCanExport(run: StoredRun | undefined): boolean {
  const inControl = useSession((session) => session.inControl);
  const isFree = useExports(({ job }) => job?.stage !== "working");
  return inControl && isFree && run !== undefined && !run.isUnderWay && !run.unreadable;
}

export const askToExport = (run: StoredRun): void => useExports.setState({ asked: run, job: undefined });

export const dismissExport = (): void => useExports.setState({ job: undefined });

/** A file that was written just before is still told of. */
export function cancelExport(): void {
  if (isBusy(useExports.getState().job)) void attempt("cancel_export");
  useExports.setState({ asked: undefined, job: undefined });
}

/** Gives a problem only while the dialog is still there to show it. */
export async function exportPdf(run: StoredRun, kind: PdfKind, locale: Locale): Promise<Problem | undefined> {
  const own = (turn += 1);
  useExports.setState({ kind, job: { stage: "starting" } });
  const reply = await call("export_pdf", { run: run.id, kind, locale });
  if (own !== turn) return undefined;
  const { job } = useExports.getState();
  if (!reply.ok) {
    const { problem } = reply;
    useExports.setState({ job: job?.stage === "working" ? { stage: "failed", problem, run } : undefined });
    return problem;
  }
  if (reply.value === null) {
    dismissExport();
    return undefined;
  }
  const { name, delivery, warnings } = reply.value;
  if (delivery.kind === "download") {
    if (!job) return undefined;
    download(name, delivery.base64);
  }
  const path = delivery.kind === "saved" ? delivery.path : undefined;
  useExports.setState({ asked: undefined, job: { stage: "done", name, path, warnings } });
  return undefined;
}
