//! What holds for any input, and for any board.

use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use sudoku_scope::{
    format::{Collection, write_classroom},
    grid::{Digit, Grid, Shape, Symbols},
};

use crate::{PUZZLE, grid, read};

/// The empty cell, what goes between cells, and what goes around a row and around the grid.
type Style = (&'static str, &'static str, [&'static str; 2], [&'static str; 2]);

const STYLES: &[Style] = &[
    ("0", " ", ["", "\n"], ["", ""]),
    (".", " ", ["", "\n"], ["Puzzle 12\n", "by 2 of us\n"]),
    ("-", "  ", [" ", "\n\n"], ["# 2024\n", ""]),
    (".", "", ["", "\n"], ["", ""]),
    ("0", "", ["", "\n"], ["Grid 01\n", ""]),
    (".", "", ["", ""], ["17 ", " 7.2\n"]),
    ("0", ",", ["", "\n"], ["", ""]),
    ("0", ",", ["", ",\n"], ["", ""]),
    ("", ";", ["", "\n"], ["", ""]),
    ("-1", "\t", ["", "\n"], ["", ""]),
    (" ", " | ", ["| ", " |\n+---+---+\n"], ["+---+---+\n", ""]),
    ("0", ", ", ["[", "],\n"], ["[", "]"]),
    ("null", ",", ["", ","], ["{\"puzzle\": [", "]}"]),
];

fn shapes() -> impl Strategy<Value = Shape> {
    let sides = (2..=8).flat_map(|rows| (2..=8).map(move |columns| Shape::new(rows, columns)));
    select(sides.flatten().collect::<Vec<_>>())
}

/// Boards from empty to full, whose digits may conflict.
fn any_boards() -> impl Strategy<Value = Grid> {
    (shapes(), select(&[0.001, 0.02, 0.4, 0.999][..])).prop_flat_map(|(shape, filled)| {
        let digit = (1..=shape.size()).prop_map(|value| Digit::new(value).unwrap());
        prop::collection::vec(prop::option::weighted(filled, digit), shape.cell_count())
            .prop_map(move |cells| Grid::from_cells(shape, cells).unwrap())
    })
}

/// Puzzles as people have them: part of a solution, with a fair number of givens.
fn puzzles() -> impl Strategy<Value = Grid> {
    let partial = (select(Shape::USUAL), 0.25..0.9).prop_flat_map(|(shape, filled)| {
        let digits = Just(shape.digits().collect::<Vec<_>>()).prop_shuffle();
        let givens = prop::collection::vec(prop::bool::weighted(filled), shape.cell_count());
        (digits, givens).prop_map(move |(digits, givens)| {
            let cells = shape.cells().zip(givens).map(|(cell, is_given)| {
                let (band, row) = (cell.row / shape.box_rows(), cell.row % shape.box_rows());
                let place = (row * shape.box_columns() + band + cell.column) % shape.size();
                is_given.then_some(digits[usize::from(place)])
            });
            Grid::from_cells(shape, cells.collect()).unwrap()
        })
    });
    // Without its largest digit, a table with an empty row and column is also a smaller puzzle.
    partial.prop_filter("too few givens", |grid| {
        grid.filled().count() >= 4 && grid.cells().contains(&Digit::new(grid.shape().size()))
    })
}

/// The puzzle in a style, without the cell at index `dropped`.
fn written(puzzle: &Grid, style: Style, dropped: Option<usize>) -> String {
    let (blank, between, [before, after], [header, footer]) = style;
    let symbols = if between.is_empty() { Symbols::DigitsThenLetters } else { Symbols::Integers };
    let cells: Vec<_> = puzzle.cells().iter().enumerate().collect();
    let rows = cells.chunks(usize::from(puzzle.shape().size())).map(|row| {
        let kept = row.iter().filter(|(index, _)| Some(*index) != dropped);
        let row: Vec<_> = kept.map(|(_, cell)| cell.map_or(blank, |d| symbols.of(d))).collect();
        format!("{before}{}{after}", row.join(between))
    });
    format!("{header}{}{footer}", rows.collect::<String>())
}

/// Reads every entry, and checks that the collection is as its documentation says.
fn check_any_input(input: Vec<u8>) -> Result<(), TestCaseError> {
    match Collection::parse(input, None) {
        Ok(collection) => {
            let entries: Vec<_> = (0..).map_while(|index| collection.get(index)).collect();
            prop_assert_eq!(entries.len(), collection.count());
            prop_assert!(entries.iter().any(Result::is_ok));
        }
        Err(error) => prop_assert!(error.to_string().len() < 300),
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(81),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn arbitrary_bytes_are_read_or_refused(bytes in any::<Vec<u8>>()) {
        check_any_input(bytes)?;
    }

    #[test]
    fn mangled_puzzles_are_read_or_refused(
        puzzle in puzzles(),
        style in select(STYLES),
        edits in prop::collection::vec(
            (any::<prop::sample::Index>(), 0..4_usize, "[\\]\\[{}()\"'|,;:#\\\\ \n\t.0-9xé│…-]{0,3}"),
            0..12,
        ),
    ) {
        let mut text: Vec<_> = (written(&puzzle, style, None) + &grid(PUZZLE, ".", "")).chars().collect();
        for (place, length, replacement) in edits {
            let start = place.index(text.len() - length);
            text.splice(start..start + length, replacement.chars());
        }
        check_any_input(text.into_iter().collect::<String>().into())?;
    }

    #[test]
    fn whatever_is_written_reads_back(board in any_boards()) {
        let collection = Collection::parse(write_classroom(&board).into(), None)?;
        prop_assert_eq!(collection.count(), 1);
        prop_assert_eq!(collection.get(0).unwrap()?.grid, board);
    }

    #[test]
    fn every_size_reads_in_every_style(puzzle in puzzles(), style in select(STYLES)) {
        let text = written(&puzzle, style, None);
        prop_assert_eq!(read(&text), [puzzle.to_string()], "in\n{}", text);
    }

    #[test]
    fn a_grid_with_a_cell_dropped_is_refused(
        puzzle in puzzles(),
        style in select(STYLES),
        dropped in any::<prop::sample::Index>(),
    ) {
        let text = written(&puzzle, style, Some(dropped.index(puzzle.cells().len())));
        let result = read(&text);
        prop_assert!(result[0].starts_with("refused: "), "{:?} for\n{}", result, text);
    }
}
