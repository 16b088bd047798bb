//! The pixels of a PNG.

use super::{checked_size, from_bytes, from_samples, orientation, Bitmap, CUT_SHORT};
use png::{BitDepth, Decoder, DecodingError, Transformations};
use std::io::Cursor;

pub fn decode(file: &[u8]) -> Result<Bitmap, String> {
    let mut decoder = Decoder::new(Cursor::new(file));
    // This turns a palette into colours, and gives each sample at least a byte.
    decoder.set_transformations(Transformations::EXPAND);
    let mut reader = decoder.read_info().map_err(cause)?;
    let size = checked_size(reader.info().width as usize, reader.info().height as usize)?;
    let exif = reader.info().exif_metadata.as_deref().map(<[u8]>::to_vec);

    let mut samples = vec![0; reader.output_buffer_size().expect("the size is within the limit")];
    let bitmap = match reader.next_frame(&mut samples).map_err(cause)?.bit_depth {
        BitDepth::Sixteen => from_samples(size, samples.as_chunks().0, |sample| {
            f32::from(u16::from_be_bytes(sample)) * (1.0 / 65535.0)
        }),
        _ => from_bytes(size, &samples),
    };
    // Turning the bitmap makes a copy, which needs this memory.
    drop(samples);
    Ok(orientation::upright(bitmap, exif))
}

fn cause(error: DecodingError) -> String {
    match error {
        // Reading from memory fails only at its end.
        DecodingError::IoError(_) => CUT_SHORT.into(),
        _ => format!("the PNG is damaged: {error}"),
    }
}
