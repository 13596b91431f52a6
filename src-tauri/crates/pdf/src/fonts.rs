//! The built-in fonts, and the computer's once a character needs them.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use idmtest_messages::{Message, msg};
use typst::foundations::Bytes;
use typst::text::Font;
use typst_kit::fonts::{self, FontStore};

/// How many missing characters a warning names.
const MOST_NAMED: usize = 12;

pub struct Fonts {
    pub store: FontStore,
    /// Stands in for the computer's fonts.
    folder: Option<PathBuf>,
    has_scanned: bool,
    drawable: HashMap<char, bool>,
}

impl Fonts {
    pub fn new(folder: Option<&Path>) -> Self {
        let files = [
            damascene_fonts_inter::INTER_VARIABLE,
            dejavu::sans_mono::regular(),
            dejavu::sans_mono::bold(),
            dejavu::sans::regular(),
        ];
        let mut store = FontStore::new();
        let built_in = files.into_iter().filter_map(|file| Font::new(Bytes::new(file), 0));
        store.extend(built_in.map(|font| (font.clone(), font.info().clone())));
        Self { store, folder: folder.map(Path::to_owned), has_scanned: false, drawable: HashMap::new() }
    }

    pub fn can_draw(&mut self, character: char) -> bool {
        if let Some(known) = self.drawable.get(&character) {
            return *known;
        }
        if !self.has_scanned && !self.covers(character) {
            self.scan();
        }
        let found = self.covers(character);
        self.drawable.insert(character, found);
        found
    }

    fn covers(&self, character: char) -> bool {
        let book = self.store.book();
        (0..).map_while(|index| book.info(index)).any(|font| font.coverage.contains(character.into()))
    }

    fn scan(&mut self) {
        self.has_scanned = true;
        let mut found: Vec<_> = match &self.folder {
            Some(folder) => fonts::scan(folder).collect(),
            None => fonts::system().collect(),
        };
        // Another edition of a built-in family would change the look of the pages that follow.
        found.retain(|(_, font)| !self.store.book().contains_family(&font.family.to_lowercase()));
        self.store.extend(found);
    }

    pub fn warning(&self) -> Option<Message> {
        let missing: BTreeSet<_> = self.drawable.iter().filter(|(_, found)| !**found).collect();
        let name = |(character, _): &(&char, _)| format!("{character} (U+{:04X})", u32::from(**character));
        let mut names: Vec<_> = missing.iter().take(MOST_NAMED).map(name).collect();
        names.extend((missing.len() > MOST_NAMED).then(|| "…".to_owned()));
        (!missing.is_empty())
            .then(|| msg!("pdf-no-font", count = missing.len(), characters = names.join(", ")))
    }
}
