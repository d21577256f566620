//! The line under a figure that says what its colours mean.

use sudoku_scope::grid::Digit;

use super::board::{Tile, TileStyle};
use super::canvas::{Anchor, Area, Canvas, Pen};
use crate::scene::{CellView, Rgb, Role, Scene, Theme};
use crate::words::grouped;

/// Enough flat bands to pass for a gradient.
const RAMP_BANDS: u8 = 64;

/// A legend's place: the middle of its line, and its font size.
#[derive(Clone, Copy)]
pub(super) struct Legend<'a> {
    pub centre: [f32; 2],
    pub size: f32,
    pub theme: &'a Theme,
}

impl Legend<'_> {
    /// A small cell for each role.
    pub fn paint_roles(self, canvas: &mut Canvas, scene: &Scene) {
        let entries = [
            ("given", Role::Given, false),
            ("placed", Role::Placed, false),
            ("current", Role::Empty, true),
            ("backtracked", Role::Backtracked, false),
        ];
        // A solved board has neither a current nor a backtracked cell.
        let entries = &entries[..if scene.solved { 2 } else { entries.len() }];
        let names: Vec<&str> = entries.iter().map(|(name, ..)| *name).collect();
        let side = (1.5 * self.size).round();
        let style = TileStyle { font_size: 0.68 * side, stroke: (side / 14.0).round().max(1.0) };
        let swatches = self.paint_names(canvas, &names, [side; 2]);
        for (area, &(_, role, current)) in swatches.into_iter().zip(entries) {
            let digit = Digit::new(3).filter(|_| role != Role::Empty);
            let view = CellView { digit, role, current, backtracks: 0 };
            let symbol = digit.map_or("", |digit| scene.symbols.of(digit));
            let look = scene.look(&view, self.theme, false);
            style.paint(canvas, &[(area, Tile { look, symbol })]);
            if !current {
                canvas.outline(area, (style.stroke / 2.0).ceil(), self.theme.cell_line);
            }
        }
    }

    /// A bar for each name, in a gradient of three stops.
    pub fn paint_bars(self, canvas: &mut Canvas, entries: &[(&str, [Rgb; 3])]) {
        let names: Vec<&str> = entries.iter().map(|(name, _)| *name).collect();
        let swatch = [2.6, 0.9].map(|share| (share * self.size).round());
        for (area, (_, stops)) in self.paint_names(canvas, &names, swatch).into_iter().zip(entries)
        {
            paint_ramp(canvas, area, |share| Rgb::along(*stops, share));
        }
    }

    /// The heat map's scale, from one backtrack to the most of any cell.
    pub fn paint_heat(self, canvas: &mut Canvas, scene: &Scene) {
        let ([x, y], pen) = (self.centre, Pen::new(self.size, self.theme.muted));
        if scene.hottest == 0 {
            return canvas.write("no backtracks", self.centre, pen.anchored(Anchor::Middle));
        }
        let name = "backtracks per cell";
        let (name_width, ramp_width) = (pen.width_of(name) + self.size, 21.0 * self.size);
        let left = x - (name_width + ramp_width) / 2.0;
        let ramp = Area::new(
            [left + name_width, y - 0.9 * self.size].map(f32::round),
            [ramp_width, 0.8 * self.size].map(f32::round),
        );
        canvas.write(name, [left, ramp.centre()[1]], pen);
        paint_ramp(canvas, ramp, |share| Rgb::along(self.theme.heat, share));

        let top = scene.hottest.max(2);
        let pen = Pen { size: 0.85 * self.size, anchor: Anchor::Middle, ..pen };
        let x_of = |count: u64| ramp.x + ramp.width * (count as f32).ln() / (top as f32).ln();
        let half_width = |count| pen.width_of(&grouped(count)) / 2.0;
        let fit = |left, right| {
            x_of(right) - x_of(left) >= half_width(left) + half_width(right) + 0.8 * pen.size
        };
        let ticks_every = |factor: u64| -> Vec<u64> {
            let powers = std::iter::successors(Some(1_u64), |power| power.checked_mul(factor));
            powers.take_while(|&power| power < top && fit(power, top)).chain([top]).collect()
        };
        let mut spacings = [10, 100, 1000, 1_000_000].into_iter().map(ticks_every);
        let ticks = spacings.find(|ticks| ticks.is_sorted_by(|&left, &right| fit(left, right)));
        for count in ticks.unwrap_or_else(|| vec![1, top]) {
            let x = x_of(count).min(canvas.size[0] as f32 - half_width(count) - 1.0);
            canvas.write(&grouped(count), [x, ramp.bottom() + pen.size], pen);
        }
    }

    /// Writes the names in a row, and returns the room left before each for its swatch.
    fn paint_names(self, canvas: &mut Canvas, names: &[&str], swatch: [f32; 2]) -> Vec<Area> {
        let pen = Pen::new(self.size, self.theme.muted);
        let (indent, gap) = (swatch[0] + 0.55 * self.size, 1.7 * self.size);
        let width_of = |name: &str| indent + pen.width_of(name) + gap;
        let total = names.iter().map(|name| width_of(name)).sum::<f32>() - gap;
        let [mut x, y] = [self.centre[0] - total / 2.0, self.centre[1]];
        let mut swatches = Vec::new();
        for name in names {
            swatches.push(Area::new([x, y - swatch[1] / 2.0].map(f32::round), swatch));
            canvas.write(name, [x + indent, y], pen);
            x += width_of(name);
        }
        swatches
    }
}

/// Each band reaches to the right end, so that no seam shows when the figure is scaled.
fn paint_ramp(canvas: &mut Canvas, area: Area, colour_at: impl Fn(f32) -> Rgb) {
    let bands = f32::from(RAMP_BANDS).min(area.width / 3.0).max(2.0).floor();
    let mut previous = None;
    for band in (0..bands as u8).map(f32::from) {
        let (start, colour) =
            ((area.width * band / bands).round(), colour_at(band / (bands - 1.0)));
        if previous.replace(colour) != Some(colour) {
            canvas.fill(Area { x: area.x + start, width: area.width - start, ..area }, colour);
        }
    }
}
