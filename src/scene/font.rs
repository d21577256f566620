//! Noto Sans as measures and outlines, so that text looks the same where it is not installed.

use std::sync::LazyLock;

use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    charmap::Charmap,
    instance::{LocationRef, Size},
    metrics::GlyphMetrics,
    outline::{OutlineGlyphCollection, pen::SvgPen},
};

/// Outlines and advances are for this font size.
pub const UNITS_PER_EM: f32 = 1000.0;
/// The height of digits and capitals, as a share of the font size.
pub const CAP_HEIGHT: f32 = 0.714;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    Regular = 400,
    Bold = 700,
}

struct Face {
    characters: Charmap<'static>,
    metrics: GlyphMetrics<'static>,
    outlines: OutlineGlyphCollection<'static>,
}

impl Weight {
    pub fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => notosans::REGULAR_TTF,
            Self::Bold => notosans::BOLD_TTF,
        }
    }

    /// A character that the font lacks is a question mark, never an empty box.
    fn glyph(self, character: char) -> (&'static Face, GlyphId) {
        static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
            [Weight::Regular, Weight::Bold].map(|weight| {
                let font = FontRef::new(weight.file()).expect("the built-in fonts are valid");
                let metrics = font.glyph_metrics(Size::new(UNITS_PER_EM), LocationRef::default());
                Face { characters: font.charmap(), metrics, outlines: font.outline_glyphs() }
            })
        });
        let face = &FACES[usize::from(self == Self::Bold)];
        let glyph = face.characters.map(character).filter(|_| !character.is_control());
        (face, glyph.or_else(|| face.characters.map('?')).unwrap_or_default())
    }
}

pub fn advance(character: char, weight: Weight) -> f32 {
    let (face, glyph) = weight.glyph(character);
    face.metrics.advance_width(glyph).unwrap_or_default()
}

pub fn width(text: &str, size: f32, weight: Weight) -> f32 {
    text.chars().map(|character| advance(character, weight)).sum::<f32>() * size / UNITS_PER_EM
}

/// SVG path data, from the origin on the baseline, with y upwards.
pub fn outline(character: char, weight: Weight) -> String {
    let ((face, glyph), mut pen) = (weight.glyph(character), SvgPen::with_precision(0));
    if let Some(outline) = face.outlines.get(glyph) {
        // A glyph that cannot be drawn stays blank.
        let _ = outline.draw(Size::new(UNITS_PER_EM), &mut pen);
    }
    pen.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_equally_wide_so_counters_hold_still() {
        for weight in [Weight::Regular, Weight::Bold] {
            assert!(advance('0', weight) > advance(' ', weight));
            assert_eq!(width("1111", 10.0, weight), width("2890", 10.0, weight));
        }
    }

    #[test]
    fn what_the_font_lacks_is_a_question_mark() {
        let outline = |character| outline(character, Weight::Regular);
        assert_eq!([outline('数'), outline('\0')], [outline('?'), outline('?')]);
        assert!(['<', 'é', 'ж', '…', '·'].into_iter().all(|it| outline(it) != outline('?')));
    }
}
