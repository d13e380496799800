//! The tutorial's listings are the hospital's own code, which the shipping tests play.

use std::{fs, path::Path};

#[test]
fn every_listing_is_the_hospitals_code_and_all_its_script_is_listed() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs");
    let read = |file: &str| fs::read_to_string(docs.join(file)).unwrap();
    let tutorial = read("tutorial.md");
    let listings = |language: &'static str| {
        tutorial.split("```").filter_map(move |part| part.strip_prefix(language))
    };
    let catalog = read("hospital/hospital.toml");
    for rows in listings("toml\n") {
        assert!(catalog.contains(rows), "{rows}");
    }
    let script = ["rules.gd", "hud.gd", "looks/scanner.gd"]
        .map(|file| read(&format!("hospital/{file}")))
        .concat();
    let listed = String::from_iter(listings("gdscript\n"));
    let [listed_lines, own_lines] =
        [&listed, &script].map(|text| Vec::from_iter(text.lines().filter(|line| !line.is_empty())));
    assert_eq!(listed_lines, own_lines);
    assert!(script.lines().count() < 200);
}
