//! Secrets that are hard to recognise once encoded.

use fastrand::Rng;

/// Some look like escapes already, so that undoing an encoding once too often spoils them.
const SIGNS: &[&str] = &[
    "\"", "'", "&", "/", " ", "%", "\\", "+", "<", ">", ",", ";", "=", "#", "?", "@", ":", "*", "(", ")",
    "~", "$", "!", "{", "}", "\"\"", "\\\\", "%41", "%2", "&amp;", "&#65;", "\\n", "\\u0041", "]]>", "é",
    "ñ", "ß", "€", "Ж", "λ", "密", "😀", "𝄞",
];
/// What a header or a cookie can carry.
const TOKEN_SIGNS: &[&str] = &["/", "+", "-", "_", ".", "~", "%", "&", "=", "%2F"];

pub fn secret(random: &mut Rng) -> String {
    let signs = random.usize(4..8);
    with_signs(random, SIGNS, signs)
}

pub fn long_secret(random: &mut Rng, signs: usize) -> String {
    with_signs(random, SIGNS, signs)
}

pub fn token(random: &mut Rng) -> String {
    with_signs(random, TOKEN_SIGNS, 8)
}

/// A letter, a digit and up to three more: too short to be found without the signs around it being decoded.
pub fn word(random: &mut Rng) -> String {
    let start = [random.alphabetic(), random.digit(10)];
    start.into_iter().chain((0..random.usize(1..4)).map(|_| random.alphanumeric())).collect()
}

fn with_signs(random: &mut Rng, signs: &[&str], count: usize) -> String {
    (0..count).fold(word(random), |secret, _| secret + random.choice(signs).unwrap() + &word(random))
}
