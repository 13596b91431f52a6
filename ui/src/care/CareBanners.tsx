import { ShieldCheck, TriangleAlert } from "lucide-react";
import { StatusIcon } from "../common/status";
import { useSession } from "../session/store";
import { t } from "../text/catalogue";
import { reviewLeftovers } from "./actions";
import { useCare } from "./store";

export function CareBanners() {
  const { protection, leftovers, isCleaning } = useCare();
  const profile = useSession((session) => session.profile) ?? "";
  const isFree = useSession(({ activity, inControl }) => inControl && activity === "idle");
  return (
    <>
      {protection !== "none" && (
        <div className="banner neutral" role="status">
          <ShieldCheck aria-hidden />
          {protection === "readOnly"
            ? t("protection-banner-read-only", { profile })
            : t("protection-banner-confirm", { profile })}
        </div>
      )}
      {leftovers.length > 0 && (
        <div className="banner finding" role="status">
          {isCleaning ? <StatusIcon standing="running" /> : <TriangleAlert aria-hidden />}
          {isCleaning ? t("leftovers-cleaning") : t("leftovers-banner", { count: leftovers.length })}
          <button type="button" disabled={!isFree} onClick={() => void reviewLeftovers()}>
            {t("leftovers-review")}
          </button>
        </div>
      )}
    </>
  );
}
