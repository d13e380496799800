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
    /// With the kind of agent.
    Staff(&'static str),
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
        "Guard" | "ArmedGuard" | "DogHandler" | "Sniper" | "RiotGuard" => Object::Staff("guard"),
        "Workman" => Object::Staff("builder"),
        "Cook" => Object::Staff("cook"),
        "Doctor" => Object::Staff("doctor"),
        "Janitor" => Object::Staff("janitor"),
        "Warden" | "Chief" | "Foreman" | "Accountant" | "Lawyer" => Object::Staff("clerk"),
        "RoadGate" => Object::Door("road_gate", 7),
        "JailBars" => Object::Bars,
        _ => match noun(name).as_str() {
            "door" | "gate" => {
                Object::Door(door(name), 1 + i32::from(has(name, &["Large", "Double"])))
            }
            "tree" if !name.contains("Fallen") => Object::Tree,
            noun => Object::Furniture(furniture(name, noun)?),
        },
    })
}

fn furniture(name: &str, noun: &str) -> Option<&'static str> {
    Some(match (name, noun) {
        ("Toilet", _) => "toilet",
        ("ShowerHead" | "ShowerPillar", _) => "shower_head",
        ("DinerBooth", _) => "table",
        ("Cooker", _) => "cooker",
        ("WorkshopSaw" | "WorkshopPress" | "CarpenterTable", _) => "workbench",
        ("BunkBed", _) => "bunk_bed",
        ("BathroomSink" | "SinkMirror", _) => "washbasin",
        ("ChestOfDrawers" | "GuardLocker", _) => "locker",
        ("FilingCabinet", _) => "filing_cabinet",
        ("StorageShelf" | "ShopShelf", _) => "shelf",
        ("SchoolDesk", _) => "writing_table",
        ("PhoneBooth", _) => "phone",
        ("PoolTable" | "TableTennis", _) => "pool_table",
        ("ChessTable" | "TableFootball" | "ArcadeCabinet", _) => "games_table",
        ("WeightsBench" | "DumbbellRack", _) => "weights",
        ("PunchBag" | "TrainingDummy", _) => "punch_bag",
        ("Radio" | "Boombox", _) => "radio",
        ("SofaChairDouble" | "SofaChairBrown", _) | (_, "sofa") => "sofa",
        ("Plant" | "PlantCactus", _) => "plant",
        ("ElectricChair" | "StatusLight" | "SortingTable" | "CompostBin" | "GritBin", _) => {
            return None;
        }
        ("SofaChairSingle", _) | (_, "chair" | "stool") => "chair",
        ("WindowClassy" | "WindowClassyLarge", _) | (_, "window") => "window",
        (_, "bed") if name.contains("Medical") => "medical_bed",
        (_, "bed" | "mattress") if !has(name, &["Flower", "Dog", "Pet"]) => "bed",
        (_, "table") if name.contains("Serving") => "serving_counter",
        (_, "table") if name.contains("Visitor") => "visiting_table",
        (_, "table") if name.contains("Small") => "small_table",
        (_, "table") => "table",
        (_, "bench") => "bench",
        (_, "light" | "lamp") => "light",
        (_, "painting") => "picture",
        (_, "bookshelf" | "bookcase") => "bookshelf",
        (_, "tv") => "television",
        (_, "desk") => "desk",
        (_, "fridge") => "fridge",
        (_, "sink") => "sink",
        (_, "bin") => "bin",
        _ => return None,
    })
}

/// What stands in for one of our kinds of furniture where that does not fit.
pub(super) fn smaller(kind: &str) -> Option<&'static str> {
    match kind {
        "table" => Some("small_table"),
        "pool_table" => Some("games_table"),
        "bench" | "sofa" => Some("chair"),
        "television" => Some("radio"),
        _ => None,
    }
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
        "Staffroom" => "staff_room".into(),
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
