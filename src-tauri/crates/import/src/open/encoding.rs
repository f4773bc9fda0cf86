//! From bytes to text with "\n" line ends.

use charset_normalizer_rs::entity::NormalizerSettings;
use encoding_rs::{Encoding, UTF_8};

use crate::ImportError;

/// How much of a file is enough to tell what it is.
const SAMPLE_BYTES: usize = 16 * 1024;

pub fn decode(bytes: &[u8]) -> Result<String, ImportError> {
    // A byte-order mark overrules the encoding that is given here.
    let (text, ..) = match std::str::from_utf8(bytes) {
        Ok(_) => UTF_8,
        Err(_) => detect(bytes).ok_or(ImportError::Binary)?,
    }
    .decode(bytes);
    if is_binary(&text[..text.floor_char_boundary(SAMPLE_BYTES)]) {
        return Err(ImportError::Binary);
    }
    if text.trim().is_empty() {
        return Err(ImportError::Empty);
    }
    Ok(match text.contains('\r') {
        true => text.replace("\r\n", "\n").replace('\r', "\n"),
        false => text.into_owned(),
    })
}

/// The detector is given the lines that have accents, since it copies all that it is given.
fn detect(bytes: &[u8]) -> Option<&'static Encoding> {
    let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte));
    let accented = lines.filter(|line| !line.is_ascii()).flatten();
    let sample: Vec<u8> = accented.copied().take(SAMPLE_BYTES).collect();
    let settings = NormalizerSettings {
        include_encodings: ["windows-1252", "macintosh"].map(String::from).to_vec(),
        // A table is full of signs, and is not to be refused for that.
        threshold: f32::MAX.into(),
        preemptive_behaviour: false,
        ..NormalizerSettings::default()
    };
    let matches = charset_normalizer_rs::from_bytes(&sample, Some(settings)).ok()?;
    // Of two that fit as well, that of Windows is by far the commoner.
    let best = (matches.iter()).min_by_key(|&one| (one, one.encoding() == "macintosh"))?;
    Encoding::for_label(best.encoding().as_bytes())
}

/// A stray control character is forgiven; random bytes have one in ten.
fn is_binary(text: &str) -> bool {
    let controls = text
        .chars()
        .filter(|letter| letter.is_control() && !letter.is_whitespace());
    controls.count() * 20 > text.chars().count()
}
