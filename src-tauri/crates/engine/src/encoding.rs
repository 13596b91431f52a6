//! The encodings that editors save in, told apart by the byte order mark as the loader does, so that a file
//! can be written back as it was.

#[derive(Clone, Copy, Debug, Default)]
pub enum Encoding {
    #[default]
    Utf8,
    MarkedUtf8,
    Utf16LittleEndian,
    Utf16BigEndian,
}

impl Encoding {
    pub fn of(bytes: &[u8]) -> Self {
        [Self::MarkedUtf8, Self::Utf16LittleEndian, Self::Utf16BigEndian]
            .into_iter()
            .find(|encoding| bytes.starts_with(encoding.mark()))
            .unwrap_or_default()
    }

    fn mark(self) -> &'static [u8] {
        match self {
            Self::Utf8 => b"",
            Self::MarkedUtf8 => b"\xef\xbb\xbf",
            Self::Utf16LittleEndian => b"\xff\xfe",
            Self::Utf16BigEndian => b"\xfe\xff",
        }
    }

    /// Never substitutes a character, which a save would write back. The error is the text before the fault.
    pub fn decode(self, bytes: &[u8]) -> Result<String, String> {
        let bytes = bytes.strip_prefix(self.mark()).unwrap_or(bytes);
        match self {
            Self::Utf8 | Self::MarkedUtf8 => match bytes.utf8_chunks().next() {
                Some(chunk) if !chunk.invalid().is_empty() => Err(chunk.valid().to_owned()),
                whole => Ok(whole.map(|chunk| chunk.valid().to_owned()).unwrap_or_default()),
            },
            Self::Utf16LittleEndian => decode_utf16(bytes, u16::from_le_bytes),
            Self::Utf16BigEndian => decode_utf16(bytes, u16::from_be_bytes),
        }
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        let mut bytes = self.mark().to_vec();
        match self {
            Self::Utf8 | Self::MarkedUtf8 => bytes.extend(text.as_bytes()),
            Self::Utf16LittleEndian => bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes)),
            Self::Utf16BigEndian => bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes)),
        }
        bytes
    }
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    let mut text = String::new();
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        match character {
            Ok(character) => text.push(character),
            Err(_) => return Err(text),
        }
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(text) }
}
