//! Bytes to text, with LF line ends and without the characters that only change how it looks.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::error::Cause;

/// How much of a file [`check_is_text`] looks at.
pub(super) const SNIFFED_BYTES: usize = 4096;

const TYPE_IT: &str = "type or paste the puzzle instead";
const SAVE_AS_CSV: &str = "save it as CSV";
const UNPACK_IT: &str = "unpack it first";

/// How other kinds of file begin, what they are, and what to do about it.
const SIGNATURES: &[(&[u8], &str, &str)] = &[
    (b"\x89PNG", "a PNG image", TYPE_IT),
    (b"\xFF\xD8\xFF", "a JPEG image", TYPE_IT),
    (b"GIF87a", "a GIF image", TYPE_IT),
    (b"GIF89a", "a GIF image", TYPE_IT),
    (b"II*\0", "a TIFF image", TYPE_IT),
    (b"MM\0*", "a TIFF image", TYPE_IT),
    (b"%PDF-", "a PDF", TYPE_IT),
    (b"{\\rtf", "an RTF document", "save it as plain text"),
    (b"PK\x03\x04", "a workbook or another zip archive", "save it as CSV, or unpack it"),
    (b"\xD0\xCF\x11\xE0", "a workbook or another Office file", SAVE_AS_CSV),
    (b"\x1F\x8B", "a gzip archive", UNPACK_IT),
    (b"\xFD7zXZ", "an xz archive", UNPACK_IT),
    (b"7z\xBC\xAF", "a 7z archive", UNPACK_IT),
];

/// Refuses images, documents and other binary data, from the start of the file alone.
pub(super) fn check_is_text(bytes: &[u8]) -> Result<(), Cause> {
    let head = &bytes[..bytes.len().min(SNIFFED_BYTES)];
    if let Some(&(_, kind, advice)) = SIGNATURES.iter().find(|(magic, ..)| head.starts_with(magic))
    {
        return Err(Cause::NotText { kind, advice });
    }
    let (text, ..) = utf16_encoding(head).unwrap_or(UTF_8).decode(head);
    // Some old editors pad a file with NULs, and a stray control character harms nothing.
    let content = text.trim_end_matches('\0');
    let is_binary = |c: &char| c.is_ascii_control() && !c.is_whitespace() && *c != '\x1B';
    let binary = content.chars().filter(is_binary).count();
    if binary > 2 + content.len() / 50 || (content.is_empty() && !text.is_empty()) {
        let is_image = head.starts_with(b"BM") || head.get(8..12) == Some(b"WEBP");
        let kind = if is_image { "an image" } else { "binary data" };
        return Err(Cause::NotText { kind, advice: TYPE_IT });
    }
    Ok(())
}

/// The text in these bytes. UTF-8 is tidied in place, so a large list is never held twice.
pub(super) fn text(bytes: Vec<u8>) -> String {
    let text = match utf16_encoding(&bytes) {
        Some(encoding) => encoding.decode(&{ bytes }).0.into_owned(),
        None => String::from_utf8(bytes)
            .unwrap_or_else(|error| WINDOWS_1252.decode(error.as_bytes()).0.into_owned()),
    };
    tidy(text)
}

fn utf16_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return (encoding != UTF_8).then_some(encoding);
    }
    // Without a byte-order mark, UTF-16 shows in the zero half of each ASCII character.
    let pairs = bytes.chunks_exact(2).take(64);
    let is_zero_half = |half: usize| {
        let ascii = pairs.clone().filter(|pair| pair[half] == 0 && pair[1 - half] != 0);
        ascii.count() * 2 > pairs.len()
    };
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find_map(|(half, encoding)| is_zero_half(half).then_some(encoding))
}

fn tidy(text: String) -> String {
    let mut bytes = text.into_bytes();
    let (mut read, mut written) = (0, 0);
    while read < bytes.len() {
        let is_plain = |byte: &&u8| matches!(byte, b' '..=b'~' | b'\n' | b'\t');
        let plain = bytes[read..].iter().take_while(is_plain).count();
        bytes.copy_within(read..read + plain, written);
        read += plain;
        written += plain;
        let (length, replacement) = next_tidied(&bytes[read..]);
        read += length;
        if let Some(replacement) = replacement {
            // No replacement is longer than the original, so this stays behind `read`.
            written += replacement.encode_utf8(&mut bytes[written..]).len();
        }
    }
    bytes.truncate(written);
    bytes.shrink_to_fit();
    String::from_utf8(bytes).expect("only whole characters were replaced")
}

/// The length of the character or escape sequence at the start of `rest`, and what it becomes.
fn next_tidied(rest: &[u8]) -> (usize, Option<char>) {
    match rest {
        // Twice-converted files end their lines in CR CR LF.
        [b'\r', b'\n', ..] | [b'\r', b'\r', b'\n', ..] => (1, None),
        // A terminal's colour code.
        [b'\x1B', b'[', code @ ..] => {
            let parameters = code.iter().take_while(|byte| matches!(byte, b'0'..=b'?')).count();
            let is_closed = code.get(parameters).is_some_and(u8::is_ascii_alphabetic);
            (2 + parameters + usize::from(is_closed), None)
        }
        _ => {
            let window = &rest[..rest.len().min(4)];
            let first = window.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
            first.map_or((rest.len(), None), |c| (c.len_utf8(), plain_form(c)))
        }
    }
}

fn plain_form(c: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
    match c {
        '\r' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE0F}' => None,
        '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET),
        '‘' | '’' => Some('\''),
        '“' | '”' => Some('"'),
        '−' | '–' => Some('-'),
        '│' | '┃' | '║' | '¦' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '‖' => {
            Some('|')
        }
        _ if c.is_whitespace() => Some(' '),
        _ if c.is_control() => None,
        _ => Some(c),
    }
}
