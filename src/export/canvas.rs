//! The few SVG shapes that the figures are made of, and their way into a file or into pixels.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::{self, Write},
};

use resvg::{tiny_skia::Pixmap, usvg};

use super::Fault;
use super::font::{self, CAP_HEIGHT, UNITS_PER_EM, Weight};
use crate::scene::Rgb;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn new([x, y]: [f32; 2], [width, height]: [f32; 2]) -> Self {
        Self { x, y, width, height }
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn centre(self) -> [f32; 2] {
        [self.x + self.width / 2.0, self.y + self.height / 2.0]
    }

    /// The area less a margin on every side.
    pub fn inset(self, margin: f32) -> Self {
        let margin = margin.min(self.width.min(self.height) / 2.0);
        let size = [self.width, self.height].map(|side| side - 2.0 * margin);
        Self::new([self.x + margin, self.y + margin], size)
    }
}

/// Which part of a text is at its position. Vertically, it is the middle of the digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pen {
    pub size: f32,
    pub colour: Rgb,
    pub weight: Weight,
    pub anchor: Anchor,
}

impl Pen {
    pub fn new(size: f32, colour: Rgb) -> Self {
        Self { size, colour, weight: Weight::Regular, anchor: Anchor::Start }
    }

    pub fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    pub fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    pub fn width_of(self, text: &str) -> f32 {
        font::width(text, self.size, self.weight)
    }
}

/// How text is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lettering {
    /// As shapes, which need no font.
    Outlines,
    /// As text, for a page that brings the font along.
    Text,
}

pub(super) struct Canvas {
    pub size: [u32; 2],
    lettering: Lettering,
    body: String,
    glyphs: BTreeSet<(char, Weight)>,
}

impl Canvas {
    pub fn new(size: [u32; 2], lettering: Lettering) -> Self {
        Self { size, lettering, body: String::new(), glyphs: BTreeSet::new() }
    }

    pub fn markup(&mut self, markup: fmt::Arguments) {
        // Writing to a string cannot fail.
        let _ = self.body.write_fmt(markup);
    }

    /// Puts all that `draw` draws into one element with these attributes.
    pub fn group(&mut self, attributes: fmt::Arguments, draw: impl FnOnce(&mut Self)) {
        self.markup(format_args!("<g {attributes}>"));
        draw(self);
        self.body.push_str("</g>");
    }

    pub fn clear(&mut self, colour: Rgb) {
        self.fill(Area::new([0.0; 2], self.size.map(|side| side as f32)), colour);
    }

    pub fn fill(&mut self, area: Area, colour: Rgb) {
        self.fill_all([(area, colour)]);
    }

