//! The search tree as a flame chart, with its axes and its legend.

use std::{collections::BTreeMap, fmt::Write};

use sudoku_scope::grid::Symbols;

use super::canvas::{Anchor, Area, Canvas, Pen};
use super::legend::Legend;
use crate::scene::{Bar, Fate, Rgb, Theme, Tree};
use crate::words::grouped;

/// The haze is rounded to this many strengths, so that neighbouring columns merge.
const HAZE_SHADES: f32 = 8.0;
/// Thinner rows have no room for a line between their bars.
const MIN_RULED_ROW_PIXELS: f32 = 5.0;
const MIN_LABELLED_ROW_PIXELS: f32 = 10.0;

/// A tree's place on a canvas.
pub(super) struct Chart<'a> {
    tree: &'a Tree,
    symbols: Symbols,
    theme: &'a Theme,
    /// The bars alone, without the axes.
    pub plot: Area,
    /// The levels that the steps shown reach.
    levels: usize,
    row_height: f32,
    font_size: f32,
    hairline: f32,
}

impl<'a> Chart<'a> {
    /// `room` holds the depth axis and the plot, which is as tall as whole rows allow. The step
    /// axis and the legend go below.
    pub fn fit(
        tree: &'a Tree,
        symbols: Symbols,
        room: Area,
        font_size: f32,
        theme: &'a Theme,
    ) -> Self {
        let hazy = tree.columns.iter().filter_map(|it| it.haze.iter().rposition(|&it| it > 0.0));
        let levels = tree.bars.iter().map(|bar| bar.level).chain(hazy).max().unwrap_or(0) + 1;
        let row_height = (room.height / levels as f32).min(2.4 * font_size).floor().max(1.0);
        let left = (room.x + 3.2 * font_size).round();
        let size = [room.right().round() - left, row_height * levels as f32];
        let plot = Area::new([left, room.y.round()], size);
        let hairline = (font_size / 15.0).round().max(1.0);
        Self { tree, symbols, theme, plot, levels, row_height, font_size, hairline }
    }

    /// Where the legend ends.
    pub fn bottom(&self) -> f32 {
        self.plot.bottom() + 5.2 * self.font_size
    }

    pub fn paint(&self, canvas: &mut Canvas) {
        self.paint_depth_axis(canvas);
        self.paint_haze(canvas);
        let bars = self.tree.bars.iter();
        canvas.fill_all(bars.map(|bar| (self.area_of(bar), self.tree.bar_colour(bar, self.theme))));
        if self.row_height >= MIN_LABELLED_ROW_PIXELS.max(0.62 * self.font_size) {
            self.paint_labels(canvas);
        }
        self.paint_step_axis(canvas);
        self.paint_legend(canvas);
    }

    fn x_of(&self, step: u64) -> f32 {
        let span = self.tree.columns.len().max(1) as f64 * self.tree.steps_per_column as f64;
        let share = step.saturating_sub(self.tree.steps.start) as f64 / span;
        (self.plot.x + share as f32 * self.plot.width).round()
    }

    fn y_of(&self, level: usize) -> f32 {
        self.plot.y + level as f32 * self.row_height
    }

    fn area_of(&self, bar: &Bar) -> Area {
        // The last column may be cut short, but what stands in it fills it.
        let right = if bar.steps.end < self.tree.steps.end {
            self.x_of(bar.steps.end)
        } else {
            self.plot.right()
        };
        let left = self.x_of(bar.steps.start);
        // The last moves of a solution last a few steps, and would vanish at their true width.
        let left =
            left.min(right - self.hairline * if bar.fate == Fate::Undone { 1.0 } else { 2.0 });
        let has_gap = bar.fate == Fate::Undone && right - left >= 4.0 * self.hairline;
        let width = right - left - if has_gap { self.hairline } else { 0.0 };
        let rule = if self.row_height >= MIN_RULED_ROW_PIXELS { self.hairline } else { 0.0 };
        Area::new([left, self.y_of(bar.level)], [width, self.row_height - rule])
    }

    /// Draws in columns and levels, with a dashed line for each shade of each level: a tenth of
    /// the bytes that rectangles take.
    fn paint_haze(&self, canvas: &mut Canvas) {
        let mut columns = self.tree.columns.clone();
        for share in columns.iter_mut().flat_map(|column| &mut column.haze) {
            *share = in_shades(*share);
        }
        let Area { x, y, width, .. } = self.plot;
        let (across, down) = (width / columns.len().max(1) as f32, self.row_height);
        let attributes = format_args!(
            r#"transform="matrix({across} 0 0 {down} {x} {y})" fill="none" shape-rendering="crispEdges""#
        );
        canvas.group(attributes, |canvas| {
            for level in 0..self.levels {
                let colour_of = |column| self.tree.haze_colour(column, level, self.theme);
                let colours: Vec<Option<Rgb>> = columns.iter().map(colour_of).collect();
                for (colour, dashes) in dashes_by_colour(&colours) {
                    canvas.markup(format_args!(
                        r#"<path stroke="{colour}" d="M0 {level}.5{dashes}"/>"#
                    ));
                }
            }
        });
    }

    fn paint_labels(&self, canvas: &mut Canvas) {
        let size = (0.78 * (self.row_height - self.hairline)).min(self.font_size);
        canvas.write_all(self.tree.bars.iter().filter_map(|bar| {
            let (area, label) = (self.area_of(bar), self.symbols.of_move(bar.subject));
            let pen = Pen::new(size, self.tree.bar_colour(bar, self.theme).ink());
            let position = [area.x + 0.4 * size, area.centre()[1]];
            (pen.width_of(&label) + 0.8 * size <= area.width).then_some((label, position, pen))
        }));
    }

