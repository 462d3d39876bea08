//! Bytes to text, for every file and stream: UTF-8, UTF-16 with its mark, or a legacy encoding.

use std::borrow::Cow;
use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // Most learners who save a legacy encoding use Korean Windows.
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes).0
}

/// A stream in which a line ends with one byte, even if it came as UTF-16.
pub fn with_byte_lines(stream: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(stream)
}
