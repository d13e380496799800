//! The `stockade` command: reads files, calls the core, and hands the result to `report`.

mod arguments;
mod career;
mod files;
mod lists;
mod picture;
mod report;
mod shows;

use anyhow::{Context, Result, bail, ensure};
use arguments::{Arguments, Command, Mode, Play, Terrain};
use clap::Parser;
use files::{check_output, load, load_labelled, naming, read, read_small, save, write};
use report::Report;
use shows::{SceneShow, Watch};
use std::io::{self, Write};
use std::{fs::File, path::Path, process::ExitCode, sync::Arc};
use stockade::terminal::{Colors, Painter};
use stockade_core::{
    Blueprint, Catalog, Label, Layout, Order, Replay, Settings, Size, Tool, Wild, World,
    import_prison_architect,
};

fn main() -> ExitCode {
    let Arguments { json, command } = Arguments::parse();
    let mut report = Report {
        json,
        painter: Painter::new(Colors::of_stdout()),
        out: io::BufWriter::new(anstream::stdout()),
    };
    let Err(error) = run(command, &mut report).and_then(|()| Ok(report.out.flush()?)) else {
        return ExitCode::SUCCESS;
    };
    // A reader such as `head` that has seen enough is no failure.
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    // `eprintln!` would panic if nobody reads this either.
    _ = writeln!(io::stderr(), "error: {}", format!("{error:#}").replace(char::is_control, "?"));
    ExitCode::FAILURE
}

