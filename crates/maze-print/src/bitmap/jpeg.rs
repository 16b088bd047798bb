//! The pixels of a JPEG.

use super::{checked_size, from_bytes, orientation, Bitmap, CUT_SHORT};
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::{bytestream::ZCursor, options::DecoderOptions};
use zune_jpeg::JpegDecoder;

pub fn decode(file: &[u8]) -> Result<Bitmap, String> {
    let any_size = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    // Some cameras leave stray bytes between the headers, and those do no harm.
    let mut decoder =
        JpegDecoder::new_with_options(ZCursor::new(file), any_size.set_strict_mode(false));
    decoder.decode_headers().map_err(cause)?;
    let (width, height) = decoder.dimensions().expect("the headers are decoded");
    let size = checked_size(width, height)?;
    let exif = decoder.exif().cloned();

    // Unless it is strict, the decoder fills in whatever is missing or damaged with grey.
    decoder.set_options(decoder.options().set_strict_mode(true));
    let samples = decoder.decode().map_err(cause)?;
    if size.area() == 0 {
        return Err("the JPEG does not state its height: save it again".into());
    }
    Ok(orientation::upright(from_bytes(size, &samples), exif))
}

fn cause(error: DecodeErrors) -> String {
    if error.is_recoverable_eof() {
        CUT_SHORT.into()
    } else {
        format!("the JPEG is damaged, or of a rare kind: {}", error.to_string().trim())
    }
}
