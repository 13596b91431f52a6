//! The functions that `Assert XQ` can call: `extensions/*.js` and `extensions/*.xqm`.

use std::sync::LazyLock;

use idmtest_messages::{Message, msg};
use idmtest_neotl::syntax::Place;
use regex::Regex;

use super::index::Linker;
use crate::plan::Extensions;
use crate::test_object::XQueryModule;
use crate::text;

const FOLDER: &str = "extensions";

static NAMESPACE: LazyLock<Option<Regex>> = LazyLock::new(|| {
    Regex::new(r#"(?mR)(?:^|;)\s*module\s+namespace\s+([\w.-]+)\s*=\s*["']([^"']*)["']"#).ok()
});
static EXPORT: LazyLock<Option<Regex>> = LazyLock::new(|| Regex::new(r"(?mR)^export +(default +)?").ok());

impl Linker<'_> {
    /// A file that cannot be read is reported at the first place that needs them.
    pub(super) fn extensions(&mut self, source: usize, at: &Place) -> &Extensions {
        let mut extensions = self.extensions.take();
        if extensions.is_none() {
            let read = extensions.insert(Extensions::default());
            self.uses.insert(FOLDER.to_owned());
            for name in self.library.names_in(FOLDER) {
                let path = format!("{FOLDER}/{name}");
                if let Err(problem) = self.add_extension(read, &path) {
                    self.warn(source, at, msg!("problem-at", place = path, problem = problem), None);
                }
            }
        }
        self.extensions.insert(extensions.unwrap_or_default())
    }

    fn add_extension(&mut self, extensions: &mut Extensions, path: &str) -> Result<(), Message> {
        let kind = path.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
        if kind != "js" && kind != "xqm" {
            return Ok(());
        }
        self.uses.insert(path.to_owned());
        let file = self.library.locate_beside(path)?;
        let source = text::read_file(&file).map_err(|error| error.message())?;
        if kind == "js" {
            extensions.scripts.extend(
                EXPORT.as_ref().map(|export| (path.to_owned(), export.replace_all(&source, "").into_owned())),
            );
        } else {
            let declared = NAMESPACE.as_ref().and_then(|pattern| pattern.captures(&source));
            let (_, [prefix, namespace]) = declared.ok_or_else(|| msg!("neotl-no-namespace"))?.extract();
            extensions
                .modules
                .push((XQueryModule { prefix: prefix.into(), namespace: namespace.into(), file }, source));
        }
        Ok(())
    }
}
