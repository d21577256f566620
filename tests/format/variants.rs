//! Files with other rules than the classic ones.

use sudoku_scope::format::{Collection, Puzzle, write_classroom};
use sudoku_scope::grid::{Extras, Grid, Rules};

use crate::{PUZZLE, SPARSE, grid, read};

const JIGSAW: &str = include_str!("../../puzzles/jigsaw.txt");
const SAMURAI: &str = include_str!("../../puzzles/samurai.txt");

#[track_caller]
fn puzzles(text: &str) -> Vec<Puzzle> {
    let collection = Collection::parse(text.into(), None).unwrap();
    (0..collection.count()).map(|index| collection.get(index).unwrap().unwrap()).collect()
}

#[track_caller]
fn only(text: &str) -> Grid {
    let [puzzle] = puzzles(text).try_into().unwrap();
    puzzle.grid
}

#[track_caller]
fn assert_says(text: &str, cause: &str) {
    let found = read(text);
    assert!(found.len() == 1 && found[0].contains(cause), "{found:?} for\n{text}");
}

/// The jigsaw's givens and its map, each as nine rows.
fn jigsaw_parts() -> (&'static str, &'static str) {
    JIGSAW.strip_prefix("# rules: jigsaw\n").unwrap().split_once("\n# regions\n").unwrap()
}

