//! Starting a career or a scenario, and its status.

use crate::Folder;
use serde_json::json;

#[test]
fn status_follows_a_career_from_its_funds_to_bankruptcy() {
    let folder = Folder::new();
    let sandbox = folder.json("status w");
    assert_eq!([&sandbox["mode"], &sandbox["outcome"]], [&json!("sandbox"), &json!(null)]);
    assert!(folder.error("new -o c --funds 5").contains("--mode career"));

    folder.text("new -o c --mode career --funds 100 --peaceful");
    let status = folder.json("status c");
    assert_eq!([&status["balance"], &status["peaceful"]], [&json!(100), &json!(true)]);
    assert_eq!(status["grants"][0]["standing"], "offered");
    folder.text("run c --ticks 14400 -o c");
    let status = folder.json("status c");
    assert_eq!(status["outcome"], "bankrupt");
    assert!(status["finances"]["days"][0]["sums"]["wages"].as_i64() < Some(0));
    assert!(folder.text("events c").contains("Last warning"));
}

#[test]
fn a_scenario_shows_its_checklist_and_deadline() {
    let folder = Folder::new();
    assert!(folder.error("new -o s --scenario riot").contains("hunger, crowding, debt"));
    folder.text("new -o s --scenario crowding");
    let status = folder.text("status s");
    assert!(status.contains("by Day 7, 06:00\n  [ ] 64 inmates with a bed  32 / 64"), "{status}");
}
