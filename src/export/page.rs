//! HTML: one page that needs nothing else, with a section for each puzzle.

use std::{
    io::Write,
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use base64::{Engine, prelude::BASE64_STANDARD};
use minijinja::{Environment, context, value::Serde};
use rayon::iter::{ParallelBridge, ParallelIterator};
use serde::Serialize;
use sudoku_scope::search::Outcome;

use super::canvas::{Area, Canvas, Lettering};
use super::{Fault, Request, Subject, Watch, animation::MAX_FRAMES, heading::step_in_words};
use super::{board::Board, legend::Legend, player::Player, search::Search, tree::Chart};
use crate::scene::{Scene, Theme, ThemeName};
use crate::words::{counted, grouped};

/// With more puzzles than this, trees and animations are coarser, to keep the page small.
const MAX_DETAILED_PUZZLES: usize = 12;

/// One puzzle, for the template. The figures are markup; all else is escaped there.
#[derive(Serialize)]
struct Section {
    label: String,
    size: u8,
    givens: String,
    outcome: String,
    ending: String,
    steps: String,
    backtracks: String,
    /// The number of digits in the backtracks, with a fraction, for a bar on a log scale.
    magnitude: f32,
    counters: [(&'static str, String); 6],
    puzzle_figure: String,
    result_figure: String,
    heat_figure: String,
    tree_figure: String,
    player_figure: String,
    player_caption: String,
    /// JSON, with no `<` in it: it holds only numbers and our own words.
    player: String,
}

pub(super) fn write(request: &Request, watch: Watch, out: &mut dyn Write) -> Result<(), Fault> {
    let sections = draw_sections(request, watch)?;
    let theme = request.theme.theme();
    let colours = [
        ("background", theme.background),
        ("panel", theme.panel),
        ("raised", theme.raised),
        ("border", theme.border),
        ("text", theme.text),
        ("muted", theme.muted),
        ("placed", theme.placed),
        ("backtracked", theme.backtracked),
        ("solved", theme.solved),
        ("flame", theme.flame[1]),
    ];
    let fonts = [(400, notosans::REGULAR_TTF), (700, notosans::BOLD_TTF)];
    let description = request.description.as_deref().unwrap_or_default().trim();
    let values = context! {
        title => request.title.as_deref().unwrap_or("Sudoku, solved by backtracking"),
        description => description,
        strategy => request.strategy.name(),
        rule => request.strategy.description(),
        version => env!("CARGO_PKG_VERSION"),
        scheme => if request.theme == ThemeName::Dark { "dark" } else { "light" },
        colours => Serde(colours.map(|(name, colour)| (name, colour.to_string()))),
        fonts => Serde(fonts.map(|(weight, file)| (weight, BASE64_STANDARD.encode(file)))),
        style => include_str!("../../assets/page.css"),
        script => include_str!("../../assets/page.js"),
        greatest_magnitude => sections.iter().map(|it| it.magnitude).fold(1.0, f32::max),
        sections => Serde(&sections),
    };
    // The name's extension turns on escaping.
    let page = Environment::new()
        .render_named_str("page.html", include_str!("../../assets/page.html"), values)
        .map_err(Fault::encoding)?;
    Ok(out.write_all(page.as_bytes())?)
}

/// Works on all cores. The first failure stops the others, and is the one reported.
fn draw_sections(request: &Request, watch: Watch) -> Result<Vec<Section>, Fault> {
    let (total, done, failure) = (request.subjects.len(), AtomicUsize::new(0), OnceLock::new());
    let progress = |activity: &str, share_done| match (total, done.load(Relaxed)) {
        (1, _) => (watch.progress)(activity, share_done),
        (_, done) => (watch.progress)(
            &format!("{done} of {total} puzzles"),
            Some(done as f32 / total as f32),
        ),
    };
    let cancelled = || failure.get().is_some() || (watch.cancelled)();
    let watch = Watch { progress: &progress, cancelled: &cancelled };
    let draw = |(position, subject)| {
        let section = draw_section(request, subject, watch).map_err(|fault| failure.set(fault));
        done.fetch_add(1, Relaxed);
        Some((position, section.ok()?))
    };
    let mut sections: Vec<(usize, Section)> =
        request.subjects.iter().enumerate().par_bridge().map(draw).while_some().collect();
    sections.sort_by_key(|(position, _)| *position);
    match failure.into_inner() {
        Some(fault) => Err(fault),
        None => Ok(sections.into_iter().map(|(_, section)| section).collect()),
    }
}

fn draw_section(request: &Request, subject: &Subject, watch: Watch) -> Result<Section, Fault> {
    let theme = request.theme.theme();
    let detailed = request.subjects.len() <= MAX_DETAILED_PUZZLES;
    let (max_columns, max_frames) = if detailed { (640, MAX_FRAMES) } else { (240, 50) };
    let mut search = Search::run(request, subject, watch)?;
    let last = search.last_moment();
    let (start, end) = (Scene::of_puzzle(last.puzzle(), search.symbols), search.scene_of(&last));
    let figures = BoardFigures::new(&start, theme);

    let mut player_canvas = figures.blank_canvas(true);
    let player = Player::paint(&mut player_canvas, &figures.board, &mut search, max_frames, theme);
    figures.legend().paint_roles(&mut player_canvas, &start);
    let mut heat_canvas = figures.blank_canvas(true);
    figures.board.paint(&mut heat_canvas, &end, theme, true);
    figures.legend().paint_heat(&mut heat_canvas, &end);

    let counters = last.counters();
    let result = if last.outcome() == Outcome::Solved { "The solution" } else { "The last board" };
    Ok(Section {
        label: subject.label.clone(),
        size: start.shape.size(),
        givens: counted(last.puzzle().filled().count() as u64, "given"),
        outcome: last.outcome().to_string(),
        ending: step_in_words(&last, None),
        steps: grouped(counters.steps),
        backtracks: grouped(counters.backtracks),
        magnitude: (counters.backtracks as f32 + 1.0).log10(),
        counters: [
            ("Backtracks", counters.backtracks),
            ("Placements", counters.placements),
            ("Steps", counters.steps),
            ("Dead ends", counters.dead_ends),
            ("Digits tested", counters.digits_tested),
            ("Max depth", counters.max_depth),
        ]
        .map(|(name, count)| (name, grouped(count))),
        puzzle_figure: figures.plain(&start).to_element(&in_words("The puzzle", &start)),
        result_figure: figures.plain(&end).to_element(&in_words(result, &end)),
        heat_figure: heat_canvas.to_element("How often each cell was backtracked"),
        tree_figure: draw_tree(&mut search, max_columns, theme)?.to_element("The search tree"),
        player_figure: player_canvas.to_element("The search, step by step"),
        player_caption: player.frames[player.still].caption.clone(),
        player: serde_json::to_string(&player).map_err(Fault::encoding)?,
    })
}

fn draw_tree(search: &mut Search, max_columns: u64, theme: &Theme) -> Result<Canvas, Fault> {
    let tree = search.tree(max_columns)?;
    let room = Area::new([12.0, 14.0], [866.0, 660.0]);
    let chart = Chart::fit(&tree, search.symbols, room, 13.0, theme);
    let mut canvas = Canvas::new([896, chart.bottom() as u32 + 6], Lettering::Text);
    chart.paint(&mut canvas);
    Ok(canvas)
}

/// A board row by row, for a screen reader.
fn in_words(name: &str, scene: &Scene) -> String {
    let rows = scene.cells.chunks(usize::from(scene.shape.size())).map(|row| {
        let symbols = row.iter().map(|cell| cell.digit.map_or(".", |it| scene.symbols.of(it)));
        symbols.collect::<Vec<_>>().join(" ")
    });
    format!("{name}: {}", rows.collect::<Vec<_>>().join("; "))
}

/// The layout that a section's four boards share.
struct BoardFigures<'a> {
    board: Board,
    theme: &'a Theme,
}

impl<'a> BoardFigures<'a> {
    const SIDE: f32 = 600.0;
    /// Room for the numbers at the edge.
    const MARGIN: f32 = 30.0;
    const LEGEND_HEIGHT: f32 = 52.0;

    fn new(scene: &Scene, theme: &'a Theme) -> Self {
        let square = Area::new([Self::MARGIN; 2], [Self::SIDE - Self::MARGIN; 2]);
        Self { board: Board::fit(scene, square), theme }
    }

    fn blank_canvas(&self, with_legend: bool) -> Canvas {
        let height = Self::SIDE + if with_legend { Self::LEGEND_HEIGHT } else { 0.0 };
        Canvas::new([Self::SIDE as u32, height as u32], Lettering::Text)
    }

    fn plain(&self, scene: &Scene) -> Canvas {
        let mut canvas = self.blank_canvas(false);
        self.board.paint(&mut canvas, scene, self.theme, false);
        canvas
    }

    fn legend(&self) -> Legend<'a> {
        let centre = [self.board.area.centre()[0], Self::SIDE + 0.55 * Self::LEGEND_HEIGHT];
        Legend { centre, size: 18.0, theme: self.theme }
    }
}