    /// Fills areas that do not overlap, with one element for each colour.
    pub fn fill_all(&mut self, areas: impl IntoIterator<Item = (Area, Rgb)>) {
        let mut paths = BTreeMap::<_, String>::new();
        for (area, Rgb(colour)) in areas {
            let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(tidy);
            let _ = write!(paths.entry(colour).or_default(), "M{x} {y}h{width}v{height}H{x}z");
        }
        for (colour, path) in paths {
            self.markup(format_args!(r#"<path fill="{}" d="{path}"/>"#, Rgb(colour)));
        }
    }

    /// Draws a border just inside an area.
    pub fn outline(&mut self, area: Area, thickness: f32, colour: Rgb) {
        let Area { x, y, width, height } = area.inset(thickness / 2.0);
        self.markup(format_args!(
            r#"<path fill="none" stroke="{colour}" stroke-width="{thickness}" d="M{x} {y}h{width}v{height}H{x}z"/>"#
        ));
    }

    pub fn line(&mut self, from: [f32; 2], to: [f32; 2], thickness: f32, colour: Rgb) {
        let [[x1, y1], [x2, y2]] = [from.map(tidy), to.map(tidy)];
        self.markup(format_args!(
            r#"<path stroke="{colour}" stroke-width="{thickness}" stroke-linecap="round" d="M{x1} {y1}L{x2} {y2}"/>"#
        ));
    }

    pub fn write(&mut self, text: &str, position: [f32; 2], pen: Pen) {
        self.write_all([(text, position, pen)]);
    }

    /// Writes texts that do not overlap, with one group for each pen.
    pub fn write_all<T: AsRef<str>>(
        &mut self,
        texts: impl IntoIterator<Item = (T, [f32; 2], Pen)>,
    ) {
        let mut groups: Vec<(Pen, Vec<_>)> = Vec::new();
        for (text, [x, y], pen) in texts {
            let placed = (text, [x, (y + CAP_HEIGHT * pen.size / 2.0).round()]);
            match groups.iter_mut().find(|(known, _)| *known == pen) {
                Some((_, group)) => group.push(placed),
                None => groups.push((pen, vec![placed])),
            }
        }
        for (pen, texts) in groups {
            match self.lettering {
                Lettering::Outlines => self.write_outlines(pen, &texts),
                Lettering::Text => self.write_text(pen, &texts),
            }
        }
    }

    fn write_outlines(&mut self, pen: Pen, texts: &[(impl AsRef<str>, [f32; 2])]) {
        let scale = pen.size / UNITS_PER_EM;
        self.group(format_args!(r#"fill="{}" transform="scale({scale})""#, pen.colour), |canvas| {
            for (text, [x, baseline]) in texts {
                let before = match pen.anchor {
                    Anchor::Start => 0.0,
                    Anchor::Middle => pen.width_of(text.as_ref()) / 2.0,
                    Anchor::End => pen.width_of(text.as_ref()),
                };
                let (mut x, y) = ((x - before) / scale, baseline / scale);
                for character in text.as_ref().chars() {
                    if !character.is_whitespace() {
                        canvas.glyphs.insert((character, pen.weight));
                        let id = glyph_id(character, pen.weight);
                        canvas.markup(format_args!(
                            r##"<use xlink:href="#{id}" x="{x:.0}" y="{y:.0}"/>"##
                        ));
                    }
                    x += font::glyph(character, pen.weight).advance;
                }
            }
        });
    }

    fn write_text(&mut self, pen: Pen, texts: &[(impl AsRef<str>, [f32; 2])]) {
        let (colour, size, weight) = (pen.colour, tidy(pen.size), pen.weight as u16);
        let anchor = match pen.anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        let attributes = format_args!(
            r#"fill="{colour}" font-size="{size}" font-weight="{weight}" text-anchor="{anchor}""#
        );
        self.group(attributes, |canvas| {
            for (text, [x, y]) in texts {
                let (x, text) = (tidy(*x), escaped(text.as_ref()));
                canvas.markup(format_args!(r#"<text x="{x}" y="{y}">{text}</text>"#));
            }
        });
    }

    /// An SVG file. The title is what a screen reader says.
    pub fn to_document(&self, title: &str) -> String {
        let ([width, height], title, body) = (self.size, escaped(title), &self.body);
        let mut glyphs = String::new();
        for &(character, weight) in &self.glyphs {
            let (id, glyph) = (glyph_id(character, weight), font::glyph(character, weight));
            let _ = writeln!(glyphs, r#"<path id="{id}" d="{}"/>"#, glyph.outline);
        }
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img">
<title>{title}</title>
<defs>
{glyphs}</defs>
{body}
</svg>
"#
        )
    }

    /// An element for a page, which takes the width that it is given.
    pub fn to_element(&self, title: &str) -> String {
        let ([width, height], title, body) = (self.size, escaped(title), &self.body);
        format!(
            r#"<svg viewBox="0 0 {width} {height}" role="img" aria-label="{title}">{body}</svg>"#
        )
    }

    pub fn blank_pixmap(&self) -> Result<Pixmap, Fault> {
        Pixmap::new(self.size[0], self.size[1]).ok_or_else(|| Fault::encoding("it has no pixels"))
    }

    /// Paints over what the pixmap holds.
    pub fn rasterise(&self, pixmap: &mut Pixmap) -> Result<(), Fault> {
        let (options, resolvers) = (usvg::Options::default(), usvg::Resolvers::default());
        let tree = usvg::Tree::from_str(&self.to_document(""), &options, &resolvers)
            .map_err(Fault::encoding)?;
        resvg::render(&tree, usvg::Transform::identity(), &mut pixmap.as_mut());
        Ok(())
    }
}

fn glyph_id(character: char, weight: Weight) -> String {
    format!("{}{:x}", if weight == Weight::Bold { 'b' } else { 'r' }, u32::from(character))
}

/// Drops the decimals that nobody can see.
fn tidy(pixels: f32) -> f32 {
    (pixels * 10.0).round() / 10.0
}

/// Text that stays text in XML, which has no way at all to write some characters.
fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => safe.push_str("&amp;"),
            '<' => safe.push_str("&lt;"),
            '>' => safe.push_str("&gt;"),
            '"' => safe.push_str("&quot;"),
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => safe.push(' '),
            _ => safe.push(character),
        }
    }
    safe
}
