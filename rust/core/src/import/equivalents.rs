//! What each of Prison Architect's names becomes. Later versions add names, so most are known by a
//! word within them.

use crate::catalog::Slot;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Material {
    Ground,
    Water,
    Floor(&'static str),
    Wall(&'static str),
    Unfinished,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Object {
    /// With its width in tiles.
    Door(&'static str, i32),
    Furniture(&'static str),
    Tree,
    Inmate,
    Guard,
}

fn has(name: &str, words: &[&str]) -> bool {
    words.iter().any(|word| name.contains(word))
}

pub(super) fn material(name: &str) -> Material {
    match name {
        "BuildingFrame" => Material::Unfinished,
        "Stone" | "Sand" | "Mud" | "Snow" => Material::Ground,
        _ if has(name, &["Fence", "Hedge"]) => Material::Wall("fence"),
        _ if name.contains("Wall") => Material::Wall("wall"),
        _ if name.ends_with("Water") => Material::Water,
        _ if has(name, &["Grass", "Dirt"]) => Material::Ground,
        _ if has(name, &["Wood", "Bamboo"]) => Material::Floor("wood"),
        _ if has(name, &["Tile", "Ceramic", "Mosaic", "Marble"]) => Material::Floor("tiles"),
        _ if has(name, &["Paving", "Road", "Gravel", "Track"]) => Material::Floor("paving"),
        _ => Material::Floor("concrete"),
    }
}

pub(super) fn object(name: &str) -> Option<Object> {
    let stem =
        ["Large", "Small", "Double"].iter().fold(name, |stem, size| stem.trim_end_matches(size));
    Some(match name {
        "RoadGate" => Object::Door("staff", 7),
        _ if stem.ends_with("Door") || stem.ends_with("Gate") => {
            let kind = match () {
                () if has(name, &["Staff", "Road"]) => "staff",
                () if has(name, &["Jail", "Solitary", "Remote", "Secure", "Gate"]) => "cell",
                () => "door",
            };
            Object::Door(kind, 1 + i32::from(has(name, &["Large", "Double"])))
        }
        "MedicalBed" => Object::Furniture("medical_bed"),
        "Bed" | "BunkBed" | "OldBed" | "ComfyBed" | "SuperiorBed" | "FoamMattress" => {
            Object::Furniture("bed")
        }
        "Toilet" => Object::Furniture("toilet"),
        "ShowerHead" => Object::Furniture("shower_head"),
        "Table" | "WoodenTable" | "SmallTable" => Object::Furniture("table"),
        "ServingTable" => Object::Furniture("serving_counter"),
        "Cooker" => Object::Furniture("cooker"),
        "VisitorTable" | "VisitorTableSecure" => Object::Furniture("visiting_table"),
        "WorkshopSaw" | "WorkshopPress" | "CarpenterTable" => Object::Furniture("workbench"),
        "Tree" => Object::Tree,
        "Prisoner" => Object::Inmate,
        "Guard" | "ArmedGuard" | "DogHandler" | "Sniper" | "RiotGuard" => Object::Guard,
        _ => return None,
    })
}

/// The name of the kind of room, whether or not the catalog has it yet.
pub(super) fn room(name: &str) -> String {
    if name == "MedicalWard" { "infirmary".into() } else { heck::AsSnakeCase(name).to_string() }
}

pub(super) fn slot(name: &str) -> Option<Slot> {
    Some(match name {
        "Sleep" => Slot::Sleep,
        "Eat" => Slot::Eat,
        "Shower" => Slot::Shower,
        "Yard" => Slot::Yard,
        "FreeTime" => Slot::Free,
        "Nothing" | "Lockup" | "Lockdown" => Slot::LockUp,
        _ if name.starts_with("Work") => Slot::Work,
        _ => return None,
    })
}
