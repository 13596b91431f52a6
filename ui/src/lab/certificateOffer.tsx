// The offer to accept a certificate that a test turned down.

import { attempt } from "../backend/call";
import type { CertificateOffer } from "../bindings/CertificateOffer";
import type { SystemId } from "../bindings/SystemId";
import { ask } from "../common/ask";
import { Prose } from "../common/Prose";
import { useSession } from "../session/store";
import { say, t } from "../text/catalogue";
import { testConnection } from "./actions";
import { CertificateDetails } from "./CertificateDetails";
import { editField, type Slot } from "./drafts";
import { reloadLab, useLab } from "./store";

/** Shows the certificate and, if the user accepts it, tests again. */
export async function reviewCertificate(slot: Slot, system: SystemId, offer: CertificateOffer) {
  const { certificate, remedy, reason } = offer;
  const label = t(remedy === "pin" ? "trust-offer-pin" : "trust-offer-trust");
  const answer = await ask({
    title: t("trust-offer-title"),
    body: (
      <>
        <p>
          <Prose>{say(reason)}</Prose>
        </p>
        <CertificateDetails certificate={certificate} />
        <p>{t(remedy === "pin" ? "trust-offer-pin-text" : "trust-offer-trust-text")}</p>
      </>
    ),
    // Not the primary one, so that a stray Enter trusts nothing.
    choices: [{ id: remedy, label }],
  });
  if (answer === undefined) return;
  const { fingerprint } = certificate;
  if (answer === "pin") {
    // A connection takes one or the other.
    editField(slot, "tls.ca-file", "");
    editField(slot, "tls.fingerprint", fingerprint);
  } else if ((await attempt("trust_shown_certificate", { fingerprint })) === undefined) {
    return;
  }
  await Promise.all([reloadLab(), testConnection(slot, system)]);
}

export async function testAndOffer(slot: Slot, system: SystemId): Promise<void> {
  const offer = (await testConnection(slot, system))?.offer;
  const isInView = useLab.getState().selected === slot.key && useSession.getState().profile === slot.profile;
  if (offer && isInView) await reviewCertificate(slot, system, offer);
}
