//! A save's envelope, rebuilt from docs/save-format.md.

use xxhash_rust::xxh3::xxh3_64;

fn number(file: &[u8], at: usize) -> usize {
    u32::from_le_bytes(file[at..at + 4].try_into().unwrap()) as usize
}

/// A save with other content and a claimed length, and a checksum that fits.
pub fn resealed(file: &[u8], content: &[u8], claimed: usize) -> Vec<u8> {
    let packed = lz4_flex::block::compress(content);
    let mut file = [&file[..32 + number(file, 20)], &packed].concat();
    file[24..28].copy_from_slice(&(packed.len() as u32).to_le_bytes());
    file[28..32].copy_from_slice(&(claimed as u32).to_le_bytes());
    let checksum = xxh3_64(&file[20..]);
    file[12..20].copy_from_slice(&checksum.to_le_bytes());
    file
}

/// A save's content, decompressed.
pub fn content(file: &[u8]) -> Vec<u8> {
    lz4_flex::block::decompress(&file[32 + number(file, 20)..], number(file, 28)).unwrap()
}
