//! Noto Sans as outlines, so that a picture looks the same where the font is not installed.

use std::{
    collections::BTreeMap,
    fmt::Write,
    sync::{Arc, Mutex, PoisonError},
};

use resvg::tiny_skia::{Path, PathSegment, Point};
use resvg::usvg::{self, FontData, FontKey, FontResolver, Node};

/// Outlines and advances are for this font size.
pub(super) const UNITS_PER_EM: f32 = 1000.0;
/// The height of digits and capitals, as a share of the font size.
pub(super) const CAP_HEIGHT: f32 = 0.714;
const SPACE_ADVANCE: f32 = 260.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    Regular = 400,
    Bold = 700,
}

#[derive(Debug)]
pub(super) struct Glyph {
    /// SVG path data, from the origin on the baseline.
    pub outline: String,
    pub advance: f32,
}

/// A character's glyph. One that the font lacks is a question mark, never an empty box.
pub(super) fn glyph(character: char, weight: Weight) -> Arc<Glyph> {
    static TRACED: Mutex<BTreeMap<(char, Weight), Arc<Glyph>>> = Mutex::new(BTreeMap::new());
    let mut traced = TRACED.lock().unwrap_or_else(PoisonError::into_inner);
    let glyph = traced.entry((character, weight)).or_insert_with(|| {
        let visible = (!character.is_whitespace()).then_some(character);
        let glyph = visible.and_then(|it| trace(it, weight).or_else(|| trace('?', weight)));
        Arc::new(glyph.unwrap_or(Glyph { outline: String::new(), advance: SPACE_ADVANCE }))
    });
    Arc::clone(glyph)
}

pub(super) fn width(text: &str, size: f32, weight: Weight) -> f32 {
    let advances = text.chars().map(|character| glyph(character, weight).advance);
    advances.sum::<f32>() * size / UNITS_PER_EM
}

fn trace(character: char, weight: Weight) -> Option<Glyph> {
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"><text
        font-size="{UNITS_PER_EM}" font-weight="{}">&#{};</text></svg>"#,
        weight as u16,
        u32::from(character)
    );
    let resolvers = usvg::Resolvers { font: &NotoSans, ..usvg::Resolvers::default() };
    let tree = usvg::Tree::from_str(&svg, &usvg::Options::default(), &resolvers).ok()?;
    let Node::Text(text) = tree.root().children().first()? else { return None };
    let is_missing = text.layouted().first()?.positioned_glyphs.first()?.id.0 == 0;
    let Node::Path(path) = text.flattened().children().first()? else { return None };
    (!is_missing)
        .then(|| Glyph { outline: path_data(path.data()), advance: text.bounding_box().width() })
}

fn path_data(path: &Path) -> String {
    let mut data = String::new();
    for segment in path.segments() {
        let (command, points): (char, &[Point]) = match segment {
            PathSegment::MoveTo(to) => ('M', &[to]),
            PathSegment::LineTo(to) => ('L', &[to]),
            PathSegment::QuadTo(control, to) => ('Q', &[control, to]),
            PathSegment::CubicTo(first, second, to) => ('C', &[first, second, to]),
            PathSegment::Close => ('Z', &[]),
        };
        data.push(command);
        for point in points {
            let _ = write!(data, "{:.0} {:.0} ", point.x, point.y);
        }
    }
    data
}

struct NotoSans;

impl FontResolver for NotoSans {
    fn select_font(&self, font: &usvg::Font) -> Option<FontKey> {
        Some(FontKey(font.weight().into()))
    }

    fn select_fallback(&self, _: char, _: &usvg::Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, FontKey(weight): FontKey) -> Option<FontData> {
        let bold = weight == Weight::Bold as u64;
        Some(FontData::new(if bold { notosans::BOLD_TTF } else { notosans::REGULAR_TTF }, 0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_equally_wide_so_counters_hold_still() {
        for weight in [Weight::Regular, Weight::Bold] {
            assert!(glyph('0', weight).advance > SPACE_ADVANCE);
            assert_eq!(width("1111", 10.0, weight), width("2890", 10.0, weight));
        }
    }

    #[test]
    fn what_the_font_lacks_is_a_question_mark() {
        let outline = |character| glyph(character, Weight::Regular).outline.clone();
        assert_eq!([outline('数'), outline('\0')], [outline('?'), outline('?')]);
        assert!(['<', 'é', 'ж', '…', '·'].into_iter().all(|it| outline(it) != outline('?')));
    }
}
