//! Damage to one entry of a list leaves the others as they were, under their own numbers.

use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

use crate::{PUZZLE, SOLUTION, grid, read, rows};

/// What comes before the entries, between them and after, and how a puzzle and its solution are written.
type Layout = ([&'static str; 3], fn(&str, &str) -> String);

fn nested(puzzle: &str) -> String {
    format!("[[{}]]", rows(puzzle, "0", ",").join("],["))
}

fn flat(puzzle: &str) -> String {
    format!("[{}]", rows(puzzle, "0", ", ").join(", "))
}

fn givens(puzzle: &str) -> String {
    let size = puzzle.len().isqrt();
    let cells = puzzle.chars().enumerate().filter(|&(_, digit)| digit != '.');
    cells
        .map(|(cell, digit)| format!("{} {} {digit}\n", cell / size + 1, cell % size + 1))
        .collect()
}

const LINES: [&str; 3] = ["", "\n", "\n"];
const ARRAY: [&str; 3] = ["[", ",\n", "]"];
const LAYOUTS: &[Layout] = &[
    (LINES, |p, _| p.to_owned()),
    (["puzzle,solution\n", "\n", "\n"], |p, s| format!("{p},{s}")),
    (LINES, |p, _| format!("Grid\n{}", grid(p, "0", ""))),
    (LINES, |p, _| grid(p, ".", " ")),
    (LINES, |p, _| grid(p, "0", ",")),
    (LINES, |p, s| format!("Puzzle\n{}Solution\n{}", grid(p, ".", " "), grid(s, "", " "))),
    (LINES, |p, _| nested(p)),
    (LINES, |p, _| flat(p)),
    (ARRAY, |p, _| nested(p)),
    (["{\"puzzles\":[", ",", "]}"], |p, _| nested(p)),
    (ARRAY, |p, _| flat(p)),
    (ARRAY, |p, _| format!("{p:?}")),
    (["[", ",", "]"], |p, _| format!("{p:?}")),
    (["[", ",", "]"], |p, _| format!("{:?}", rows(p, ".", ""))),
    (LINES, |p, _| format!("{{\"id\": 7, \"puzzle\": {p:?}}}")),
    (ARRAY, |p, s| format!("{{\"puzzle\": {p:?}, \"solution\": {s:?}}}")),
    (ARRAY, |p, s| {
        format!("{{\"level\": \"easy\", \"grid\": {}, \"solution\": {}}}", nested(p), nested(s))
    }),
    (["int[][][] all = {\n", ",\n", "};"], |p, _| nested(p).replace('[', "{").replace(']', "}")),
    (["<opensudoku>\n", "\n", "</opensudoku>"], |p, _| {
        format!("<game data=\"{}\"/>", p.replace('.', "0"))
    }),
    (LINES, |p, _| format!("<table><tr><td>{}</table>", rows(p, "", "<td>").join("\n<tr><td>"))),
    (LINES, |p, _| {
        format!("\\begin{{sudoku}}\n|{}|.\n\\end{{sudoku}}", rows(p, " ", "|").join("|.\n|"))
    }),
    (LINES, |p, _| format!("{}\n{}", p.replace('.', "").len(), givens(p))),
];

/// Five puzzles with their solutions, each with other names for the digits.
fn entries(is_small: bool) -> Vec<[String; 2]> {
    let pair = if is_small { ["1..2.21..1.32..1", "1342421341232431"] } else { [PUZZLE, SOLUTION] };
    let size = pair[0].len().isqrt() as u32;
    let shifted = |by, c: char| {
        c.to_digit(10).map_or(c, |digit| char::from_digit((digit + by) % size + 1, 10).unwrap())
    };
    (0..5).map(|by| pair.map(|cells| cells.chars().map(|c| shifted(by, c)).collect())).collect()
}

#[track_caller]
fn assert_others_stay(
    layout: Layout,
    is_small: bool,
    which: usize,
    damage: impl Fn(&str) -> String,
) {
    let (([before, between, after], write), entries) = (layout, entries(is_small));
    let mut written: Vec<_> =
        entries.iter().map(|[puzzle, solution]| write(puzzle, solution)).collect();
    written[which] = damage(&written[which]);
    let text = format!("{before}{}{after}", written.join(between));
    let (mut found, mut expected): (_, Vec<_>) =
        (read(&text), entries.into_iter().map(|[puzzle, _]| puzzle).collect());
    assert_eq!(found.len(), expected.len(), "{found:#?} in\n{text}");
    found.remove(which);
    expected.remove(which);
    assert_eq!(found, expected, "in\n{text}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(16),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Half of the time it is a bracket, a quote or a separator, which are few among the cells.
    #[test]
    fn losing_any_one_character_spoils_one_entry_at_most(
        layout in select(LAYOUTS), is_small: bool, which in 0..5_usize, is_sign: bool, place: Index,
    ) {
        assert_others_stay(layout, is_small, which, |entry| {
            let is_cell = |c: char| c.is_ascii_digit() || c == '.';
            let has_signs = is_sign && !entry.chars().all(is_cell);
            let places: Vec<_> = entry.match_indices(|c| !(has_signs && is_cell(c))).collect();
            let at = place.get(&places).0;
            format!("{}{}", &entry[..at], &entry[at + 1..])
        });
    }
}

#[test]
fn a_record_that_has_lost_its_puzzle_keeps_its_number() {
    let record: Layout = (LINES, |p, _| format!("{{\"id\": 7, \"grid\": {p:?}}}"));
    let game: Layout = (["<opensudoku>", "", ""], |p, _| format!("<game id='7' data='{p}'/>"));
    for which in [0, 2, 4] {
        for lost in [
            "{\"id\": 7}",
            "{}",
            "{\"id\": 7, \"grid\": null}",
            "{\"id\": 7, \"grid\": []}",
            "{\"grid\": \"53..\"}",
        ] {
            assert_others_stay(record, false, which, |_| lost.to_owned());
            assert_others_stay((ARRAY, record.1), false, which, |_| lost.to_owned());
        }
        assert_others_stay(game, false, which, |_| "<game id='7'/>".to_owned());
    }
}
