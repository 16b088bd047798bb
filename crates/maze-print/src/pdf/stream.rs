//! The bytes of a stream, compressed where that pays.

use miniz_oxide::deflate::core::{compress_to_output, CompressorOxide, TDEFLFlush};
use miniz_oxide::DataFormat;
use pdf_writer::Filter;
use std::cell::RefCell;
use std::sync::Arc;

/// From 1 to 9. The next level takes twice as long over a maze's walls.
const COMPRESSION_LEVEL: u8 = 1;
/// Setting up the compressor takes longer than a shorter stream is worth.
const LEAST_TO_COMPRESS: usize = 400;

thread_local! {
    /// Asking the system for its memory anew for each stream took a tenth of a book's time.
    static COMPRESSOR: RefCell<CompressorOxide> = {
        let mut compressor = CompressorOxide::default();
        compressor.set_format_and_level(DataFormat::Zlib, COMPRESSION_LEVEL);
        RefCell::new(compressor)
    };
}

/// A copy shares the bytes, so several pages can hold one stream.
#[derive(Clone)]
pub struct Stream {
    pub bytes: Arc<[u8]>,
    is_compressed: bool,
}

impl Stream {
    pub fn new(bytes: &[u8]) -> Self {
        if bytes.len() < LEAST_TO_COMPRESS {
            return Self { bytes: bytes.into(), is_compressed: false };
        }
        let mut compressed = Vec::new();
        COMPRESSOR.with_borrow_mut(|compressor| {
            compressor.reset();
            compress_to_output(compressor, bytes, TDEFLFlush::Finish, |part| {
                compressed.extend_from_slice(part);
                true
            })
        });
        Self { bytes: compressed.into(), is_compressed: true }
    }

    /// Tells a reader how to get the bytes back, in the `object` that holds them.
    pub fn name_filter(&self, object: &mut pdf_writer::Stream) {
        if self.is_compressed {
            object.filter(Filter::FlateDecode);
        }
    }
}
