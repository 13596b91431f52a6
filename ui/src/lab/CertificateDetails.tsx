import "./certificates.css";

import { TriangleAlert } from "lucide-react";
import type { CertificateView } from "../bindings/CertificateView";
import { t } from "../text/catalogue";
import { regionalLanguage } from "../text/language";

/** Of a fingerprint's text: 16 bytes and their colons. */
const HALF = 48;

export const day = (instant: string) =>
  new Date(instant).toLocaleDateString(regionalLanguage(), { dateStyle: "medium" });

export function OutOfDate() {
  return (
    <span className="badge finding">
      <TriangleAlert aria-hidden />
      {t("trust-out-of-date")}
    </span>
  );
}

export function CertificateDetails({ certificate }: { certificate: CertificateView }) {
  const { subject, issuer, names, validFrom, validUntil, isCurrent, fingerprint } = certificate;
  return (
    <div className="certificate">
      <dl>
        <dt>{t("trust-subject")}</dt>
        <dd>{subject}</dd>
        <dt>{t("trust-issuer")}</dt>
        <dd>{issuer === subject ? t("trust-self-signed") : issuer}</dd>
        {names.length > 0 && (
          <>
            <dt>{t("trust-names")}</dt>
            <dd>{names.join(", ")}</dd>
          </>
        )}
        <dt>{t("trust-valid")}</dt>
        <dd>
          {t("trust-dates", { from: day(validFrom), until: day(validUntil) })} {!isCurrent && <OutOfDate />}
        </dd>
      </dl>
      <dl className="certificate-fingerprint">
        <dt>{t("trust-fingerprint")}</dt>
        <dd>
          {fingerprint.slice(0, HALF)}
          <wbr />
          {fingerprint.slice(HALF)}
        </dd>
      </dl>
    </div>
  );
}
