//! What each of Prison Architect's names becomes. Later versions add names, so most are known by a
//! word within them.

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
    /// It fills a gap in a wall and never opens.
    Bars,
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

/// Words that may follow what a thing is, as in `JailDoorLargeGrey`.
const VARIANTS: &str = "large small double standard staff visitor guard secure \
    black blue brown gray green grey orange pink purple red white yellow";

/// What a thing is: `door` for `StaffDoorBlue`, but `mat` for `DoorMat`.
fn noun(name: &str) -> String {
    let name = heck::AsSnakeCase(name).to_string();
    let mut words = name.rsplit('_').map(|word| word.trim_end_matches(char::is_numeric));
    words.find(|&word| !VARIANTS.split(' ').any(|variant| variant == word)).unwrap_or("").into()
}

pub(super) fn object(name: &str) -> Option<Object> {
    Some(match name {
        "Prisoner" => Object::Inmate,
        "Guard" | "ArmedGuard" | "DogHandler" | "Sniper" | "RiotGuard" => Object::Guard,
        "RoadGate" => Object::Door("staff", 7),
        "JailBars" => Object::Bars,
        "Toilet" => Object::Furniture("toilet"),
        "ShowerHead" | "ShowerPillar" => Object::Furniture("shower_head"),
        "DinerBooth" => Object::Furniture("table"),
        "Cooker" => Object::Furniture("cooker"),
        "WorkshopSaw" | "WorkshopPress" | "CarpenterTable" => Object::Furniture("workbench"),
        _ => match noun(name).as_str() {
            "door" | "gate" => {
                Object::Door(door(name), 1 + i32::from(has(name, &["Large", "Double"])))
            }
            "bed" if name.contains("Medical") => Object::Furniture("medical_bed"),
            "bed" | "mattress" if !has(name, &["Flower", "Dog", "Pet"]) => Object::Furniture("bed"),
            "table" if name.contains("Serving") => Object::Furniture("serving_counter"),
            "table" if name.contains("Visitor") => Object::Furniture("visiting_table"),
            "table" if !has(name, &["Chess", "Pool", "Sorting"]) => Object::Furniture("table"),
            "tree" if !name.contains("Fallen") => Object::Tree,
            _ => return None,
        },
    })
}

fn door(name: &str) -> &'static str {
    match () {
        // Our staff door admits visitors too.
        () if has(name, &["Staff", "Visitor", "Road"]) => "staff",
        () if has(name, &["Standard", "Picket"]) => "door",
        () if has(name, &["Jail", "Solitary", "Remote", "Secure", "Gate"]) => "cell",
        () => "door",
    }
}

/// The name of the kind of room, whether or not the catalog has it yet.
pub(super) fn room(name: &str) -> String {
    match name {
        "MedicalWard" => "infirmary".into(),
        "SuperiorCell" | "PaddedCell" | "FamilyCell" => "cell".into(),
        "PaddedHoldingCell" => "holding_cell".into(),
        "PaddedSolitary" => "solitary".into(),
        _ => heck::AsSnakeCase(name).to_string(),
    }
}

pub(super) fn slot(name: &str) -> Option<&'static str> {
    Some(match name {
        "Sleep" => "sleep",
        "Eat" => "eat",
        "Shower" => "shower",
        "Yard" => "yard",
        "FreeTime" => "free",
        "Nothing" | "Lockup" | "Lockdown" => "lock_up",
        _ if name.starts_with("Work") => "work",
        _ => return None,
    })
}
