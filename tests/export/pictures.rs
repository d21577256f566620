//! SVG and PNG.

use resvg::{tiny_skia::Pixmap, usvg};

use crate::{Folder, STUCK};

const BACKTRACKED_TILE: [u8; 3] = [0xff, 0xe0, 0xd4];

fn png(arguments: &str) -> Pixmap {
    Pixmap::decode_png(&Folder::new().make("out.png", arguments)).unwrap()
}

fn colour_at(picture: &Pixmap, x: u32, y: u32) -> [u8; 3] {
    let pixel = picture.pixel(x, y).unwrap();
    [pixel.red(), pixel.green(), pixel.blue()]
}

#[test]
fn the_board_shows_the_step_asked_for() {
    // Step 9 removes r2c2=1.
    let r2c2 = |step| colour_at(&png(&format!("hard.txt --size 400 --step {step}")), 102, 101);
    assert_eq!([r2c2(7), r2c2(9)], [[0xff; 3], BACKTRACKED_TILE]);
}

#[test]
fn size_and_theme_apply() {
    let picture = png("hard.txt --size 333 --theme dark");
    assert_eq!([picture.width(), picture.height()], [333, 333]);
    assert_eq!(colour_at(&picture, 0, 0), [0x0e, 0x12, 0x18]);
}

#[test]
fn without_any_font_an_svg_looks_like_the_png() {
    let mut pictures = Vec::new();
    for view in ["board", "heat", "tree"] {
        let arguments = format!("hard.txt --size 500 --step 300 --view {view}");
        let svg = Folder::new().make_text("out.svg", &arguments);
        assert!(!svg.contains("<text"));
        let tree = usvg::Tree::from_str(&svg, &Default::default(), &Default::default()).unwrap();
        let expected = png(&arguments);
        let mut drawn = Pixmap::new(expected.width(), expected.height()).unwrap();
        resvg::render(&tree, usvg::Transform::identity(), &mut drawn.as_mut());
        assert!(drawn == expected && !pictures.contains(&drawn), "{view}");
        pictures.push(drawn);
    }
}

#[test]
fn the_title_gives_the_counters() {
    let folder = Folder::new();
    for (options, title) in [
        ("", "rows: solved in 29,079 steps, 14,512 backtracks"),
        (" --step 1,000", "rows: step 1,000, 489 backtracks"),
        (" --strategy columns", "columns: solved in 6,799 steps, 3,372 backtracks"),
        (" --view tree --from 900 --to 1000", "rows: steps 900 to 1,000 of 29,079, 489 backtracks"),
    ] {
        let svg = folder.make_text("out.svg", &format!("./hard.txt{options}"));
        assert!(svg.contains(&format!("<title>hard.txt · {title}</title>")), "{options}");
    }
}

#[test]
fn the_shortest_searches_fit_the_smallest_size() {
    let folder = Folder::new();
    folder.put("stuck.txt", STUCK);
    for view in ["board", "heat", "tree"] {
        for input in ["stuck.txt", "hard.txt --step 0"] {
            let bytes = folder.make("out.png", &format!("{input} --size 100 --view {view}"));
            assert_eq!(Pixmap::decode_png(&bytes).unwrap().width(), 100);
        }
    }
}
