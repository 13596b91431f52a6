export { ExportOverlays } from "./ExportOverlays";
export { ExportButton, ExportRowButton, useExportCommand } from "./triggers";
