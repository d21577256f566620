//! The few shapes that everything is drawn with. A list of them is in painting order.

use super::{
    colour::Rgb,
    font::{self, Weight},
};

pub type Point = [f32; 2];

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub form: Form,
    pub colour: Rgb,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Fill(Area),
    Rounded {
        area: Area,
        radius: f32,
    },
    /// A border just inside the area.
    Outline {
        area: Area,
        width: f32,
    },
    Line {
        ends: [Point; 2],
        width: f32,
    },
    Ring {
        centre: Point,
        radius: f32,
        width: f32,
    },
    Triangle([Point; 3]),
    /// Vertically, `at` is the middle of the digits.
    Text {
        text: String,
        at: Point,
        style: Type,
    },
}

impl Form {
    pub fn coloured(self, colour: Rgb) -> Figure {
        Figure { form: self, colour }
    }

    /// An area of whole pixels that holds all of it.
    pub fn bounds(&self) -> Area {
        let around = |points: &[Point], margin: f32| {
            let along = |axis: usize| points.iter().map(move |point| point[axis]);
            Area::between(
                [0, 1].map(|axis| (along(axis).fold(f32::MAX, f32::min) - margin).floor()),
                [0, 1].map(|axis| (along(axis).fold(f32::MIN, f32::max) + margin).ceil()),
            )
        };
        match self {
            Self::Fill(area) | Self::Rounded { area, .. } | Self::Outline { area, .. } => {
                around(&[[area.x, area.y], [area.right(), area.bottom()]], 0.0)
            }
            Self::Line { ends, width } => around(ends, *width),
            Self::Ring { centre, radius, width } => around(&[*centre], radius + width),
            Self::Triangle(corners) => around(corners, 0.0),
            Self::Text { text, at: [x, y], style } => {
                let (left, reach) = (style.left_of(text, *x), 0.62 * style.size);
                around(&[[left, y - reach], [left + style.width_of(text), y + reach]], 1.0)
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn new([x, y]: [f32; 2], [width, height]: [f32; 2]) -> Self {
        Self { x, y, width, height }
    }

    pub fn between([left, top]: Point, [right, bottom]: Point) -> Self {
        Self::new([left, top], [right - left, bottom - top])
    }

    pub fn filled(self, colour: Rgb) -> Figure {
        Form::Fill(self).coloured(colour)
    }

    pub fn outlined(self, width: f32, colour: Rgb) -> Figure {
        Form::Outline { area: self, width }.coloured(colour)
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

/// Which part of a text is at its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    pub size: f32,
    pub weight: Weight,
    pub anchor: Anchor,
}

impl Type {
    pub fn width_of(self, text: &str) -> f32 {
        font::width(text, self.size, self.weight)
    }

    /// Where a text that is anchored at `x` starts.
    pub fn left_of(self, text: &str, x: f32) -> f32 {
        match self.anchor {
            Anchor::Start => x,
            Anchor::Middle => x - self.width_of(text) / 2.0,
            Anchor::End => x - self.width_of(text),
        }
    }
}

/// Makes text figures.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub style: Type,
    colour: Rgb,
}

impl Pen {
    pub fn new(size: f32, colour: Rgb) -> Self {
        Self { style: Type { size, weight: Weight::Regular, anchor: Anchor::Start }, colour }
    }

    pub fn bold(mut self) -> Self {
        self.style.weight = Weight::Bold;
        self
    }

    pub fn anchored(mut self, anchor: Anchor) -> Self {
        self.style.anchor = anchor;
        self
    }

    pub fn width_of(self, text: &str) -> f32 {
        self.style.width_of(text)
    }

    /// Breaks a text between words.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        text.split(' ').fold(Vec::new(), |mut lines: Vec<String>, word| {
            match lines.last_mut().filter(|line| self.width_of(&format!("{line} {word}")) <= width)
            {
                Some(line) => *line += &format!(" {word}"),
                None => lines.push(word.to_owned()),
            }
            lines
        })
    }

    pub fn write(self, text: impl ToString, at: Point) -> Figure {
        Form::Text { text: text.to_string(), at, style: self.style }.coloured(self.colour)
    }
}
