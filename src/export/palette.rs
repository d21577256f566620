//! A GIF's 256 colours, chosen from the theme so that every flat colour is exact.

use std::collections::HashMap;

use crate::scene::{Rgb, Theme};

/// Blends between an ink and its ground, for the smooth edges of digits.
const BLENDS: u8 = 15;

pub(super) struct Palette {
    colours: Vec<Rgb>,
    nearest: HashMap<Rgb, u8>,
}

impl Palette {
    /// The index of a pixel that stays as the frame before left it.
    pub const TRANSPARENT: u8 = u8::MAX;

    pub fn new(theme: &Theme) -> Self {
        let inks_on_grounds = [
            (theme.given, theme.given_tile),
            (theme.placed, theme.cell),
            (theme.placed, theme.placed_tile),
            (theme.placed, theme.solved_tile),
            (theme.backtracked, theme.backtracked_tile),
            (theme.box_line, theme.cell),
            (theme.given, theme.tinted(theme.given_tile)),
            (theme.placed, theme.tinted(theme.cell)),
            (theme.placed, theme.tinted(theme.solved_tile)),
            (theme.box_line, theme.tinted(theme.cell)),
            (theme.text, theme.background),
            (theme.muted, theme.background),
            (theme.solved, theme.background),
            (theme.backtracked, theme.background),
        ];
        let mut colours = vec![theme.cell_line, theme.box_line, theme.current, theme.border];
        for (ink, ground) in inks_on_grounds {
            let blend = |blend| ground.mix(ink, f32::from(blend) / f32::from(BLENDS));
            colours.extend((0..=BLENDS).map(blend));
        }
        Self { colours, nearest: HashMap::new() }
    }

    /// All 256 entries, as red, green and blue.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes: Vec<u8> = self.colours.iter().flat_map(|colour| colour.0).collect();
        bytes.resize(3 * 256, 0);
        bytes
    }

    pub fn index_of(&mut self, colour: Rgb) -> u8 {
        let distance = |Rgb(entry): &Rgb| -> u32 {
            entry.iter().zip(colour.0).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        *self.nearest.entry(colour).or_insert_with(|| {
            let entries = self.colours.iter().zip(0..Self::TRANSPARENT);
            entries.min_by_key(|(entry, _)| distance(entry)).map_or(0, |(_, index)| index)
        })
    }
}