    fn paint_depth_axis(&self, canvas: &mut Canvas) {
        let pen = Pen::new(self.font_size, self.theme.muted).anchored(Anchor::End);
        let least = (2.4 * self.font_size / self.row_height).ceil() as u64;
        let interval = round_interval(least) as usize;
        let first = (interval > 2).then_some(1);
        let depths = first.into_iter().chain((interval..=self.levels).step_by(interval));
        let middle = |depth: usize| self.y_of(depth - 1) + (self.row_height - self.hairline) / 2.0;
        let x = self.plot.x - 0.6 * self.font_size;
        canvas.write_all(depths.map(|depth| (depth.to_string(), [x, middle(depth)], pen)));

        let widest = pen.width_of(&self.levels.max(10).to_string());
        let (x, y) = (x - widest - self.font_size, self.plot.centre()[1]);
        canvas.group(format_args!(r#"transform="rotate(-90 {x:.0} {y:.0})""#), |canvas| {
            canvas.write("depth", [x, y], pen.anchored(Anchor::Middle));
        });
    }

    fn paint_step_axis(&self, canvas: &mut Canvas) {
        let (steps, size) = (&self.tree.steps, self.font_size);
        let pen = Pen::new(size, self.theme.muted).anchored(Anchor::Middle);
        let y = (self.plot.bottom() + 0.3 * size).round();
        canvas.fill(Area { y, height: self.hairline, ..self.plot }, self.theme.muted);

        let most_ticks =
            (self.plot.width / (pen.width_of(&grouped(steps.end)) + 3.0 * size)) as u64;
        let interval = round_interval((steps.end - steps.start).div_ceil(most_ticks.clamp(1, 16)));
        let first = steps.start.next_multiple_of(interval);
        let ticks = std::iter::successors(Some(first), |step| step.checked_add(interval));
        for step in ticks.take_while(|step| steps.contains(step)) {
            let (x, label) = (self.x_of(step), grouped(step));
            canvas.fill(Area::new([x, y], [self.hairline, (0.4 * size).round()]), self.theme.muted);
            if x + pen.width_of(&label) / 2.0 < canvas.size[0] as f32 {
                canvas.write(&label, [x, y + 1.3 * size], pen);
            }
        }
        let name = [self.plot.x - 1.3 * size, y + 1.3 * size];
        if self.x_of(first) - pen.width_of(&grouped(first)) / 2.0 > name[0] + 0.5 * size {
            canvas.write("step", name, pen.anchored(Anchor::End));
        } else {
            canvas.write("step", [self.plot.x, y + 2.7 * size], pen);
        }
    }

    fn paint_legend(&self, canvas: &mut Canvas) {
        let theme = self.theme;
        let has = |fate| self.tree.bars.iter().any(|bar| bar.fate == fate);
        let hazy = self.tree.columns.iter().flat_map(|column| &column.haze).any(|&it| it > 0.0);
        let faint = theme.flame.map(|colour| theme.background.mix(colour, 0.5));
        let entries = [
            (has(Fate::Survives), ("in the solution", [theme.survivor; 3])),
            (has(Fate::Undecided), ("still standing", [theme.undecided; 3])),
            (has(Fate::Undone), ("undone, shallow to deep", theme.flame)),
            (hazy, ("many short moves", faint)),
        ];
        let entries: Vec<_> =
            entries.into_iter().filter_map(|(shown, entry)| shown.then_some(entry)).collect();
        let centre = [self.plot.centre()[0], self.bottom() - self.font_size];
        Legend { centre, size: self.font_size, theme }.paint_bars(canvas, &entries);
    }
}

/// Rounds up, so that no visit to a level is lost.
fn in_shades(share: f32) -> f32 {
    ((share.sqrt() * HAZE_SHADES).ceil() / HAZE_SHADES).powi(2)
}

/// For each colour in a row, relative path data that strokes just its runs.
fn dashes_by_colour(colours: &[Option<Rgb>]) -> impl Iterator<Item = (Rgb, String)> + use<> {
    let mut paths = BTreeMap::<_, (usize, String)>::new();
    let mut start = 0;
    for run in colours.chunk_by(|a, b| a == b) {
        if let Some(Rgb(colour)) = run[0] {
            let (pen_at, path) = paths.entry(colour).or_default();
            let _ = write!(path, "m{} 0h{}", start - *pen_at, run.len());
            *pen_at = start + run.len();
        }
        start += run.len();
    }
    paths.into_iter().map(|(colour, (_, path))| (Rgb(colour), path))
}

/// The first of 1, 2, 5, 10, 20 and so on that is at least `least`.
fn round_interval(least: u64) -> u64 {
    let power = 10_u64.pow(least.max(1).ilog10());
    let mut intervals = [1, 2, 5, 10].into_iter().map(|factor| power.saturating_mul(factor));
    intervals.find(|&interval| interval >= least).unwrap_or(least)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_fall_on_round_numbers() {
        assert_eq!(
            [0, 1, 3, 10, 11, 2424, 5001].map(round_interval),
            [1, 1, 5, 10, 20, 5000, 10_000]
        );
    }

    #[test]
    fn dashes_cover_each_run_and_skip_the_rest() {
        let (red, blue) = (Rgb([255, 0, 0]), Rgb([0, 0, 255]));
        let row = [None, Some(red), Some(red), Some(blue), None, Some(red)];
        let dashes: Vec<_> = dashes_by_colour(&row).collect();
        assert_eq!(dashes, [(blue, "m3 0h1".into()), (red, "m1 0h2m2 0h1".into())]);
    }

    #[test]
    fn the_briefest_visit_keeps_a_shade() {
        let shaded = [1.0, 1e-9, 0.0].map(in_shades);
        assert!(shaded[0] == 1.0 && shaded[1] > 0.0 && shaded[2] == 0.0);
    }
}
