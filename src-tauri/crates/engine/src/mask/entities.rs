//! The named character references that HTML encoders write.

use std::collections::HashMap;
use std::sync::LazyLock;

/// Each list names the characters from its first one on; `-` stands for one that has no name.
const RUNS: [(char, &str); 9] = [
    ('\t', "Tab NewLine"),
    ('!', "excl quot num dollar percnt amp apos lpar rpar ast plus comma - period sol"),
    (':', "colon semi lt equals gt quest commat"),
    ('[', "lbrack bsol rsqb Hat lowbar grave"),
    ('{', "lbrace vert rcub"),
    (
        '\u{a0}',
        "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 \
         acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde \
         Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc \
         Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml \
         aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc \
         otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml",
    ),
    (
        'Α',
        "Alpha Beta Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda Mu Nu Xi Omicron Pi Rho - Sigma Tau \
         Upsilon Phi Chi Psi Omega",
    ),
    (
        'α',
        "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigmaf sigma \
         tau upsilon phi chi psi omega",
    ),
    ('–', "ndash mdash - - - lsquo rsquo sbquo - ldquo rdquo bdquo - dagger Dagger bull - - - hellip"),
];
const SINGLES: [(&str, char); 13] = [
    ("euro", '€'),
    ("trade", '™'),
    ("OElig", 'Œ'),
    ("oelig", 'œ'),
    ("Scaron", 'Š'),
    ("scaron", 'š'),
    ("Yuml", 'Ÿ'),
    ("lsqb", '['),
    ("rbrack", ']'),
    ("lcub", '{'),
    ("rbrace", '}'),
    ("verbar", '|'),
    ("midast", '*'),
];

pub(super) fn character(name: &str) -> Option<char> {
    static ALL: LazyLock<HashMap<&str, char>> = LazyLock::new(|| {
        let runs = RUNS.into_iter().flat_map(|(first, names)| names.split(' ').zip(first..));
        runs.filter(|(name, _)| *name != "-").chain(SINGLES).collect()
    });
    ALL.get(name).copied()
}
