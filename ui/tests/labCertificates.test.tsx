import { render, screen, waitFor, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { describe, expect, test, vi } from "vitest";
import type { CertificateRemedy } from "../src/bindings/CertificateRemedy";
import type { CertificateView } from "../src/bindings/CertificateView";
import type { LabSystem } from "../src/bindings/LabSystem";
import { Questions } from "../src/common/ask";
import { showView } from "../src/frame/view";
import { LabView } from "../src/lab";
import { type Answers, fakeBackend, Refusal } from "./backend";
import { labWith, message, system, value } from "./labData";

vi.mock("../src/editor", () => ({ unsavedPaths: () => [] }));

const CERTIFICATE: CertificateView = {
  subject: "CN=<b>vault</b>",
  issuer: "CN=Tree CA",
  names: ["vault.invalid", "192.0.2.7"],
  validFrom: "2025-06-15T12:00:00Z",
  validUntil: "2035-06-15T12:00:00Z",
  isCurrent: true,
  fingerprint: Array(32).fill("AB").join(":"),
};
const { fingerprint } = CERTIFICATE;
const NONE = { own: [], copied: [] };

async function open(answers: Answers, more: Partial<LabSystem> = {}) {
  const lab = labWith([system("directory", "vault", more)]);
  const backend = await fakeBackend({ lab: () => ({ kind: "loaded", lab }), ...answers });
  showView("lab");
  render(
    <>
      <LabView />
      <Questions />
    </>,
  );
  await screen.findByRole("listbox");
  return backend;
}

const click = async (name: string) => userEvent.click(await screen.findByRole("button", { name }));

function turnsDown(remedy: CertificateRemedy): Answers {
  const offer = { certificate: CERTIFICATE, reason: message("trust-offer-untrusted"), remedy };
  const failure = { field: null, message: message("lab-test-failed") };
  return {
    test_connection: () => ({ kind: "tested", test: { millis: 5, worked: [], failure, offer } }),
    trust_shown_certificate: () => NONE,
  };
}

describe("a certificate that a test turns down", () => {
  test("is shown, trusted as it was shown, and tested once more", async () => {
    const { made } = await open(turnsDown("trust"));
    await click("Test connection");
    const shown = (await screen.findByRole("dialog")).textContent;
    for (const text of ["CN=<b>vault</b>", "CN=Tree CA", "vault.invalid, 192.0.2.7", "2035", fingerprint]) {
      expect(shown).toContain(text);
    }
    await click("Trust and test again");
    await waitFor(() => expect(made("test_connection")).toHaveLength(2));
    expect(made("trust_shown_certificate")).toMatchObject([{ fingerprint }]);
    expect(screen.queryByRole("dialog")).toBeNull();
  });

  test("is not trusted by a stray Enter, and can be looked at again", async () => {
    const { made } = await open(turnsDown("trust"));
    await userEvent.type(screen.getByLabelText("Base DN"), "o=data");
    await click("Test connection");
    await screen.findByRole("dialog");
    await userEvent.keyboard("{Enter}");
    await click("Show the certificate…");
    await screen.findByRole("dialog");
    await click("Cancel");
    expect([made("trust_shown_certificate").length, made("test_connection").length]).toEqual([0, 1]);
  });

  test("is pinned in the form, in place of an authority, where trust would not help", async () => {
    const { made } = await open(turnsDown("pin"), { values: { "tls.ca-file": value("ca.pem") } });
    await click("Test connection");
    await click("Pin and test again");
    await waitFor(() => expect(made("test_connection")).toHaveLength(2));
    const changes = { "tls.ca-file": "", "tls.fingerprint": fingerprint };
    expect(made("test_connection")[1]?.draft.changes).toEqual(changes);
    expect(screen.getByLabelText("Pinned fingerprint").closest("details")?.open).toBe(true);
    expect(made("trust_shown_certificate")).toEqual([]);
  });
});

describe("the trusted certificates", () => {
  test("can be read, taken back and added from a file", async () => {
    const { made } = await open({
      trusted_certificates: () => ({ own: [{ ...CERTIFICATE, isCurrent: false }], copied: [CERTIFICATE] }),
      distrust_certificate: () => NONE,
      trust_certificate_file: () => ({ own: [CERTIFICATE], copied: [] }),
    });
    await click("Trusted certificates");
    await screen.findByText(/1 public authority/);
    await userEvent.click(within(screen.getByRole("dialog")).getByTitle(CERTIFICATE.subject));
    screen.getAllByText("not valid today");
    await click("Stop trusting");
    await screen.findByText("You have added none");
    expect(made("distrust_certificate")).toMatchObject([{ fingerprint }]);

    await userEvent.upload(screen.getByLabelText("Add from a file…"), new File(["pem"], "ca.crt"));
    await screen.findByTitle(CERTIFICATE.subject);
    expect(made("trust_certificate_file")).toMatchObject([{ name: "ca.crt", base64: btoa("pem") }]);
  });

  test("say why they cannot be read", async () => {
    await open({ trusted_certificates: () => Promise.reject(new Refusal("trust-not-a-store")) });
    await click("Trusted certificates");
    expect((await screen.findByRole("alert")).textContent).toContain("damaged");
    expect(screen.getByRole<HTMLButtonElement>("button", { name: "Add from a file…" }).disabled).toBe(true);
  });
});

test("a folded group names what is set in it, and cautions against accepting any certificate", async () => {
  await open({ choose_lab_file: () => "certs/ca.pem" }, { values: { "tls.insecure": value("true") } });
  const summary = screen.getByText("Encryption").closest("summary");
  expect(summary?.textContent).toBe("EncryptionAccept any certificatenot safe");
  await userEvent.click(screen.getByText("Encryption"));
  screen.getByText(/could pose as this server/);
  await userEvent.click(screen.getByLabelText("Accept any certificate"));
  await click("Browse…");
  await screen.findByDisplayValue("certs/ca.pem");
  expect(summary?.textContent).toBe("EncryptionCertificate authority file");
  expect(screen.queryByText(/could pose as this server/)).toBeNull();
});
