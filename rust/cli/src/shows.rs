//! `scene` and `watch`: what each shows, and the loop that plays either.

use crate::arguments::Frames;
use crate::{files::load, picture, report::Report};
use anyhow::Context;
use crossterm::event::KeyCode;
use std::io::{Error, IsTerminal, Result, Write, stdout};
use std::path::PathBuf;
use std::time::{Duration, Instant};
use stockade::terminal::{Input, Screen};
use stockade_core::{Pace, SPEEDS, World};
use stockade_view::ascii::{Canvas, WorldScreen};
use stockade_view::scene::{Bars, Layer, Moment, Object, Scene, Title, Zone};

const FRAME: Duration = Duration::from_millis(50);
const PRINTED_SIZE: [i32; 2] = [80, 24];
/// A key pans by this many columns, or half as many rows.
const PAN: i32 = 4;

pub trait Show {
    /// Moves on by some time. Ticks that would take it past the deadline may be dropped.
    fn advance(&mut self, elapsed: Duration, deadline: Option<Instant>);
    fn press(&mut self, key: KeyCode);
    fn compose(&mut self, canvas: &mut Canvas, size: [i32; 2]);
}

/// Without a terminal there is nobody to quit, so one frame is printed unless more are asked for.
pub fn play(show: &mut dyn Show, frames: &Frames, report: &mut Report<impl Write>) -> Result<()> {
    let mut canvas = Canvas::default();
    let is_capable =
        stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb");
    if frames.frames.is_some() || frames.size.is_some() || report.json || !is_capable {
        for _ in 0..frames.frames.unwrap_or(1) {
            show.compose(&mut canvas, frames.size.unwrap_or(PRINTED_SIZE));
            report.frame(&canvas)?;
            show.advance(FRAME, None);
        }
        return Ok(());
    }
    let mut screen =
        Screen::open().map_err(|why| Error::other(format!("cannot use the terminal: {why}")))?;
    let mut last = Instant::now();
    loop {
        let began = Instant::now();
        show.advance(began - std::mem::replace(&mut last, began), Some(began + FRAME));
        show.compose(&mut canvas, screen.size()?);
        screen.show(&canvas)?;
        while let Some(input) = screen.input_until(began + FRAME)? {
            match input {
                Input::Key(key) => show.press(key),
                Input::Quit => return Ok(()),
            }
        }
    }
}

pub struct SceneShow {
    scene: Scene,
    seconds: f64,
    is_paused: bool,
}

impl SceneShow {
    /// A picture or a world on the turntable, or else the built-in scene.
    pub fn of(
        image: Option<PathBuf>,
        world: Option<PathBuf>,
        text: Option<Title>,
    ) -> anyhow::Result<SceneShow> {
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
        let file =
            image.or(world).and_then(|path| Some(path.file_name()?.to_string_lossy().into_owned()));
        Ok(SceneShow::new(scene, title.to_string(), file.unwrap_or_default()))
    }

    fn new(scene: Scene, title: String, subject: String) -> SceneShow {
        let bars = Bars {
            title: [title, subject],
            status: ["q quit   space pause".into(), String::new()],
        };
        SceneShow { scene: scene.with(bars), seconds: 0.0, is_paused: false }
    }
}

impl Show for SceneShow {
    fn advance(&mut self, elapsed: Duration, _: Option<Instant>) {
        self.seconds += if self.is_paused { 0.0 } else { elapsed.as_secs_f64() };
    }

    fn press(&mut self, key: KeyCode) {
        self.is_paused ^= key == KeyCode::Char(' ');
    }

    fn compose(&mut self, canvas: &mut Canvas, size: [i32; 2]) {
        self.scene.compose(canvas, size, self.seconds);
    }
}

pub struct Watch {
    world: World,
    screen: WorldScreen,
    pace: Pace,
}

impl Watch {
    pub fn new(world: World) -> Watch {
        Watch { screen: WorldScreen::new(&world), world, pace: Pace::default() }
    }
}

impl Show for Watch {
    fn advance(&mut self, elapsed: Duration, deadline: Option<Instant>) {
        for _ in 0..self.pace.ticks_for(elapsed) {
            self.world.step(1);
            if deadline.is_some_and(|deadline| Instant::now() > deadline) {
                break;
            }
        }
    }

    fn press(&mut self, key: KeyCode) {
        use KeyCode::*;
        let (focus, pace) = (&mut self.screen.focus, &mut self.pace);
        match key.as_char().map_or(key, |letter| Char(letter.to_ascii_lowercase())) {
            Left | Char('a') => focus.x -= PAN,
            Right | Char('d') => focus.x += PAN,
            Up | Char('w') => focus.y -= PAN / 2,
            Down | Char('s') => focus.y += PAN / 2,
            PageUp | Char('x' | '<') => focus.level += 1,
            PageDown | Char('z' | '>') => focus.level -= 1,
            Char(',' | '-') => pace.speed = (pace.speed / 2).max(SPEEDS[0]),
            Char('.' | '+' | '=') => pace.speed = (pace.speed * 2).min(SPEEDS[SPEEDS.len() - 1]),
            Char(' ') => pace.paused = !pace.paused,
            _ => {}
        }
    }

    fn compose(&mut self, canvas: &mut Canvas, size: [i32; 2]) {
        self.screen.compose(&self.world, canvas, size);
        let (world, focus) = (&self.world, self.screen.focus);
        let speed =
            if self.pace.paused { "paused".into() } else { format!("{}x", self.pace.speed) };
        let counts = [
            (world.room_users(), "in the prison"),
            (world.villages().stats().people as usize, "villagers"),
        ];
        let counts =
            counts.iter().filter(|count| count.0 > 0).map(|(count, who)| format!("{count} {who}"));
        let keys = "q quit   arrows pan   x z level   , . speed   space pause";
        Bars {
            title: [
                format!("{}   {speed}   level {}", world.clock(), focus.level),
                Vec::from_iter(counts).join("   "),
            ],
            status: [keys.into(), format!("({}, {})", focus.x, focus.y)],
        }
        .draw(canvas, Moment::at(0.0));
    }
}
