//! Pictures against known good ones. `UPDATE_SNAPSHOTS=1` takes them anew.

use std::{env, path::Path};

use resvg::tiny_skia::Pixmap;

/// Renderers round the edges of glyphs differently. A stray digit or a missing mark is far beyond this.
const CHANNEL_TOLERANCE: u8 = 24;
const STRAY_PIXELS: usize = 4;

#[track_caller]
pub fn assert_looks_like(picture: &Pixmap, name: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/snapshots/{name}.png"));
    if env::var_os("UPDATE_SNAPSHOTS").is_some() {
        picture.save_png(&path).unwrap();
    }
    let good = Pixmap::load_png(&path).unwrap();
    let pixels = picture.data().chunks(4).zip(good.data().chunks(4));
    let differs =
        |(a, b): &(&[u8], &[u8])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > CHANNEL_TOLERANCE);
    let different = pixels.filter(differs).count();
    if (picture.width(), picture.height()) != (good.width(), good.height())
        || different > STRAY_PIXELS
    {
        let new = path.with_extension("new.png");
        picture.save_png(&new).unwrap();
        panic!("{different} pixels differ from {}: see {}", path.display(), new.display());
    }
}
