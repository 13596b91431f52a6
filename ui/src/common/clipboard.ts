import { t } from "../text/catalogue";
import { toast } from "./toasts";

export async function copySummary(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(t("results-copied"));
  } catch (error) {
    toast(t("results-not-copied", { cause: String(error) }), "problem");
  }
}
