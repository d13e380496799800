//! What can be typed on the command line.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use std::path::PathBuf;
use stockade_core::{Career, Scenario};
use stockade_view::scene::{MAX_SIDE, Title};

/// Makes, changes and shows Stockade worlds.
#[derive(Parser)]
#[command(name = "stockade", version)]
pub struct Arguments {
    /// Print JSON for scripts, instead of text for people
    #[arg(long, global = true)]
    pub json: bool,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Make a world
    New {
        /// The file to write
        #[arg(short, long, value_name = "WORLD")]
        output: PathBuf,
        /// Tiles a side, such as 64 or 200x160
        #[arg(long, default_value = "64", value_parser = parse_size, allow_hyphen_values = true)]
        size: (i64, i64),
        /// From 1 to 8
        #[arg(long, default_value_t = 4, allow_negative_numbers = true)]
        levels: i64,
        /// Any text; the same seed and orders give the same world
        #[arg(long, allow_negative_numbers = true)]
        seed: Option<String>,
        /// The lie of the land
        #[arg(long, value_enum, default_value_t)]
        terrain: Terrain,
        /// For wild land: about the width of a hill in tiles, from 8 to 128
        #[arg(long, allow_negative_numbers = true)]
        scale: Option<i64>,
        /// For wild land: layers of ever finer detail, from 1 to 6
        #[arg(long, allow_negative_numbers = true)]
        octaves: Option<i64>,
        /// A TOML file of kinds to use instead of the built-in ones
        #[arg(long, value_name = "FILE")]
        catalog: Option<PathBuf>,
        /// Start a career from a prison with a problem
        #[arg(long, value_name = "NAME", value_parser = scenario_parser(),
            conflicts_with_all = ["size", "levels", "terrain", "scale", "octaves", "catalog"])]
        scenario: Option<Scenario>,
        #[command(flatten)]
        play: Play,
    },
    /// Make a working prison, with its inmates inside
    Demo {
        /// How many inmates, up to 100800, or 30000 in the central layout
        #[arg(long, value_name = "N", default_value_t = 200, allow_negative_numbers = true)]
        people: i64,
        /// The file to write
        #[arg(short, long, value_name = "WORLD")]
        output: PathBuf,
        /// Any text; the same seed and orders give the same world
        #[arg(long, default_value = "stockade", allow_negative_numbers = true)]
        seed: String,
        /// How it is laid out
        #[arg(long, value_enum, default_value_t)]
        layout: Layout,
        /// For the central layout: canteen seats for each inmate, from 0.01 to 1 [default: 0.5]
        #[arg(long, value_name = "SHARE", value_parser = parse_share, allow_negative_numbers = true)]
        seats: Option<u32>,
        #[command(flatten)]
        play: Play,
    },
    /// Give a world the kinds that its game's catalog has gained since it was saved
    UpgradeCatalog {
        world: PathBuf,
        /// The game's TOML file [default: the built-in catalog]
        #[arg(long, value_name = "FILE")]
        catalog: Option<PathBuf>,
        /// The file to write
        #[arg(short, long, value_name = "WORLD")]
        output: PathBuf,
    },
    /// Say what an order would do to each tile, and change nothing
    Preview {
        world: PathBuf,
        /// Such as '{"tool":"wall","from":[2,2],"to":[9,6]}'
        order: String,
    },
    /// Apply orders, then run ticks
    Run {
        world: PathBuf,
        /// A file of orders in JSON, one a line
        #[arg(long, value_name = "FILE")]
        orders: Option<PathBuf>,
        /// A tick is a fifth of a second
        #[arg(long, default_value_t = 0)]
        ticks: u32,
        /// Where to save the result; without this, no world is written
        #[arg(short, long, value_name = "WORLD")]
        output: Option<PathBuf>,
        /// Write a replay of the run
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// Print part of a world as a blueprint
    Copy {
        world: PathBuf,
        /// One corner [default: the whole map]
        #[arg(long, value_name = "X,Y", value_parser = parse_tile, requires = "to")]
        from: Option<[i32; 2]>,
        /// The opposite corner
        #[arg(long, value_name = "X,Y", value_parser = parse_tile, requires = "from")]
        to: Option<[i32; 2]>,
        /// One level alone [default: all]
        #[arg(long)]
        level: Option<i32>,
    },
    /// Build a blueprint in a world
    Stamp {
        world: PathBuf,
        /// Its file, or - for standard input
        blueprint: PathBuf,
        /// Where its north-west corner goes
        #[arg(long, value_name = "X,Y", value_parser = parse_tile, allow_hyphen_values = true)]
        from: [i32; 2],
        /// Repeat it as far as this tile
        #[arg(long, value_name = "X,Y", value_parser = parse_tile, allow_hyphen_values = true)]
        to: Option<[i32; 2]>,
        /// Where its lowest level goes
        #[arg(long, default_value_t = 0)]
        level: i32,
        /// Swap its east and west, before any turn
        #[arg(long)]
        mirror: bool,
        /// Quarter turns clockwise
        #[arg(long, default_value_t = 0, allow_negative_numbers = true)]
        turn: i32,
        /// Where to save the result; without this, no world is written
        #[arg(short, long, value_name = "WORLD")]
        output: Option<PathBuf>,
    },
    /// Make a world from a Prison Architect save, which is left as it is
    Import {
        file: PathBuf,
        /// The file to write
        #[arg(short, long, value_name = "WORLD")]
        output: PathBuf,
        #[command(flatten)]
        play: Play,
    },
    /// List the rooms and their problems
    Rooms {
        world: PathBuf,
        /// Give the quality of each too, which changes as its floor gets dirty
        #[arg(long)]
        quality: bool,
    },
    /// Say how the prison stands: its people, its alerts and its daily reports
    Status { world: PathBuf },
    /// List everyone, with what they are doing and any trouble
    People { world: PathBuf },
    /// List what has happened lately, oldest first
    Events { world: PathBuf },
    /// List the furniture, with its ids, stock and data
    Objects { world: PathBuf },
    /// Draw one level as text
    Show {
        world: PathBuf,
        /// 0 is the ground
        #[arg(long, default_value_t = 0, allow_negative_numbers = true)]
        level: i64,
    },
    /// Run a world live in the terminal, without saving it
    Watch {
        /// Without one, new wild land
        world: Option<PathBuf>,
        /// The seed of that new land
        #[arg(
            long,
            default_value = "stockade",
            conflicts_with = "world",
            allow_negative_numbers = true
        )]
        seed: String,
        #[command(flatten)]
        frames: Frames,
    },
    /// Fill the terminal with turning objects and rain
    Scene {
        /// A PNG or JPEG to turn, instead of the built-in scene
        #[arg(long, value_name = "FILE")]
        image: Option<PathBuf>,
        /// A world to put on the turntable, instead of the built-in scene
        #[arg(long, value_name = "WORLD", conflicts_with = "image")]
        world: Option<PathBuf>,
        /// The title, of up to 48 characters
        #[arg(long, allow_negative_numbers = true)]
        text: Option<Title>,
        #[command(flatten)]
        frames: Frames,
    },
    /// Run a recorded game and check its hashes
    Replay {
        file: PathBuf,
        /// Where to save the world at its end
        #[arg(short, long, value_name = "WORLD")]
        output: Option<PathBuf>,
    },
}

