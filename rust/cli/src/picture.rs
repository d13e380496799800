//! Reads a PNG or JPEG as an object for a scene.

use anyhow::{Context, Result, ensure};
use image::{DynamicImage, ImageDecoder, ImageReader};
use std::path::Path;
use stockade_view::scene::Object;

const MAX_MEGAPIXELS: u64 = 64;

pub fn read(path: &Path) -> Result<Object> {
    let reader = ImageReader::new(std::io::BufReader::new(std::fs::File::open(path)?))
        .with_guessed_format()?;
    ensure!(
        reader.format().is_some_and(|format| format.reading_enabled()),
        "it is not a PNG or a JPEG"
    );
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    ensure!(
        u64::from(width) * u64::from(height) <= MAX_MEGAPIXELS * 1_000_000,
        "it is {width}x{height}, and the limit is {MAX_MEGAPIXELS} million pixels"
    );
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
