import { ChevronRight, ShieldCheck } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { call, type Reply } from "../backend/call";
import type { CertificateView } from "../bindings/CertificateView";
import type { Problem } from "../bindings/Problem";
import type { Trusted } from "../bindings/Trusted";
import { Dialog } from "../common/Dialog";
import { EmptyPane } from "../common/EmptyPane";
import { base64Of } from "../common/files";
import { ProblemNotice } from "../common/Notice";
import { Spinner } from "../common/Spinner";
import { useSession } from "../session/store";
import { t } from "../text/catalogue";
import { CertificateDetails, day, OutOfDate } from "./CertificateDetails";
import { reloadLab } from "./store";

function Row({ certificate, onRemove }: { certificate: CertificateView; onRemove: () => void }) {
  const inControl = useSession((session) => session.inControl);
  const { subject, isCurrent, validUntil } = certificate;
  return (
    <li>
      <details>
        <summary>
          <ChevronRight aria-hidden />
          <span className="clipped spacer" title={subject}>
            {subject}
          </span>
          {isCurrent ? (
            <span className="muted">{t("trust-until", { day: day(validUntil) })}</span>
          ) : (
            <OutOfDate />
          )}
        </summary>
        <CertificateDetails certificate={certificate} />
        <button type="button" className="danger" disabled={!inControl} onClick={onRemove}>
          {t("trust-remove")}
        </button>
      </details>
    </li>
  );
}

/** What the user has trusted on this computer, to read, add to and take back. */
export function TrustedCertificates({ onClose }: { onClose: () => void }) {
  const inControl = useSession((session) => session.inControl);
  const pickerRef = useRef<HTMLInputElement>(null);
  const [trusted, setTrusted] = useState<Trusted>();
  const [problem, setProblem] = useState<Problem>();
  const show = (reply: Reply<Trusted>) => {
    setProblem(reply.ok ? undefined : reply.problem);
    if (reply.ok) setTrusted(reply.value);
  };
  useEffect(() => void call("trusted_certificates").then(show), []);
  const change = async (reply: Promise<Reply<Trusted>>) => {
    show(await reply);
    await reloadLab();
  };
  const add = async (file: File) =>
    change(call("trust_certificate_file", { name: file.name, base64: (await base64Of(file)) ?? "" }));
  const footer = (
    <>
      <button type="button" disabled={!inControl || !trusted} onClick={() => pickerRef.current?.click()}>
        {t("trust-add-file")}
      </button>
      <span className="spacer" />
      <button type="button" data-autofocus="" onClick={onClose}>
        {t("app-close")}
      </button>
    </>
  );
  return (
    <Dialog title={t("trust-title")} className="trusted" footer={footer} onClose={onClose}>
      <p className="muted">{t("trust-about")}</p>
      {problem && <ProblemNotice problem={problem} />}
      {!trusted && !problem && <Spinner label={t("trust-loading")} />}
      {trusted?.own.length === 0 && (
        <EmptyPane Icon={ShieldCheck} title={t("trust-none")} hint={t("trust-none-hint")} />
      )}
      {trusted && trusted.own.length > 0 && (
        <ul aria-label={t("trust-title")}>
          {trusted.own.map((certificate) => {
            const { fingerprint } = certificate;
            const remove = () => void change(call("distrust_certificate", { fingerprint }));
            return <Row key={fingerprint} certificate={certificate} onRemove={remove} />;
          })}
        </ul>
      )}
      {trusted && trusted.copied.length > 0 && (
        <p className="muted">{t("trust-copied", { count: trusted.copied.length })}</p>
      )}
      <input
        ref={pickerRef}
        type="file"
        aria-label={t("trust-add-file")}
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Emptied, or picking the same file again would be no change.
          if (file) void add(file).then(() => (target.value = ""));
        }}
      />
    </Dialog>
  );
}
