//! What the page may not do.

use crate::{open, workspace};
use idmtest_test_lab::Silent;
use serde_json::json;

#[test]
fn the_content_security_policy_is_in_force() {
    let server = Silent::start();
    let window = open(&workspace());
    let refused = window.script(&format!(
        "const refused = new Set();
        addEventListener('securitypolicyviolation', (event) => refused.add(event.effectiveDirective.slice(0, 7)));
        const add = (tag, fields) => document.head.append(Object.assign(document.createElement(tag), fields));
        add('script', {{ textContent: 'window.hasRun = true' }});
        add('style', {{ textContent: 'body {{ order: 1 !important }}' }});
        add('img', {{ src: 'http://127.0.0.1:{port}/picture' }});
        fetch('http://127.0.0.1:{port}/').catch(() => undefined);
        add('style', {{ textContent: 'body {{ order: 2 }}', nonce: document.querySelector('meta[property=csp-nonce]').nonce }});
        while (refused.size < 4) await new Promise((resolve) => setTimeout(resolve, 20));
        return [[...refused].sort(), window.hasRun ?? false, getComputedStyle(document.body).order];",
        port = server.port(),
    ));
    assert_eq!(refused, json!([["connect", "img-src", "script-", "style-s"], false, "2"]));
}

#[test]
fn the_page_has_none_of_tauris_own_commands() {
    let window = open(&workspace());
    for command in ["plugin:dialog|open", "plugin:window|close", "plugin:window-state|filename"] {
        let reply = window.script(&format!("return __TAURI_INTERNALS__.invoke('{command}').catch(String)"));
        assert!(reply.as_str().is_some_and(|reply| reply.contains("not allowed")), "{command}: {reply}");
    }
}

#[test]
fn the_window_stays_on_its_page() {
    let server = Silent::start();
    let window = open(&workspace());
    let elsewhere = format!("http://127.0.0.1:{}/", server.port());
    let has_opened = window.script(&format!("return open('{elsewhere}') !== null"));
    assert_eq!(has_opened, false);
    // Unlike a server's page, an empty one would replace ours at once.
    window.script("window.isSamePage = true; location.href = 'about:blank'");
    window.click("button", "Lab");
    assert_eq!(window.script("return window.isSamePage"), true);
}
