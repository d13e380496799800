//! Results as text for people, or as JSON for scripts.

use serde_json::{Value, json};
use std::io::{Result, Write};
use stockade::terminal::Painter;
use stockade_core::{Alert, Census, Layer, Mark, Plan, Replay, Summary, VillageStats, World};
use stockade_view::Styles;
use stockade_view::ascii::{Canvas, MapView, symbol};

pub struct Report<W> {
    pub json: bool,
    pub painter: Painter,
    pub out: W,
}

impl<W: Write> Report<W> {
    pub fn new_world(&mut self, world: &World) -> Result<()> {
        if !self.json {
            let size = world.grid().size();
            let (width, height, levels) = (size.width(), size.height(), size.levels());
            writeln!(
                self.out,
                "{width}x{height} tiles, {levels} level(s), seed {:?}",
                world.state().seed
            )?;
        }
        self.state(world)
    }

    pub fn state(&mut self, world: &World) -> Result<()> {
        if self.json {
            return writeln!(self.out, "{}", state_json(world));
        }
        writeln!(self.out, "tick {}, hash {}", world.tick(), world.hash())?;
        let Census {
            villagers,
            houses,
            trees,
            inmates,
            guards,
            stranded,
            escaped,
            meals_served,
            ..
        } = world.census();
        if world.grid().heights().is_some() {
            let VillageStats { food, wood, .. } = world.villages().stats();
            writeln!(
                self.out,
                "{villagers} villager(s), {houses} building(s), {trees} tree(s), {food} food, {wood} wood"
            )?;
        }
        if (inmates, guards, stranded, escaped, meals_served) != (0, 0, 0, 0, 0) {
            let people = format!("{inmates} inmate(s), {guards} guard(s), {stranded} stranded");
            writeln!(
                self.out,
                "{}: {people}, {escaped} escaped, {meals_served} meal(s) served",
                world.clock()
            )?;
        }
        Ok(())
    }

    pub fn status(&mut self, world: &World) -> Result<()> {
        let (alerts, reports) = (world.alerts(), world.prison().reports());
        let balance = world.balance();
        if self.json {
            let alert = |Alert { concern, text, cell, .. }: &Alert| json!({"concern": <&str>::from(concern), "text": text, "cell": cell});
            let graded =
                |report: &stockade_core::Report| json!({"grade": report.grade(), "counts": report});
            let mut status = state_json(world);
            status["larder"] = json!(world.larder());
            status["balance"] = json!(balance);
            crate::career::add_to_status(world, &mut status);
            status["jobs"] =
                world.jobs().iter().flat_map(|jobs| jobs.iter()).map(job_json).collect();
            status["alerts"] = alerts.iter().map(alert).collect();
            status["reports"] = reports.iter().map(graded).collect();
            return writeln!(self.out, "{status}");
        }
        self.state(world)?;
        if let Some(career) = world.career() {
            self.career(world, career)?;
        } else if balance != 0 {
            writeln!(self.out, "Balance: {balance}")?;
        }
        if let Some(jobs) = world.jobs() {
            writeln!(self.out, "Jobs left: {}", jobs.count())?;
        }
        for Alert { text, cell, .. } in alerts {
            let place =
                cell.map(|cell| format!(", at ({}, {}) on level {}", cell.x, cell.y, cell.level));
            writeln!(self.out, "! {text}{}", place.unwrap_or_default())?;
        }
        let Some(report) = reports.last() else { return Ok(()) };
        writeln!(self.out, "Day {}: grade {}", report.day, report.grade().unwrap_or('-'))?;
        for Mark { subject, points, remark } in report.marks(world.catalog()) {
            writeln!(self.out, "  {subject:<9}{points:>4}  {remark}")?;
        }
        writeln!(self.out, "  {}", report.events())
    }

    pub fn replay(&mut self, Replay { world, orders, checks }: &Replay) -> Result<()> {
        if !self.json {
            writeln!(
                self.out,
                "{orders} order(s) replayed; the state matched at all {checks} check(s)"
            )?;
        }
        self.state(world)
    }

    /// Tells people of an order that did less than it was asked.
    pub fn applied(&mut self, plan: &Plan) -> Result<()> {
        let is_done = plan.changes_anything() || plan.tool().changes_no_tile();
        match self.json || (is_done && plan.counts().refused() == 0 && !plan.falls_short()) {
            true => Ok(()),
            false => self.plan(plan),
        }
    }

