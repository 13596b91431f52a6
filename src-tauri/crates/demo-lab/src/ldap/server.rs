//! The LDAP protocol (RFC 4511) in front of a directory.

use std::io;
use std::sync::Arc;

use axum::serve::Listener;
use futures_util::{SinkExt, StreamExt};
use ldap3_proto::LdapCodec;
use ldap3_proto::proto::{
    LdapAddRequest, LdapBindCred, LdapBindRequest, LdapBindResponse, LdapCompareRequest,
    LdapExtendedResponse, LdapModifyDNRequest, LdapModifyRequest, LdapModifyType, LdapMsg, LdapOp,
    LdapResult, LdapResultCode, LdapSearchRequest,
};
use tokio::net::{TcpListener, TcpStream};
use tokio_util::codec::Framed;

use super::{Directory, Dn, Entry, PASSWORD, Refusal, login, search};

const MAX_REQUEST_BYTES: usize = 1024 * 1024;

pub async fn serve(mut listener: TcpListener, directory: Arc<Directory>) {
    loop {
        // axum's `accept` outlasts passing failures, such as too many open files.
        let (stream, _) = Listener::accept(&mut listener).await;
        tokio::spawn(Session { directory: directory.clone(), bound: None }.converse(stream));
    }
}

struct Session {
    directory: Arc<Directory>,
    bound: Option<Dn>,
}

impl Session {
    async fn converse(mut self, stream: TcpStream) -> io::Result<()> {
        stream.set_nodelay(true)?;
        let mut messages = Framed::new(stream, LdapCodec::new(Some(MAX_REQUEST_BYTES), None));
        while let Some(LdapMsg { msgid, op, .. }) = messages.next().await.transpose()? {
            let Some(replies) = self.answer(op) else { break };
            for op in replies {
                messages.feed(LdapMsg { msgid, op, ctrl: Vec::new() }).await?;
            }
            messages.flush().await?;
        }
        Ok(())
    }

    /// `None` ends the conversation: an unbind, or something that is not a request.
    fn answer(&mut self, request: LdapOp) -> Option<Vec<LdapOp>> {
        let reply = match request {
            LdapOp::SearchRequest(request) => return Some(self.search(&request)),
            LdapOp::AbandonRequest(_) => return Some(Vec::new()),
            LdapOp::BindRequest(request) => {
                LdapOp::BindResponse(LdapBindResponse { res: result(self.bind(&request)), saslcreds: None })
            }
            LdapOp::AddRequest(request) => LdapOp::AddResponse(result(self.add(&request))),
            LdapOp::ModifyRequest(request) => LdapOp::ModifyResponse(result(self.modify(&request))),
            LdapOp::DelRequest(dn) => LdapOp::DelResponse(result(self.delete(&dn))),
            LdapOp::ModifyDNRequest(request) => LdapOp::ModifyDNResponse(result(self.rename(&request))),
            LdapOp::CompareRequest(request) => LdapOp::CompareResult(result(self.compare(&request))),
            LdapOp::ExtendedRequest(_) => {
                let refusal = Refusal::new(LdapResultCode::ProtocolError, "unsupported extended operation");
                LdapOp::ExtendedResponse(LdapExtendedResponse {
                    res: result(Err(refusal)),
                    name: None,
                    value: None,
                })
            }
            _ => return None,
        };
        Some(vec![reply])
    }

    fn bind(&mut self, request: &LdapBindRequest) -> Result<(), Refusal> {
        self.bound = None;
        let LdapBindCred::Simple(password) = &request.cred else {
            return Err(Refusal::new(
                LdapResultCode::AuthMethodNotSupported,
                "only simple binds are supported",
            ));
        };
        if request.dn.is_empty() && password.is_empty() {
            return Ok(());
        }
        let dn = request.dn.parse()?;
        if dn != self.directory.admin || *password != self.directory.password {
            login::check(&self.directory, &dn, password)?;
        }
        self.bound = Some(dn);
        Ok(())
    }

    fn authorized(&self) -> Result<&Directory, Refusal> {
        let refusal = || Refusal::new(LdapResultCode::InsufficentAccessRights, "bind as the administrator");
        (self.bound.as_ref() == Some(&self.directory.admin)).then_some(&*self.directory).ok_or_else(refusal)
    }

    fn search(&self, request: &LdapSearchRequest) -> Vec<LdapOp> {
        let directory =
            if search::is_for_root_dse(request) { Ok(&*self.directory) } else { self.authorized() };
        let limit = usize::try_from(request.sizelimit).ok().filter(|limit| *limit > 0).unwrap_or(usize::MAX);
        let (entries, outcome) = match directory.and_then(|directory| search::search(directory, request)) {
            Ok(entries) if entries.len() > limit => {
                (entries, Err(Refusal::new(LdapResultCode::SizeLimitExceeded, "")))
            }
            Ok(entries) => (entries, Ok(())),
            Err(refusal) => (Vec::new(), Err(refusal)),
        };
        let found = entries.into_iter().take(limit).map(LdapOp::SearchResultEntry);
        found.chain([LdapOp::SearchResultDone(result(outcome))]).collect()
    }

    fn add(&self, request: &LdapAddRequest) -> Result<(), Refusal> {
        let directory = self.authorized()?;
        let mut entry = Entry::new(request.dn.parse()?);
        request.attributes.iter().try_for_each(|attribute| entry.apply(&LdapModifyType::Add, attribute))?;
        directory.add(entry)
    }

    fn modify(&self, request: &LdapModifyRequest) -> Result<(), Refusal> {
        let dn = request.dn.parse()?;
        let is_own_password = self.bound.as_ref() == Some(&dn)
            && request.changes.iter().all(|change| change.modification.atype.eq_ignore_ascii_case(PASSWORD));
        let directory = if is_own_password { &self.directory } else { self.authorized()? };
        directory.modify(&dn, |entry| {
            request.changes.iter().try_for_each(|change| entry.apply(&change.operation, &change.modification))
        })
    }

    fn delete(&self, dn: &str) -> Result<(), Refusal> {
        self.authorized()?.delete(&dn.parse()?)
    }

    fn rename(&self, request: &LdapModifyDNRequest) -> Result<(), Refusal> {
        let directory = self.authorized()?;
        let (from, name): (Dn, Dn) = (request.dn.parse()?, request.newrdn.parse()?);
        if name.depth_in(&Dn::default()) != Some(1) {
            return Err(Refusal::new(LdapResultCode::InvalidDNSyntax, "the new name must be one RDN"));
        }
        let parent = match &request.new_superior {
            Some(parent) => parent.parse()?,
            None => from.parent().unwrap_or_default(),
        };
        directory.rename(&from, &name.moved_to(&parent), request.deleteoldrdn)
    }

    /// A comparison never ends in plain success: true and false have codes of their own.
    fn compare(&self, request: &LdapCompareRequest) -> Result<(), Refusal> {
        let holds = |depth, entry: &Entry| depth == 0 && entry.has(&request.atype, &request.val);
        let found = self.authorized()?.find(&request.dn.parse()?, holds)?;
        let code = if found.is_empty() { LdapResultCode::CompareFalse } else { LdapResultCode::CompareTrue };
        Err(Refusal::new(code, ""))
    }
}

fn result(outcome: Result<(), Refusal>) -> LdapResult {
    let Refusal { code, message, matched } =
        outcome.err().unwrap_or_else(|| Refusal::new(LdapResultCode::Success, ""));
    LdapResult { code, matcheddn: matched, message, referral: Vec::new() }
}
