//! Listing people, events and objects, and a catalog that has grown.

use crate::Folder;
use serde_json::json;

#[test]
fn a_clinic_lists_its_people_what_they_have_paid_and_what_its_cabinet_holds() {
    let folder = Folder::new();
    assert_eq!(folder.text("people w"), "There is nobody.\n");
    assert_eq!(folder.text("events w"), "Nothing has happened yet.\n");
    folder.write("clinic", include_str!("../catalogs/clinic.toml"));
    folder.write("orders", include_str!("../catalogs/clinic.jsonl"));
    folder.text("new -o c --catalog clinic");
    folder.text("run c --orders orders --ticks 1500 -o c");

    let people = folder.json("people c");
    let nurse = people.as_array().unwrap().iter().find(|one| one["kind"] == "nurse").unwrap();
    assert!((25..60).contains(&nurse["needs"]["energy"].as_u64().unwrap()), "{nurse}");
    let line = format!("{}, nurse, at (", nurse["name"].as_str().unwrap());
    assert!(folder.text("people c").contains(&line));
    assert!(
        folder.text("events c").contains(" paid 50 for a consultation, at (16, 5) on level 0.")
    );
    assert_eq!(folder.json("events c")[0]["kind"], "paid");
    let objects = folder.json("objects c");
    let cabinet = objects.as_array().unwrap().iter().find(|one| one["kind"] == "cabinet").unwrap();
    assert!(cabinet["stock"]["pills"].as_u64() > Some(0));
}

#[test]
fn the_central_demo_has_one_canteen_and_takes_in_a_new_kind() {
    let folder = Folder::new();
    folder.text("demo --layout central --people 300 --seats 0.3 -o c");
    let rooms = folder.json("rooms c");
    let count = |kind| rooms.as_array().unwrap().iter().filter(|room| room["kind"] == kind).count();
    assert_eq!(["canteen", "cell"].map(count), [1, 300]);

    folder.write("more", "[rooms.chapel]\nlabel = \"Chapel\"\ncolor = \"#aabbcc\"");
    folder.write("paint", json!({"tool": "paint", "from": [1, 1], "kind": "chapel"}).to_string());
    assert!(folder.error("run c --orders paint").contains("chapel"));
    assert!(folder.text("upgrade-catalog c --catalog more -o c").contains("rooms.chapel"));
    folder.text("run c --orders paint");
}
