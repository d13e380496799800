//! Reads a PNG or JPEG as an object for a scene.

use anyhow::{Context, Result, ensure};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use std::path::Path;
use stockade_view::scene::Object;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{bytestream::ZCursor, options::DecoderOptions};

const MAX_MEGAPIXELS: u64 = 64;

pub fn read(path: &Path) -> Result<Object> {
    let reader = ImageReader::new(std::io::BufReader::new(std::fs::File::open(path)?))
        .with_guessed_format()?;
    ensure!(
        reader.format().is_some_and(|format| format.reading_enabled()),
        "it is not a PNG or a JPEG"
    );
    let is_jpeg = reader.format() == Some(ImageFormat::Jpeg);
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    ensure!(
        u64::from(width) * u64::from(height) <= MAX_MEGAPIXELS * 1_000_000,
        "it is {width}x{height}, and the limit is {MAX_MEGAPIXELS} million pixels"
    );
    if is_jpeg {
        check_whole(&std::fs::read(path)?)?;
    }
    let orientation = decoder.orientation()?;
    let mut pixels = DynamicImage::from_decoder(decoder)?.into_rgba8();
    // Otherwise the colour of what is transparent would bleed into the edges as it shrinks.
    for [red, green, blue, alpha] in pixels.pixels_mut().map(|pixel| &mut pixel.0) {
        for channel in [red, green, blue] {
            *channel = (u16::from(*channel) * u16::from(*alpha) / 255) as u8;
        }
    }
    let side = Object::IMAGE_SIDE.min(width.max(height));
    let mut small = DynamicImage::from(pixels).thumbnail(side, side);
    small.apply_orientation(orientation);
    Object::of_image(small.width() as usize, small.as_bytes().as_chunks().0)
        .context("it is wholly transparent")
}

/// `image` has no strict mode, and fills the rest of a truncated JPEG with grey.
fn check_whole(jpeg: &[u8]) -> Result<()> {
    let options = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder =
        JpegDecoder::new_with_options(ZCursor::new(jpeg), options.set_strict_mode(false));
    // Stray bytes among the headers are common, and cost no pixel.
    decoder.decode_headers()?;
    decoder.set_options(options.set_strict_mode(true));
    // Even strict mode lets an end marker stop a progressive JPEG in its first pass over the picture.
    ensure!(
        decoder.decode().is_ok() && decoder.decoded_scans() != Some(1),
        "the JPEG is truncated or damaged"
    );
    Ok(())
}
