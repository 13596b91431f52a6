//! A setting's key. `base-dn`, `baseDn` and `base_dn` are the same one.

use std::cmp::Ordering;
use std::fmt;

#[derive(Clone, Debug, Default)]
pub(crate) struct Key {
    /// As written, since the names of connections keep their spelling.
    segments: Vec<String>,
    uniform: Vec<String>,
}

pub(crate) fn uniform(segment: &str) -> String {
    segment.to_lowercase().replace(['-', '_'], "")
}

impl Key {
    pub(crate) fn parse(dotted: &str) -> Self {
        Self::default().join(dotted)
    }

    /// Adds a key from a file: dots separate segments, except inside `[…]`.
    pub(crate) fn join(&self, dotted: &str) -> Self {
        let mut key = self.clone();
        for (index, piece) in dotted.split('[').enumerate() {
            let (bracketed, plain) = piece.split_once(']').filter(|_| index > 0).unwrap_or(("", piece));
            for segment in
                [bracketed].into_iter().chain(plain.split('.')).filter(|segment| !segment.is_empty())
            {
                key = key.child(segment);
            }
        }
        key
    }

    pub(crate) fn child(mut self, name: &str) -> Self {
        self.segments.push(name.to_owned());
        self.uniform.push(uniform(name));
        self
    }

    /// The key of the list that this one indexes, as in `args[0]`.
    pub(crate) fn indexed_list(&self) -> Option<Self> {
        let mut list = self.clone();
        list.uniform.pop();
        list.segments.pop()?.parse::<usize>().ok().map(|_| list)
    }

    /// The rest of this key, if it ends in `name`.
    pub(crate) fn parent_of(&self, name: &str) -> Option<Self> {
        let mut parent = self.clone();
        parent.segments.pop();
        (parent.uniform.pop()? == uniform(name)).then_some(parent)
    }

    pub(crate) fn segments(&self) -> &[String] {
        &self.segments
    }

    /// The segments below `parent`, if there are any.
    pub(crate) fn below(&self, parent: &Self) -> Option<&[String]> {
        self.segments
            .get(parent.segments.len()..)
            .filter(|rest| !rest.is_empty() && self.uniform.starts_with(&parent.uniform))
    }

    /// Whether this is `parent` or lies below it.
    pub(crate) fn is_within(&self, parent: &Self) -> bool {
        self.uniform.starts_with(&parent.uniform)
    }

    /// How many segments both keys start with.
    pub(crate) fn shared_length(&self, other: &Self) -> usize {
        self.uniform.iter().zip(&other.uniform).take_while(|(own, other)| own == other).count()
    }

    /// The environment variables that set this key; the first is the one to name.
    pub(crate) fn variables(&self) -> [String; 2] {
        let upper = self.segments.join("_").to_uppercase();
        [upper.replace('-', ""), upper.replace('-', "_")]
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.segments.join("."))
    }
}

impl Ord for Key {
    fn cmp(&self, other: &Self) -> Ordering {
        self.uniform.cmp(&other.uniform)
    }
}

impl PartialOrd for Key {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        self.uniform == other.uniform
    }
}

impl Eq for Key {}
