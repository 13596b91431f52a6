import "./export.css";

import { t } from "../text/catalogue";
import { ExportDialog } from "./ExportDialog";
import { ExportStatus } from "./ExportStatus";
import { useExports } from "./store";

export function ExportOverlays() {
  const { asked, job } = useExports();
  return (
    <>
      {asked && <ExportDialog key={asked.id} run={asked} />}
      <section className="export-status" aria-label={t("export-pdf")} aria-live="polite">
        {job && <ExportStatus job={job} />}
      </section>
    </>
  );
}