/// How a new world is played.
#[derive(Args)]
pub struct Play {
    /// How it is played [default: sandbox]
    #[arg(long, value_enum)]
    pub mode: Option<Mode>,
    /// The money that it starts with [default: the catalog's, or an import's own]
    #[arg(long, value_name = "N", allow_negative_numbers = true,
        value_parser = clap::value_parser!(i64).range(-Career::MOST_FUNDS..=Career::MOST_FUNDS))]
    pub funds: Option<i64>,
    /// Keep it free of disorder
    #[arg(long)]
    pub peaceful: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Mode {
    /// Builds at once and for nothing, and cannot be lost
    Sandbox,
    /// Has money, builders and an end
    Career,
}

#[derive(Args)]
pub struct Frames {
    /// Print this many frames, a twentieth of a second apart, and end
    #[arg(long, value_name = "N")]
    pub frames: Option<u32>,
    /// Columns and rows of the frames to print [default: 80x24]
    #[arg(long, value_name = "WxH", value_parser = parse_frame_size)]
    pub size: Option<[i32; 2]>,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Terrain {
    /// Level land everywhere
    #[default]
    Flat,
    /// Lakes, meadows and hills, with villages and wildlife
    Wild,
}

fn scenario_parser() -> impl TypedValueParser<Value = Scenario> {
    PossibleValuesParser::new(Scenario::ALL.iter().map(|scenario| scenario.name))
        .try_map(|name| Scenario::find(&name).ok_or("there is no such scenario"))
}

fn parse_size(text: &str) -> Result<(i64, i64), &'static str> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |text: &str| text.trim().parse().map_err(|_| "write a size as 64 or 200x160");
    Ok((side(width)?, side(height)?))
}

fn parse_frame_size(text: &str) -> Result<[i32; 2], String> {
    let sides = parse_size(text).ok().map(<[i64; 2]>::from);
    let sides = sides.filter(|sides| sides.iter().all(|side| (1..=MAX_SIDE.into()).contains(side)));
    Ok(sides
        .ok_or(format!("write a size as 80x24, with each side from 1 to {MAX_SIDE}"))?
        .map(|side| side as i32))
}

fn parse_tile(text: &str) -> Result<[i32; 2], &'static str> {
    let tile = text
        .split_once(',')
        .and_then(|(x, y)| Some([x.trim().parse().ok()?, y.trim().parse().ok()?]));
    tile.ok_or("write a tile as 12,7")
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Layout {
    /// Blocks of about 250, each with every room that it needs
    #[default]
    Blocks,
    /// One canteen, shower and yard in the middle of long wings of cells
    Central,
}

/// As a percentage.
fn parse_share(text: &str) -> Result<u32, String> {
    let share = text.parse::<f64>().ok().filter(|share| (0.01..=1.0).contains(share));
    share.map(|share| (share * 100.0).round() as u32).ok_or("it is a number from 0.01 to 1".into())
}
