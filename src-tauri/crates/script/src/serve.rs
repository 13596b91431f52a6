//! The worker's side: answers requests until its parent goes away.

use std::sync::mpsc;
use std::{env, io, panic, process, thread};

use idmtest_allocator::Allocator;
use idmtest_engine::scripts::{Ask, ProgramSource};

use crate::errors::engine_fault;
use crate::evaluate::{evaluate, on_own_thread};
use crate::limits::{HEAP_BYTES, STACK_BYTES};
use crate::outline::outline;
use crate::program;
use crate::protocol::{Reply, Request, WORKER_FLAG, send};
use crate::roots::roots;

/// Serves and exits if this process was started as a worker, and otherwise returns. Call it first in
/// `main`, with the program's global allocator.
pub fn serve_if_worker(allocator: &Allocator) {
    if !env::args_os().skip(1).eq([WORKER_FLAG]) {
        return;
    }
    if !allocator.cap_at(HEAP_BYTES) {
        process::exit(1);
    }
    let (queue, requests) = mpsc::channel();
    let answering = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        reply(&Reply::Ready);
        while let Ok(request) = requests.recv() {
            match request {
                Request::Start(program) => return serve_program(&program, requests),
                request => reply(&answer(request)),
            }
        }
    });
    if answering.is_err() {
        process::exit(1);
    }
    // This thread only reads, so it sees the parent die even while an expression hangs.
    for line in io::stdin().lines() {
        let request = line.ok().and_then(|line| serde_json::from_str(&line).ok());
        if request.is_none_or(|request| queue.send(request).is_err()) {
            process::exit(1);
        }
    }
    process::exit(0);
}

fn answer(request: Request) -> Reply {
    let started = || reply(&Reply::Started);
    match request {
        // Parsing leaves nothing behind, so it is spared the cost of a thread.
        Request::Roots { source } => {
            started();
            panic::catch_unwind(|| roots(&source)).unwrap_or_else(|_| Err(engine_fault())).map(Reply::Roots)
        }
        Request::Evaluate { source, names, zone } => {
            on_own_thread(|| evaluate(&source, names, zone.as_deref(), started)).map(Reply::Evaluated)
        }
        Request::Outline { source } => {
            started();
            panic::catch_unwind(|| outline(&source)).map(Reply::Outline).map_err(|_| engine_fault())
        }
        Request::Start(_) | Request::Answer(_) => Err(engine_fault()),
    }
    .unwrap_or_else(Reply::Failed)
}

fn serve_program(source: &ProgramSource, requests: mpsc::Receiver<Request<'static>>) {
    let next = move || match requests.recv() {
        Ok(Request::Answer(answer)) => answer,
        _ => process::exit(1),
    };
    reply(&Reply::Started);
    next();
    let exchange = move |ask| {
        reply(&Reply::Ask(ask));
        next()
    };
    let outcome = on_own_thread(|| program::run(source, Box::new(exchange)));
    reply(&outcome.map_or_else(Reply::Failed, |()| Reply::Ask(Ask::Done)));
}

fn reply(reply: &Reply) {
    if send(io::stdout().lock(), reply).is_err() {
        process::exit(1);
    }
}
