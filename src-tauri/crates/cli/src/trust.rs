//! `idmtest trust`.

use std::path::PathBuf;

use clap::Subcommand;
use idmtest_messages::msg;
use idmtest_workbench::{
    Certificate, CertificateView, Fingerprint, Problem, ServerAddress, Trusted, Workbench, certificates_in,
};

use crate::console::{AMBER, Console, DIM, paint};
use crate::run::block_on;

#[derive(Subcommand)]
pub enum TrustAction {
    #[command(about = "help-trust-import")]
    Import {
        #[arg(help = "help-trust-file", value_name = "FILE")]
        file: PathBuf,
    },
    #[command(about = "help-trust-import-server", after_help = "help-trust-examples")]
    ImportServer {
        #[arg(help = "help-trust-address", value_name = "ADDRESS")]
        address: String,
        #[arg(help = "help-trust-start-tls", long)]
        start_tls: bool,
        #[arg(help = "help-trust-fingerprint", long, value_name = "FINGERPRINT")]
        fingerprint: Option<String>,
        #[arg(help = "help-trust-yes", long)]
        yes: bool,
    },
    #[command(about = "help-trust-list")]
    List {
        #[arg(help = "help-trust-all", long)]
        all: bool,
    },
    #[command(about = "help-trust-remove")]
    Remove {
        #[arg(help = "help-trust-remove-fingerprint", value_name = "FINGERPRINT")]
        fingerprint: String,
    },
    #[command(about = "help-trust-refresh")]
    Refresh,
}

/// False if a server's certificate was left untrusted.
pub fn carry_out(workbench: &Workbench, action: &TrustAction, console: &Console) -> Result<bool, Problem> {
    match action {
        TrustAction::Import { file } => {
            let certificates = certificates_in(file)?;
            for (certificate, is_new) in certificates.iter().zip(workbench.trust(&certificates)?) {
                show(&CertificateView::of(certificate), console);
                tell_of(certificate, is_new, console);
            }
        }
        TrustAction::ImportServer { address, start_tls, fingerprint, yes } => {
            let server = ServerAddress::parse(address, *start_tls)?;
            let wanted = fingerprint.as_deref().map(Fingerprint::parse).transpose()?;
            return import_server(workbench, &server, wanted, *yes, console);
        }
        TrustAction::List { all } => {
            let trusted = workbench.trusted()?;
            for certificate in trusted.own.iter().chain(trusted.copied.iter().filter(|_| *all)) {
                show(certificate, console);
                console.result("");
            }
            count(&trusted, console);
        }
        TrustAction::Remove { fingerprint } => {
            let removed = workbench.distrust(&Fingerprint::parse(fingerprint)?)?;
            console.say(&msg!("trust-removed", subject = removed.subject));
        }
        TrustAction::Refresh => {
            let trusted = workbench.trusted()?;
            console.say(&msg!("trust-nothing-to-refresh"));
            count(&trusted, console);
            for stale in trusted.own.into_iter().filter(|certificate| !certificate.is_current) {
                console.warning(&msg!(
                    "trust-stale",
                    subject = stale.subject,
                    fingerprint = stale.fingerprint
                ));
            }
        }
    }
    Ok(true)
}

fn import_server(
    workbench: &Workbench,
    server: &ServerAddress,
    wanted: Option<Fingerprint>,
    yes: bool,
    console: &Console,
) -> Result<bool, Problem> {
    // Read first, so that nobody is asked about a certificate that cannot be kept.
    let known = workbench.trusted()?.own;
    let certificate = block_on(server.certificate())?;
    let view = CertificateView::of(&certificate);
    show(&view, console);
    if !certificate.is_for(&server.host) {
        console.warning(&msg!("trust-other-name", host = &server.host));
    }
    let is_known = known.iter().any(|other| other.fingerprint == view.fingerprint);
    if wanted.as_ref().is_some_and(|wanted| !wanted.is_of(&certificate)) {
        console.refusal(&msg!("trust-other-fingerprint").into());
        return Ok(false);
    }
    if !(is_known || yes || wanted.is_some() || console.agrees(&msg!("trust-ask"))) {
        console.say(&msg!("trust-declined"));
        return Ok(false);
    }
    let is_new = workbench.trust(std::slice::from_ref(&certificate))?.contains(&true);
    tell_of(&certificate, is_new, console);
    Ok(true)
}

fn tell_of(certificate: &Certificate, is_new: bool, console: &Console) {
    let subject = &certificate.subject;
    console.say(&match is_new {
        true => msg!("trust-added", subject = subject),
        false => msg!("trust-already", subject = subject),
    });
}

fn count(trusted: &Trusted, console: &Console) {
    console.say(&msg!("trust-count", count = trusted.own.len()));
    if !trusted.copied.is_empty() {
        console.say(&msg!("trust-copied", count = trusted.copied.len()));
    }
}

fn show(certificate: &CertificateView, console: &Console) {
    let CertificateView { subject, issuer, names, valid_from, valid_until, is_current, fingerprint } =
        certificate;
    let [from, until] = [valid_from, valid_until].map(|instant| instant.strftime("%Y-%m-%d").to_string());
    let mut dates = console.text(&msg!("trust-dates", from = from, until = until));
    if !is_current {
        dates += &format!("  {}", paint(AMBER, &console.text(&msg!("trust-out-of-date"))));
    }
    let issuer = if issuer == subject { console.text(&msg!("trust-self-signed")) } else { issuer.clone() };
    let rows = [
        (msg!("trust-subject"), subject.clone()),
        (msg!("trust-issuer"), issuer),
        (msg!("trust-names"), names.join(", ")),
        (msg!("trust-valid"), dates),
        (msg!("trust-sha256"), fingerprint.clone()),
    ]
    .map(|(label, value)| (console.text(&label), value));
    let width = rows.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
    for (label, value) in rows.iter().filter(|(_, value)| !value.is_empty()) {
        console.result(&format!("  {}  {value}", paint(DIM, &format!("{label:width$}"))));
    }
}