/// Every command writes its files before a failure to print can end it.
fn run(command: Command, report: &mut Report<impl Write>) -> Result<()> {
    match command {
        Command::New {
            output,
            size: (width, height),
            levels,
            seed,
            terrain,
            scale,
            octaves,
            catalog,
            scenario,
            play,
        } => {
            check_output("-o", Some(&output), &[catalog.as_deref()])?;
            let mut settings =
                Settings { size: Size::new(width, height, levels)?, ..Settings::default() };
            settings.seed = seed.unwrap_or(settings.seed);
            settings.catalog = read_catalog(catalog.as_deref())?;
            let world = match (scenario, terrain) {
                (Some(scenario), _) => {
                    ensure!(play.mode != Some(Mode::Sandbox), "a scenario is always a career");
                    scenario.start(&settings.seed, play.funds)?
                }
                (None, Terrain::Wild) => {
                    let wild = Wild::new(
                        scale.unwrap_or(Wild::DEFAULT_SCALE),
                        octaves.unwrap_or(Wild::DEFAULT_OCTAVES),
                    )?;
                    World::wild(settings, wild, drop)?
                }
                (None, Terrain::Flat) => {
                    ensure!(
                        scale.or(octaves).is_none(),
                        "--scale and --octaves need --terrain wild"
                    );
                    World::new(settings)?
                }
            };
            let world = begin(world, &play)?;
            save(&world, &Label::default(), Some(&output))?;
            report.new_world(&world)?;
        }
        Command::Demo { people, output, seed, layout, seats, play } => {
            check_output("-o", Some(&output), &[])?;
            let layout = match (layout, seats) {
                (arguments::Layout::Blocks, None) => Layout::Blocks,
                (arguments::Layout::Blocks, Some(_)) => bail!("--seats needs --layout central"),
                (arguments::Layout::Central, _) => {
                    seats.map_or(Layout::CENTRAL, |seats| Layout::Central { seats })
                }
            };
            let world = begin(stockade_core::demo_of(layout, people, &seed)?, &play)?;
            save(&world, &Label::default(), Some(&output))?;
            report.new_world(&world)?;
        }
        Command::UpgradeCatalog { world, catalog, output } => {
            check_output("-o", Some(&output), &[catalog.as_deref()])?;
            let (mut world, label) = load_labelled(&world)?;
            let added = world.upgrade_catalog(&*read_catalog(catalog.as_deref())?)?;
            save(&world, &label, Some(&output))?;
            report.upgrade(&world, &added)?;
        }
        Command::People { world } => report.people(&load(&world)?)?,
        Command::Events { world } => report.events(&load(&world)?)?,
        Command::Objects { world } => report.objects(&load(&world)?)?,
        Command::Status { world } => report.status(&load(&world)?)?,
        Command::Preview { world, order } => {
            let order = Order::from_json(&order)?;
            report.plan(&load(&world)?.preview(&order)?)?;
        }
        Command::Run { world, orders, ticks, output, record } => {
            check_output(
                "--record",
                record.as_deref(),
                &[Some(&world), orders.as_deref(), output.as_deref()],
            )?;
            check_output("-o", output.as_deref(), &[orders.as_deref()])?;
            let (mut world, label) = load_labelled(&world)?;
            let text = orders.as_deref().map(read).transpose()?.unwrap_or_default();
            let catalog = world.state().catalog.clone();
            // They are read twice, since an order takes many times the memory of its line.
            let each_order = || Order::each_line(&text, &catalog);
            if let Some(path) = &orders {
                naming(path, each_order().try_for_each(|order| order.map(drop)))?;
            }
            if record.is_some() {
                world.start_recording();
            }
            let mut told = Ok(());
            world.apply_all(each_order().map(|order| order.expect("checked above")), |plan| {
                if told.is_ok() {
                    told = report.applied(&plan);
                }
            })?;
            world.step(ticks.into());
            save(&world, &label, output.as_deref())?;
            if let Some((path, text)) = record.zip(Replay::of(&world)) {
                write(&path, text.as_bytes())?;
            }
            told?;
            report.state(&world)?;
        }
        Command::Copy { world, from, to, level } => {
            let (world, kind) = (load(&world)?, if level.is_some() { "level" } else { "all" });
            let order = Order::drag(
                Tool::Copy,
                level.unwrap_or(0),
                from.unwrap_or([0; 2]),
                to.unwrap_or([Size::LONGEST_SIDE - 1; 2]),
            );
            report.blueprint(&world.copy(&order.with_kind(kind))?.to_text(world.catalog()))?;
        }
        Command::Stamp { world, blueprint, from, to, level, mirror, turn, output } => {
            check_output("-o", output.as_deref(), &[Some(&blueprint)])?;
            let (mut world, label) = load_labelled(&world)?;
            let text = read_small(&blueprint, Blueprint::MAX_BYTES)?;
            let read = naming(&blueprint, Blueprint::from_text(&text, world.catalog()))?;
            let first = if mirror { read.mirrored() } else { read };
            let text = (0..turn.rem_euclid(4))
                .fold(first, |blueprint, _| blueprint.turned())
                .to_text(world.catalog());
            let plan = world.apply(&Order {
                blueprint: Some(text),
                ..Order::drag(Tool::Stamp, level, from, to.unwrap_or(from))
            })?;
            save(&world, &label, output.as_deref())?;
            report.plan(&plan)?;
            if output.is_none() {
                report.note("Nothing was saved: give -o to keep it.")?;
            }
        }
        Command::Import { file, output, play } => {
            check_output("-o", Some(&output), &[Some(&file)])?;
            let name = file.file_stem().unwrap_or_default().to_string_lossy();
            let imported = File::open(&file)
                .map_err(anyhow::Error::from)
                .and_then(|source| Ok(import_prison_architect(source, &name)?));
            let (world, summary) =
                imported.with_context(|| format!("cannot import {}", file.display()))?;
            let world = begin(world, &play)?;
            save(&world, &Label::default(), Some(&output))?;
            report.import(&world, &summary)?;
        }
        Command::Rooms { world, quality } => report.rooms(&load(&world)?, quality)?,
        Command::Show { world, level } => {
            let world = load(&world)?;
            let levels = world.grid().size().levels();
            ensure!(
                (0..levels.into()).contains(&level),
                "there is no level {level}: this world has 0 to {}",
                levels - 1
            );
            report.level(&world, level as i32)?;
        }
        Command::Scene { image, world, text, frames } => {
            shows::play(&mut SceneShow::of(image, world, text)?, &frames, report)?;
        }
        Command::Watch { world, seed, frames } => {
            let world = match world {
                Some(path) => load(&path)?,
                None => {
                    let settings =
                        Settings { size: Size::new(240, 96, 4)?, seed, ..Settings::default() };
                    World::wild(settings, Wild::default(), drop)?
                }
            };
            shows::play(&mut Watch::new(world), &frames, report)?;
        }
        Command::Replay { file, output } => {
            check_output("-o", output.as_deref(), &[Some(&file)])?;
            let replay = naming(&file, Replay::run(&read(&file)?))?;
            save(&replay.world, &Label::default(), output.as_deref())?;
            report.replay(&replay)?;
        }
    }
    Ok(())
}

fn begin(mut world: World, play: &Play) -> Result<World> {
    if play.peaceful {
        world.apply(&Order::new(Tool::Peaceful))?;
    }
    match (play.mode, play.funds) {
        (Some(Mode::Career), funds) => world.begin_career(funds),
        (_, funds) => ensure!(funds.is_none() || world.is_career(), "--funds needs --mode career"),
    }
    Ok(world)
}

fn read_catalog(path: Option<&Path>) -> Result<Arc<Catalog>> {
    let Some(path) = path else { return Ok(Catalog::built_in()) };
    Ok(Arc::new(naming(path, Catalog::from_toml(&read_small(path, Catalog::MAX_BYTES)?))?))
}