#[test]
fn a_line_or_a_key_sets_the_rules() {
    let rows = grid(PUZZLE, ".", " ");
    for (text, rules) in [
        (format!("# rules: diagonal\n{rows}"), "diagonal"),
        (format!("#Rules: Hyper, Diagonal\r\n{PUZZLE}"), "diagonal,hyper"),
        (format!("{rows}# rules: windoku\n"), "hyper"),
        (format!("# rules: fill each row with 1 to 9\n{rows}"), "classic"),
        (format!(r#"{{"puzzle": "{PUZZLE}", "rules": ["diagonal"]}}"#), "diagonal"),
        (format!(r#"{{"puzzle": "{PUZZLE}", "diagonal": false, "cages": []}}"#), "classic"),
    ] {
        let found = only(&text);
        assert_eq!((found.to_string(), found.rules().to_string()), (PUZZLE.into(), rules.into()));
    }
}

#[test]
fn each_puzzle_of_a_list_keeps_its_own_rules() {
    let rules = |text: String| {
        puzzles(&text).iter().map(|it| it.grid.rules().to_string()).collect::<Vec<_>>()
    };
    assert_eq!(
        rules(format!("{PUZZLE}\n# rules: hyper\n{SPARSE}\n# rules: classic\n{PUZZLE}")),
        ["classic", "hyper", "classic"]
    );
    assert_eq!(
        rules(format!(
            "{{\"puzzle\":\"{PUZZLE}\",\"rules\":\"hyper\"}}\n{{\"puzzle\":\"{SPARSE}\"}}"
        )),
        ["hyper", "classic"]
    );
    assert_eq!(rules(format!("{JIGSAW}\n{JIGSAW}")), ["jigsaw", "jigsaw"]);
}

#[test]
fn a_title_suggests_rules_and_does_not_set_them() {
    for (title, suggested) in [
        ("Sudoku X", Some(Extras::DIAGONAL)),
        ("# Diagonal Sudoku, week 3", Some(Extras::DIAGONAL)),
        ("// hypersudoku", Some(Extras::HYPER)),
        ("Sudoku Xmas special", None),
        ("# from https://example.org/sudoku-x", None),
    ] {
        let puzzle = &puzzles(&format!("{title}\n{}", grid(PUZZLE, ".", " ")))[0];
        assert_eq!(
            (puzzle.suggested, puzzle.grid.rules().is_classic()),
            (suggested, true),
            "{title}"
        );
    }
}

#[test]
fn rules_that_we_lack_are_refused_by_name() {
    let rows = grid(PUZZLE, ".", " ");
    assert_says(&format!("Killer Sudoku\n{rows}"), "killer");
    assert_says(&format!("{rows}17 0,2 0,3\n9 1,1 1,2\n12 2,3 2,4 2,5\n"), "killer");
    assert_says(&format!(r#"{{"grid": "{PUZZLE}", "cages": [{{"sum": 3}}]}}"#), "killer");
    assert_says(&format!("# rules: anti-knight\n{rows}"), "anti-knight");
    assert_says(
        &format!("# rules: hyper\n{}", grid("1.....3..4.....2", ".", " ")),
        "for 9×9 boards",
    );
}

#[test]
fn a_map_of_regions_is_found_wherever_it_stands() {
    let (expected, (givens, map)) = (only(JIGSAW), jigsaw_parts());
    assert_eq!(expected.rules().regions().unwrap()[..9], [0, 0, 0, 0, 1, 1, 2, 2, 2]);
    let relabel = |first: u8| -> String {
        map.chars()
            .map(|c| c.to_digit(10).map_or(c, |label| char::from(first + label as u8 - 1)))
            .collect()
    };
    let nested = |rows: &str| {
        format!("[[{}]]", rows.trim().replace('.', "0").replace(' ', ",").replace('\n', "],["))
    };
    for text in [
        format!("{givens}\n{map}"),
        format!("{map}\n{givens}"),
        format!("{}{givens}", relabel(b'0')).replace(' ', ""),
        format!("{givens}\n{}", relabel(b'A')),
        format!(r#"{{"regions": {}, "grid": {}}}"#, nested(&relabel(b'0')), nested(givens)),
        format!(r#"{{"puzzle": "{expected}", "regions": "{}"}}"#, map.replace([' ', '\n'], "")),
    ] {
        assert_eq!(only(&text), expected, "{text}");
    }
}

#[test]
fn a_bad_map_is_refused_with_its_region_and_the_cause() {
    let (givens, map) = jigsaw_parts();
    let with_first_row = |row: &str| format!("{givens}\n{row}{}", &map[row.len()..]);
    assert_says(&with_first_row("1 1 1 1 1"), "line 11: region 1 has 10 cells, and needs 9");
    assert_says(&with_first_row("1 1 1 1 2 2 3 3 0"), "region 0 has 1 cell, and needs 9");
    assert_says(&with_first_row("3 1 1 1 2 2 3 3 1"), "region 3 is in pieces");
    assert_says(&map.replace(' ', ""), "map");
    assert_says(&format!("# rules: jigsaw\n{givens}"), "map");
}

#[test]
fn a_samurai_is_read_however_its_gaps_are_written() {
    let expected = only(SAMURAI);
    assert_eq!(
        (expected.rules(), &expected.to_string()[..18]),
        (&Rules::samurai(), "6..4.2.3.....4359.")
    );
    let rows = || {
        SAMURAI
            .lines()
            .skip(1)
            .map(|row| format!("{row:41}").chars().step_by(2).collect::<String>())
    };
    let layouts: [fn(String) -> String; 3] = [
        |row| row.replace(' ', "").replace('.', "*"),
        |row| row.replace('.', "0").replace(' ', "."),
        |row| row.chars().flat_map(|cell| [cell, ' ']).collect::<String>().replace('.', "0"),
    ];
    for layout in layouts {
        assert_eq!(only(&rows().map(layout).collect::<Vec<_>>().join("\r\n")), expected);
    }
    assert_eq!(only(&expected.to_string()), expected);
    assert_says(&rows().take(18).map(layouts[0]).collect::<Vec<_>>().join("\n"), "18 rows");
    assert_says(&SAMURAI.replacen("6 . . 4", "6 . 4", 1), "line 2");
}

#[test]
fn what_is_saved_reads_back_with_its_rules() {
    for plain in [only(PUZZLE), only(JIGSAW), only(SAMURAI), only("1.....3..4.....2")] {
        for extras in ["classic", "diagonal", "hyper", "diagonal,hyper"] {
            let Ok(rules) = plain.rules().with(extras.parse().unwrap()) else { continue };
            for grid in [plain.under(rules.clone()).unwrap(), Grid::empty_under(rules)] {
                assert_eq!(only(&write_classroom(&grid)), grid);
            }
        }
    }
}
