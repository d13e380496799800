//! The `stockade` command: reads files, calls the core, and hands the result to `report`.

mod arguments;
mod picture;
mod report;
mod shows;

use anyhow::{Context, Result, ensure};
use arguments::{Arguments, Command, Terrain};
use clap::Parser;
use report::Report;
use shows::{SceneShow, Watch};
use std::io::{self, Write};
use std::{fs::File, path::Path, process::ExitCode, sync::Arc};
use stockade::terminal::{Colors, Painter};
use stockade_core::{
    Blueprint, Catalog, Label, LoadError, Order, Replay, Settings, Size, Tool, Wild, World,
    import_prison_architect, read_text, write_atomically,
};
use stockade_view::scene::{Object, Scene, Zone};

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
    eprintln!("error: {}", format!("{error:#}").replace(char::is_control, "?"));
    ExitCode::FAILURE
}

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
        } => {
            let mut settings =
                Settings { size: Size::new(width, height, levels)?, ..Settings::default() };
            settings.seed = seed.unwrap_or(settings.seed);
            if let Some(path) = catalog {
                settings.catalog = Arc::new(parse(&path, Catalog::from_toml)?);
            }
            let world = match terrain {
                Terrain::Wild => {
                    let wild = Wild::new(
                        scale.unwrap_or(Wild::DEFAULT_SCALE),
                        octaves.unwrap_or(Wild::DEFAULT_OCTAVES),
                    )?;
                    World::wild(settings, wild, drop)?
                }
                Terrain::Flat => {
                    ensure!(
                        scale.or(octaves).is_none(),
                        "--scale and --octaves need --terrain wild"
                    );
                    World::new(settings)?
                }
            };
            save(&world, &Label::default(), Some(&output))?;
            report.new_world(&world)?;
        }
        Command::Demo { people, output, seed } => {
            let world = stockade_core::demo(people, &seed)?;
            save(&world, &Label::default(), Some(&output))?;
            report.new_world(&world)?;
        }
        Command::Status { world } => report.status(&load(&world)?)?,
        Command::Preview { world, order } => {
            let order = Order::from_json(&order)?;
            report.plan(&load(&world)?.preview(&order)?)?;
        }
        Command::Run { world, orders, ticks, output, record } => {
            let others = [Some(&world), orders.as_ref(), output.as_ref()];
            ensure!(
                record.is_none() || !others.contains(&record.as_ref()),
                "--record needs a file of its own"
            );
            let (mut world, label) = load_labelled(&world)?;
            let orders =
                orders.map(|path| parse(&path, |text| Order::from_lines(text, world.catalog())));
            if record.is_some() {
                world.start_recording();
            }
            let mut told = Ok(());
            world.apply_all(orders.transpose()?.unwrap_or_default(), |plan| {
                if told.is_ok() {
                    told = report.applied(&plan);
                }
            })?;
            told?;
            world.step(ticks.into());
            save(&world, &label, output.as_deref())?;
            if let Some((path, text)) = record.zip(Replay::of(&world)) {
                write(&path, text.as_bytes())?;
            }
            report.state(&world)?;
        }
        Command::Copy { world, from, to, level } => {
            let (world, kind) = (load(&world)?, if level.is_some() { "level" } else { "all" });
            let order = Order::drag(
                Tool::Copy,
                level.unwrap_or(0),
                from.unwrap_or([0; 2]),
                to.unwrap_or([1023; 2]),
            );
            report.blueprint(&world.copy(&order.with_kind(kind))?.to_text(world.catalog()))?;
        }
        Command::Stamp { world, blueprint, from, to, level, mirror, turn, output } => {
            ensure!(!is_same(&blueprint, output.as_deref()), "-o would replace the blueprint");
            let (mut world, label) = load_labelled(&world)?;
            let read = parse(&blueprint, |text| Blueprint::from_text(text, world.catalog()))?;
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
        }
        Command::Import { file, output } => {
            ensure!(!is_same(&file, Some(&output)), "-o would replace the original");
            let name = file.file_stem().unwrap_or_default().to_string_lossy();
            let imported = File::open(&file)
                .map_err(anyhow::Error::from)
                .and_then(|source| Ok(import_prison_architect(source, &name)?));
            let (world, summary) =
                imported.with_context(|| format!("cannot import {}", file.display()))?;
            save(&world, &Label::default(), Some(&output))?;
            report.import(&world, &summary)?;
        }
        Command::Rooms { world } => report.rooms(&load(&world)?)?,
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
            let title = text.clone().unwrap_or_default();
            let turntable = |object: Object| match &text {
                Some(title) => Scene::default().with_titled(object, title, Zone::WHOLE),
                None => Scene::default().with(object.placed(Zone::WHOLE)),
            };
            let scene = match (&image, &world) {
                (Some(path), _) => {
                    let object = picture::read(path)
                        .with_context(|| format!("cannot show {}", path.display()))?;
                    turntable(object)
                }
                (_, Some(path)) => turntable(Object::of_world(&load(path)?)),
                _ => Scene::built_in(&title),
            };
            let file = image
                .or(world)
                .and_then(|path| Some(path.file_name()?.to_string_lossy().into_owned()));
            shows::play(
                &mut SceneShow::new(scene, title.to_string(), file.unwrap_or_default()),
                &frames,
                report,
            )?;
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
            let replay = parse(&file, Replay::run)?;
            save(&replay.world, &Label::default(), output.as_deref())?;
            report.replay(&replay)?;
        }
    }
    Ok(())
}

fn parse<T, E>(path: &Path, parse: impl FnOnce(&str) -> Result<T, E>) -> Result<T>
where
    E: std::error::Error + Send + Sync + 'static,
{
    let text = if path == "-" {
        read_text(io::stdin())
    } else {
        File::open(path).map_err(Into::into).and_then(read_text)
    };
    let text = text.with_context(|| format!("cannot read {}", path.display()))?;
    parse(&text).with_context(|| path.display().to_string())
}

/// However either is spelt.
fn is_same(input: &Path, output: Option<&Path>) -> bool {
    output.and_then(|output| Some(input.canonicalize().ok()? == output.canonicalize().ok()?))
        == Some(true)
}

fn load(path: &Path) -> Result<World> {
    Ok(load_labelled(path)?.0)
}

/// The label goes with the world, so that changing a save from the game keeps its name and picture.
fn load_labelled(path: &Path) -> Result<(World, Label)> {
    let load = || {
        let file = stockade_core::read_save(File::open(path)?)?;
        Ok::<_, LoadError>((World::from_bytes(&file)?, Label::from_bytes(&file)?))
    };
    load().with_context(|| format!("cannot open {}", path.display()))
}

fn save(world: &World, label: &Label, path: Option<&Path>) -> Result<()> {
    path.map_or(Ok(()), |path| write(path, &world.state().to_bytes(label)))
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    write_atomically(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