    pub fn plan(&mut self, plan: &Plan) -> Result<()> {
        if !self.json {
            let bounds = plan.bounds();
            let place = if bounds.is_empty() {
                String::new()
            } else {
                format!(" at ({}, {})", bounds.x, bounds.y)
            };
            writeln!(self.out, "{}{place}: {}", plan.tool().name(), plan.headline())?;
            let mut notes = plan.bill().into_iter().chain(plan.reasons()).chain(plan.advice());
            return notes.try_for_each(|note| writeln!(self.out, "  {note}"));
        }
        // Streamed, since an order may cover 16 million tiles.
        write!(self.out, r#"{{"tiles":["#)?;
        for (index, (cell, verdict)) in plan.tiles().enumerate() {
            let comma = if index == 0 { "" } else { "," };
            let (x, y, level, name) = (cell.x, cell.y, cell.level, verdict.name());
            write!(
                self.out,
                r#"{comma}{{"x":{x},"y":{y},"level":{level},"verdict":"{name}","reason":"#
            )?;
            match verdict.reason() {
                Some(reason) => write!(self.out, r#""{}"}}"#, reason.name())?,
                None => write!(self.out, "null}}")?,
            }
        }
        let reasons = plan.counts().reasons.into_iter().map(|reason| reason.0.name());
        writeln!(
            self.out,
            r#"],"cost":{},"reasons":{}}}"#,
            plan.cost(),
            json!(Vec::from_iter(reasons))
        )
    }

    pub fn upgrade(&mut self, world: &World, added: &[String]) -> Result<()> {
        if self.json {
            let mut result = state_json(world);
            result["added"] = json!(added);
            return writeln!(self.out, "{result}");
        }
        match added {
            [] => writeln!(self.out, "It has every kind already."),
            _ => writeln!(self.out, "Added {}.", added.join(", ")),
        }
    }

    /// Scripts are not told.
    pub fn note(&mut self, text: &str) -> Result<()> {
        if self.json { Ok(()) } else { writeln!(self.out, "{text}") }
    }

    pub fn blueprint(&mut self, text: &str) -> Result<()> {
        if self.json {
            writeln!(self.out, "{}", json!({"blueprint": text}))
        } else {
            write!(self.out, "{text}")
        }
    }

    pub fn import(&mut self, world: &World, summary: &Summary) -> Result<()> {
        if self.json {
            let mut result = state_json(world);
            result["summary"] = json!(Vec::from_iter(summary.tallies()));
            result["warnings"] = json!(summary.warnings);
            return writeln!(self.out, "{result}");
        }
        self.new_world(world)?;
        writeln!(self.out, "\n{summary}")
    }

    pub fn frame(&mut self, canvas: &Canvas) -> Result<()> {
        match self.json {
            true => writeln!(
                self.out,
                "{}",
                json!({"rows": Vec::from_iter(canvas.to_string().lines())})
            ),
            false => self.out.write_all(self.painter.lines(canvas).as_bytes()),
        }
    }

    pub fn level(&mut self, world: &World, level: i32) -> Result<()> {
        let styles = Styles::new(world.state().catalog.clone());
        let area = world.grid().size().rect();
        let mut canvas = Canvas::default();
        MapView::whole(world, &styles, level).compose(&mut canvas);
        if self.json {
            let text = canvas.to_string();
            return writeln!(
                self.out,
                "{}",
                json!({"level": level, "rows": text.lines().collect::<Vec<_>>()})
            );
        }
        self.out.write_all(self.painter.lines(&canvas).as_bytes())?;

        let mut legend = Vec::new();
        for layer in [Layer::Door, Layer::Paint, Layer::Furniture] {
            for (kind, look) in (0..).zip(layer.kinds(world.catalog())) {
                if area
                    .chunks(level)
                    .any(|pos| !world.grid().chunk(pos).of_kind(layer, kind).is_empty())
                {
                    legend.push(format!("{} {}", symbol(world.catalog(), layer, kind), look.label));
                }
            }
        }
        if legend.is_empty() { Ok(()) } else { writeln!(self.out, "\n{}", legend.join("   ")) }
    }
}

fn state_json(world: &World) -> Value {
    json!({"tick": world.tick(), "hash": world.hash().to_string(), "census": world.census()})
}

fn job_json(job: stockade_core::Job) -> serde_json::Value {
    let (what, waiting) = (<&str>::from(job.work), job.waiting.map(<&str>::from));
    let stockade_core::Cell { x, y, level } = job.cell;
    json!({"x": x, "y": y, "level": level, "what": what, "waiting": waiting, "stuck": job.is_stuck})
}
