//! Bytes to text, for every file and stream: UTF-8, UTF-16 with its mark, or a legacy encoding.

use std::borrow::Cow;
use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    guess(bytes).decode(bytes).0
}

/// The same, with no copy of what is UTF-8 already.
pub fn decode_owned(mut bytes: Vec<u8>) -> String {
    let mark = match decode(&bytes) {
        Cow::Owned(text) => return text,
        Cow::Borrowed(text) => bytes.len() - text.len(),
    };
    bytes.drain(..mark);
    String::from_utf8(bytes).expect("it was borrowed as text")
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // Most learners who save a legacy encoding use Korean Windows.
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}

/// A stream in which a line ends with one byte, even if it came as UTF-16.
pub fn with_byte_lines(stream: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(stream)
}

/// How a file was saved, for writing more text in the same way.
pub struct Form {
    encoding: &'static Encoding,
    /// The length of its byte order mark.
    pub mark: usize,
}

impl Form {
    pub fn of(bytes: &[u8]) -> Form {
        let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
        Form { encoding, mark }
    }

    /// The library writes no UTF-16.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        match self.encoding {
            encoding if encoding == UTF_16LE => {
                text.encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            encoding if encoding == UTF_16BE => {
                text.encode_utf16().flat_map(u16::to_be_bytes).collect()
            }
            encoding => encoding.encode(text).0.into(),
        }
    }

    /// Each line after the mark, with its ending. The last has none, and may be empty.
    pub fn lines<'a>(&self, bytes: &'a [u8]) -> Vec<(&'a [u8], &'a [u8])> {
        let endings = ["\r\n", "\r", "\n"].map(|ending| self.encode(ending));
        let (mut lines, mut start, mut at) = (Vec::new(), self.mark, self.mark);
        while at < bytes.len() {
            match endings.iter().find(|ending| bytes[at..].starts_with(ending)) {
                Some(ending) => {
                    lines.push((&bytes[start..at], &bytes[at..at + ending.len()]));
                    at += ending.len();
                    start = at;
                }
                None => at += endings[2].len(),
            }
        }
        lines.push((&bytes[start..], &[]));
        lines
    }
}
