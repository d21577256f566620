//! From a link to what it asks for.

use std::fmt::Display;

use clap::ValueEnum;
use sudoku_scope::format::write_classroom;
use sudoku_scope::grid::{Digit, Grid, Shape};

use super::{Launch, SYMBOLS, Setup};
use crate::files::{InMemory, Sample, printable};
use crate::lesson::words::{counted, listed, parse_count};
use crate::scene::ThemeName;

const QUOTED_CHARACTERS: usize = 24;
/// Several times what the largest board takes, even with every character escaped.
const LONGEST_LINK: usize = 16 << 10;

#[derive(Debug, thiserror::Error)]
#[error("The link's “{key}” is wrong: {cause}.")]
pub struct LinkError {
    key: &'static str,
    cause: String,
}

fn pairs(link: &str) -> form_urlencoded::Parse<'_> {
    form_urlencoded::parse(
        link.trim().split_once('#').map_or("", |(_, fragment)| fragment).as_bytes(),
    )
}

/// Whether text is one of our links, and not a puzzle in some other form.
pub fn is_link(text: &str) -> bool {
    text.len() <= LONGEST_LINK
        && !text.trim().contains(char::is_whitespace)
        && pairs(text).any(|(key, value)| matches!(&*key, "puzzle" | "sample") && !value.is_empty())
}

/// The value of a key, which is the last one where it comes twice.
fn value<T, E: Display>(
    link: &str,
    key: &'static str,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<Option<T>, LinkError> {
    let text = pairs(link).filter(|(found, _)| found == key).last();
    let parsed = text.map(|(_, text)| {
        parse(&text).map_err(|cause| {
            let start: String = text.chars().take(QUOTED_CHARACTERS).collect();
            let more = if start.len() < text.len() { "…" } else { "" };
            LinkError {
                key, cause: format!("it says “{}{more}”, but {cause}", printable(&start))
            }
        })
    });
    parsed.transpose()
}

impl Launch {
    /// Only what follows the `#` counts, and keys that mean nothing here are passed over.
    pub fn of_link(link: &str) -> Result<Self, LinkError> {
        let boxes = value(link, "box", str::parse::<Shape>)?;
        let grid = value(link, "puzzle", |cells| grid_of(cells, boxes))?;
        let sample = value(link, "sample", Sample::named)?;
        let file =
            grid.as_ref().map(|grid| InMemory::shared("Linked puzzle", write_classroom(grid)));
        let named_symbols = |name: &str| {
            let found = SYMBOLS.into_iter().find(|(_, known)| *known == name);
            found.ok_or_else(|| {
                format!("the symbols are {}", listed(&SYMBOLS.map(|(_, name)| name)))
            })
        };
        let theme =
            |name: &str| ThemeName::from_str(name, false).or(Err("the themes are dark and light"));
        Ok(Self {
            file: file.or(sample.map(Sample::file)),
            puzzle: 1,
            shape: grid.map(|grid| grid.shape()).or(boxes),
            symbols: value(link, "symbols", named_symbols)?.map(|(symbols, _)| symbols),
            paused_at: value(link, "step", parse_count)?
                .or(pairs(link).any(|(key, _)| key == "paused").then_some(0)),
            setup: Some(Setup {
                speed: value(link, "speed", str::parse)?,
                strategy: value(link, "strategy", str::parse)?.unwrap_or_default(),
                versus: value(link, "versus", str::parse)?,
                theme: value(link, "theme", theme)?,
            }),
        })
    }
}

/// Row by row, with `.` or `0` for empty and `1`-`9`, then `A` for ten.
fn grid_of(cells: &str, boxes: Option<Shape>) -> Result<Grid, String> {
    let count = cells.chars().count();
    let usual = Shape::for_size(count.isqrt()).filter(|shape| shape.cell_count() == count);
    let Some(shape) = boxes.or(usual).filter(|shape| shape.cell_count() == count) else {
        let meant = boxes.unwrap_or(Shape::CLASSIC);
        let found = counted(count as u64, "cell");
        return Err(format!(
            "that is {found}, and a {0}×{0} puzzle has {1}",
            meant.size(),
            meant.cell_count()
        ));
    };
    let mut grid = Grid::empty(shape);
    for (cell, written) in shape.cells().zip(cells.chars()).filter(|(_, written)| *written != '.') {
        let value = written.to_digit(u32::from(shape.size()) + 1);
        let value = value.ok_or_else(|| {
            format!("{written:?} in {cell} is no digit of a {0}×{0} board", shape.size())
        })?;
        grid.set(cell, Digit::new(value as u8));
    }
    Ok(grid)
}
