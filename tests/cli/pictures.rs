//! `scene --image`, with pictures of every layout.

use crate::Folder;
use image::{ExtendedColorType, ImageEncoder, codecs::jpeg::JpegEncoder};
use png::{BitDepth, ColorType};

/// A PNG of 8×8 whose left half is one pixel and whose right half is another.
fn halves(color: ColorType, depth: BitDepth, left: &[u8], right: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 8, 8);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if color == ColorType::Indexed {
        encoder.set_palette(&[200, 30, 60, 0, 255, 0][..]);
        encoder.set_trns(&[255, 0][..]);
    }
    let row = [left.repeat(4), right.repeat(4)].concat();
    encoder.write_header().unwrap().write_image_data(&row.repeat(8)).unwrap();
    bytes
}

/// The colour of the solid cell at each quarter of the picture, in reading order.
fn quarters(folder: &Folder, bytes: &[u8]) -> [Option<(u8, u8, u8)>; 4] {
    folder.write("picture.txt", bytes);
    let mut command = folder.command("scene --image picture.txt --size 40x22");
    let output = command
        .env_clear()
        .env("CLICOLOR_FORCE", "1")
        .env("COLORTERM", "truecolor")
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let mut emulator = vt100::Parser::new(30, 50, 0);
    emulator.process(String::from_utf8(output.stdout).unwrap().replace('\n', "\r\n").as_bytes());
    [(6, 10), (6, 30), (16, 10), (16, 30)].map(|(row, column)| {
        let cell = emulator.screen().cell(row, column).unwrap();
        match cell.fgcolor() {
            vt100::Color::Rgb(red, green, blue) if "█▀".contains(cell.contents()) => {
                Some((red, green, blue))
            }
            _ => None,
        }
    })
}

#[test]
fn a_picture_keeps_its_colours_and_transparency_in_every_layout() {
    use {BitDepth::*, ColorType::*};
    let (folder, red, grey) = (Folder::new(), Some((200, 30, 60)), Some((90, 90, 90)));
    for (bytes, left, right) in [
        (halves(Rgba, Eight, &[200, 30, 60, 255], &[0, 255, 0, 0]), red, None),
        (halves(Indexed, Eight, &[0], &[1]), red, None),
        (halves(Rgb, Sixteen, &[200, 200, 30, 30, 60, 60], &[90; 6]), red, grey),
        (halves(Grayscale, Eight, &[90], &[255]), grey, Some((255, 255, 255))),
        (halves(GrayscaleAlpha, Sixteen, &[0; 4], &[90, 90, 255, 255]), None, grey),
    ] {
        assert_eq!(quarters(&folder, &bytes), [left, right, left, right]);
    }
}

#[test]
fn a_jpeg_is_turned_as_its_exif_says() {
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 100);
    // One entry: orientation 6, a quarter turn clockwise.
    encoder
        .set_exif_metadata(
            b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".into(),
        )
        .unwrap();
    let pixels = [[250; 160], [60; 160]].concat().repeat(320);
    encoder.write_image(&pixels, 320, 320, ExtendedColorType::L8).unwrap();
    // Some cameras put more after the picture.
    let with_film = [&bytes[..], b"and a film"].concat();
    // Some programs leave bytes between two headers. The first ends at 20.
    let with_strays = [&bytes[..20], b"strays", &bytes[20..]].concat();
    for bytes in [with_film, with_strays, bytes] {
        let is_bright = quarters(&Folder::new(), &bytes).map(|color| color.unwrap().0 > 200);
        assert_eq!(is_bright, [true, true, false, false]);
    }
}

#[test]
fn an_unreadable_or_enormous_picture_gets_a_clear_error() {
    let (folder, mut huge) = (Folder::new(), Vec::new());
    let mut writer = png::Encoder::new(&mut huge, 60_000, 60_000).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &[0; 8]).unwrap();
    drop(writer);
    let clear = halves(ColorType::GrayscaleAlpha, BitDepth::Eight, &[0; 2], &[0; 2]);
    let (mut jpeg, noise) = (Vec::new(), Vec::from_iter((0..65_536u32).map(|n| (n * n / 7) as u8)));
    JpegEncoder::new(&mut jpeg).write_image(&noise, 256, 256, ExtendedColorType::L8).unwrap();
    // Programs that rescue or download a file may end it properly, or pad it.
    let closed = |length: usize| [&jpeg[..length], &[0xff, 0xd9]].concat();
    let padded = [&jpeg[..jpeg.len() / 2], &vec![0; jpeg.len() / 2]].concat();
    for (bytes, fault) in [
        (&closed(jpeg.len() / 2)[..], "the JPEG is truncated"),
        (&closed(jpeg.len() - 100), "the JPEG is truncated"),
        (&padded, "the JPEG is truncated"),
        (&jpeg[..jpeg.len() / 2], "the JPEG is truncated"),
        (&huge[..], "60000x60000"),
        (&clear, "wholly transparent"),
        (&clear[..50], "cannot show p"),
        (b"GIF89a and so on", "not a PNG or a JPEG"),
        (b"", "not a PNG or a JPEG"),
    ] {
        folder.write("p", bytes);
        let output = folder.command("scene --image p").output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && error.contains(fault), "{error}");
    }
}

#[test]
fn a_progressive_jpeg_shows_whole_or_not_at_all() {
    let (folder, jpeg) = (Folder::new(), include_bytes!("progressive.jpg"));
    let is_red = quarters(&folder, jpeg).map(|color| color.unwrap().0 > color.unwrap().2);
    assert_eq!(is_red, [true, true, false, false]);
    let first_scan = jpeg.windows(2).position(|pair| pair == [0xff, 0xda]).unwrap();
    let closed = [&jpeg[..first_scan + 40], &[0xff, 0xd9]].concat();
    for bytes in [&closed, &jpeg[..first_scan + 40], &jpeg[..jpeg.len() - 40]] {
        folder.write("p", bytes);
        assert!(folder.error("scene --image p").contains("the JPEG is truncated"));
    }
}
