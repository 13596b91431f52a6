import { Eye, Unplug } from "lucide-react";
import { attempt } from "../backend/call";
import { Prose } from "../common/Prose";
import { useSession } from "../session/store";
import { t } from "../text/catalogue";

/** Says why this page cannot change anything, when it cannot. */
export function Banner() {
  const isLost = useSession(({ connection }) => connection === "lost");
  const inControl = useSession((session) => session.inControl);
  if (isLost) {
    return (
      <div className="banner setup" role="alert">
        <Unplug aria-hidden />
        <span>
          <Prose>{t("app-connection-lost")}</Prose>
        </span>
      </div>
    );
  }
  return (
    !inControl && (
      <div className="banner finding" role="status">
        <Eye aria-hidden />
        {t("app-read-only")}
        <button type="button" onClick={() => void attempt("take_over", { page: useSession.getState().page })}>
          {t("app-take-over")}
        </button>
      </div>
    )
  );
}
