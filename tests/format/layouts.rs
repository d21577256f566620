//! One puzzle, written in every way that the reader knows.

use sudoku_scope::{
    format::Collection,
    grid::{Shape, Symbols},
};

use crate::{PUZZLE, SOLUTION, SPARSE, assert_reads, drawn, each_line, grid, read, rows};

/// Checks that each text reads as the puzzle that it was made from, and lists all that do not.
fn solution_of(puzzle: &str) -> &'static str {
    const OF_SPARSE: &str =
        "987654321246173985351928746128537694634892157795461832519286473472319568863745219";
    if puzzle == SPARSE { OF_SPARSE } else { SOLUTION }
}

#[track_caller]
fn assert_all_read(texts: impl Fn(&str) -> Vec<String>) {
    let mut failures = String::new();
    for puzzle in [PUZZLE, SPARSE] {
        for text in texts(puzzle).iter().filter(|text| read(text) != [puzzle]) {
            failures += &format!("{text}\nwas read as {:?}\n\n", read(text));
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn any_character_is_an_empty_cell_in_the_classroom_format() {
    let mut blanks = "0.x#-*|%·é[\",".chars().cycle();
    let mixed = PUZZLE.chars().map(|c| if c == '.' { blanks.next().unwrap() } else { c });
    assert_reads(&mixed.map(|c| format!("{c} ")).collect::<String>(), &[PUZZLE]);
    assert_all_read(|p| {
        let mut texts = vec![grid(p, "0", "\n"), grid(p, "00", " ").replacen(' ', "\n", 4)];
        for blank in ["0", ".", "x", "#", "-", "*", "|", "%", "·", "_", "?"] {
            texts.push(grid(p, blank, " "));
            texts.push(format!("# Week 3, 2024-05-01\n{}Good luck!\n", grid(p, blank, " ")));
        }
        texts
    });
}

#[test]
fn grids_read_packed_spaced_and_framed() {
    assert_all_read(|p| {
        let mut texts = Vec::new();
        for blank in [".", "0", "-", "_", "x", "*", "#"] {
            texts.extend([
                grid(p, blank, ""),
                drawn(p, blank, "ccc ccc ccc", ""),
                drawn(p, blank, "ccc|ccc|ccc", "---+---+---"),
                drawn(p, blank, "ccc!ccc!ccc", "-----------"),
                drawn(p, blank, "c c c | c c c | c c c", "- - - + - - - + - - -"),
                drawn(p, blank, "c c c |c c c |c c c ", "------+------+------"),
                drawn(p, blank, "| c c c | c c c | c c c |", ":-------+-------+-------:"),
                drawn(p, blank, "\tc c c\tc c c\tc c c", ""),
                drawn(p, blank, "|c|c|c||c|c|c||c|c|c|", "====================="),
                drawn(p, blank, "c  c  c  c  c  c  c  c  c\n", ""),
            ]);
        }
        texts.push(drawn(p, ".", "ccccccccc", "---------"));
        texts.push(drawn(p, "0", "* c c c * c c c * c c c *", "*************************"));
        texts.push(drawn(p, " ", "[c][c][c] [c][c][c] [c][c][c]", ""));
        texts.push(grid(p, ".", "").replace("...", "…"));
        texts
    });
}

#[test]
fn a_space_in_a_frame_is_an_empty_cell() {
    assert_all_read(|p| {
        vec![
            drawn(p, " ", "| c c c | c c c | c c c |", "+-------+-------+-------+"),
            drawn(p, " ", "|ccc|ccc|ccc|", "+---+---+---+"),
            drawn(p, " ", "ccc|ccc|ccc", "---+---+---"),
            drawn(p, " ", "|c c c|c c c|c c c|", "-------------------"),
            drawn(p, " ", "c c c | c c c | c c c", "------+-------+------"),
            drawn(p, " ", "│ c  c  c │ c  c  c │ c  c  c │", "├─────────┼─────────┼─────────┤"),
            drawn(p, " ", "║ c │ c │ c ║ c │ c │ c ║ c │ c │ c ║", "╠═══╪═══╪═══╬═══╪═══╪═══╣"),
            drawn(p, " ", "| c   c   c | c   c   c | c   c   c |", "+-----------+-----------+"),
        ]
    });
    assert_reads(&grid(PUZZLE, " ", ""), &[PUZZLE]);
    assert_reads(&grid(PUZZLE, " ", " "), &[PUZZLE]);
}

#[test]
fn words_and_numbers_around_a_grid_are_not_cells() {
    let notes = [
        "Grid 01",
        "Puzzle 001",
        "difficult",
        "2024-05-01",
        "9",
        "9 9",
        "3\n3",
        "9x9",
        "16x16",
        "Seed: 123456789",
        "# 123456789",
        "// 1 2 3 4 5 6 7 8 9",
        "=========",
        "12345",
        "```",
        "Rated 7.2 (hard), 30 givens",
        "Судоку № 5",
        "1 2 3 4 5 6 7 8 9",
        "[Puzzle]",
        "It has 6.67E+21 grids :(",
        "d41d8cd98f00b204e9800998ecf8427e",
        "A B C D E F G H I",
    ];
    assert_all_read(|p| {
        let grids = [grid(p, ".", ""), grid(p, "0", " "), grid(p, "", ","), format!("{p}\n")];
        let around = |note| grids.iter().map(move |grid| format!("{note}\n{grid}\n{note}\n"));
        notes.into_iter().flat_map(around).collect()
    });
}

#[test]
fn row_labels_and_side_notes_are_not_cells() {
    assert_all_read(|p| {
        let spaced = grid(p, ".", " ");
        let letter = |number: usize| char::from(b'@' + number as u8);
        vec![
            each_line(&spaced, |n, row| format!("{n} | {row}")),
            each_line(&spaced, |n, row| format!("{row} | {}", letter(n))),
            each_line(&spaced, |n, row| format!("Row {n}: {row}")),
            each_line(&spaced, |n, row| format!("{row}  // row {n}")),
            each_line(&spaced, |n, row| format!("{row} # row {n}")),
            each_line(&grid(p, ".", ""), |n, row| format!("{} {row}", letter(n))),
            format!(
                "  1 2 3 4 5 6 7 8 9\n{}",
                each_line(&spaced, |n, row| format!("{} {row}", letter(n)))
            ),
        ]
    });
}

#[test]
fn tables_read_as_spreadsheets_save_them() {
    assert_all_read(|p| {
        let table = grid(p, "", ",");
        let indexed = each_line(&table, |n, row| format!("{},{row}", n - 1));
        let decimals = |point| table.replace(',', ";").replace('5', point);
        vec![
            table.clone(),
            grid(p, "", "\t"),
            grid(p, " ", ";"),
            grid(p, "0", ", "),
            grid(p, "NaN", ","),
            grid(p, "-1", "\t"),
            decimals("5.0"),
            decimals("5,0"),
            each_line(&grid(p, "", "\",\""), |_, row| format!("\"{row}\"")),
            each_line(&table, |_, row| format!("{row},")),
            each_line(&table, |n, row| format!("line {n},{row}")),
            format!("sep=,\n{table}"),
            format!("c1,c2,c3,c4,c5,c6,c7,c8,c9\n{table}"),
            format!("0,1,2,3,4,5,6,7,8\n{table}"),
            format!(",0,1,2,3,4,5,6,7,8\n{indexed}"),
            format!("Puzzle 7,,,,,,,,\n,,,,,,,,\n{table}"),
            format!(",,,,,,,,,\n{}", each_line(&table, |_, row| format!(",{row}"))),
            drawn(p, "", "c,c,c,,c,c,c,,c,c,c", ",,,,,,,,,,"),
            drawn(p, "0", "c,c,c,c,c,c,c,c,c", ",,,,,,,,"),
            format!(
                "|A|B|C|D|E|F|G|H|I|\n|---|---|---|---|---|---|---|---|---|\n{}",
                each_line(&grid(p, " ", "|"), |_, row| format!("|{row}|"))
            ),
        ]
    });
}

#[test]
fn one_line_holds_a_puzzle_among_other_fields() {
    assert_all_read(|p| {
        let zeros = p.replace('.', "0");
        let commas = rows(p, "0", ",").join(",");
        vec![
            p.replace('.', "-"),
            p.replace('.', "#"),
            p.replace('.', " "),
            format!("00015097c6c3 {zeros}  7.2"),
            format!("id,solution,puzzle\n17,{},\"{zeros}\",2.2", solution_of(p)),
            format!("{p}#hard"),
            format!("# {SOLUTION}\n{p} # 30 givens"),
            format!("https://example.org/play?board={zeros}&mode=1"),
            format!("grid = '{p}'"),
            rows(p, "0", "").join(" "),
            rows(p, ".", "").join("/"),
            rows(p, "0", "").join(","),
            rows(p, "", ",").join(","),
            format!("{commas},"),
            format!("Puzzle 1: {commas}"),
            format!("{}\n{}\n{}\n", &p[..27], &p[27..54], &p[54..]),
            format!("Title\n{}", grid(p, "0", "\n")),
            format!("<opensudoku><!-- <game data='1'/> --><game id=\"1\"\n data='{zeros}'/>"),
        ]
    });
}

#[test]
fn array_literals_read_in_several_languages() {
    assert_all_read(|p| {
        let nested = |blank, open: &str, close: &str, between| {
            let rows = rows(p, blank, ", ").into_iter().map(|row| format!("{open}{row}{close}"));
            rows.collect::<Vec<_>>().join(between)
        };
        let solution = rows(solution_of(p), "", ",").join("],[");
        vec![
            format!("[{}]", nested("0", "[", "]", ",")),
            format!("[{}]", nested("null", "[", "]", ",").replace(' ', "\n")),
            format!("[{}]", nested("\"\"", "[", "]", ",").replace('5', "\"5\"")),
            format!("# it's 9x9\nboard = [\n{},\n]\nsolve(board)", nested("None", "[", "]", ",\n")),
            format!("board = ({})", nested("'.'", "(", ")", ",\n")),
            format!("int g[9][9] = {{ /* 1 */ {} }};", nested("-1", "{", "}", ", // it's 2\n")),
            format!("class A {{ int[][] g = {{ {} }}; }}", nested("0", "new int[] {", "}", ",")),
            format!("[{}]", nested("0.", "[", "]", "\n").replace(',', "")),
            nested("0", "[", "]", "\n"),
            format!("[{}]", rows(p, "0", ",").join(",\n")),
            format!("A = [{}];", rows(p, "0", " ").join(";\n")),
            format!("[\"{}\"]", rows(p, ".", "").join("\",\n\"")),
            format!("[\"{}\"]", rows(p, " ", "").join("\",\n\"")),
            format!("{{\"grid\": \"{}\"}}", rows(p, ".", "").join("\\n")),
            format!("solve(\"\"\"\n{}\"\"\")", grid(p, ".", " ")),
            format!(
                "{{\"solution\": [[{solution}]], \"value\": [{}]}}",
                nested("0", "[", "]", ",")
            ),
            format!("{{\"id\": 12345, \"date\": \"2024-05-01\", \"puzzle\": \"{p}\"}}"),
            format!("name: one\nrows:\n{}", nested("0", "  - [", "]", "\n")),
            format!("\"{}\";", rows(p, "0", "").join("\" +\n\"")),
        ]
    });
}

#[test]
fn encodings_and_line_ends_do_not_matter() {
    let text = format!("Café\n{}", grid(PUZZLE, "·", " "));
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let inputs: [Vec<u8>; 10] = [
        format!("\u{FEFF}{text}").into(),
        utf16(&format!("\u{FEFF}{text}"), u16::to_le_bytes),
        utf16(&format!("\u{FEFF}{text}"), u16::to_be_bytes),
        utf16(&text, u16::to_le_bytes),
        text.chars().map(|c| c as u8).collect(),
        text.replace('\n', "\r").into(),
        (text.replace('\n', "\r\n") + "\x1A").into(),
        text.replace(' ', "\u{A0}").into(),
        text.replace('5', "５").into(),
        text.replace('5', "\x1B[1;34m5\x1B[0m").into(),
    ];
    for input in inputs {
        assert_eq!(read(&input), [PUZZLE], "in {input:?}");
    }
    let windows_1252 =
        |text: String| text.replace('–', "\u{96}").chars().map(|c| c as u8).collect::<Vec<_>>();
    for (blank, between) in [("·", ""), ("–", " "), (".", "\u{A0}"), ("–", ""), ("0", " ¦ ")]
    {
        assert_eq!(
            read(windows_1252(grid(PUZZLE, blank, between))),
            [PUZZLE],
            "{blank:?} and {between:?}"
        );
    }
    assert_eq!(read(windows_1252(format!("Café Größe\n{}", grid(PUZZLE, ".", "")))), [PUZZLE]);
    let two_signs = windows_1252("1\u{A0}·\u{A0}·\u{A0}·\n".repeat(4));
    assert!(read(two_signs)[0].ends_with("save it as UTF-8"));
}

#[test]
fn the_symbols_are_the_files_own() {
    let expected = format!("1A.G{}", ".".repeat(252));
    let cases = [
        ("1 10 0 16", " 0", Symbols::Integers),
        ("1 a . g", " .", Symbols::DigitsThenLetters),
        ("1 A 0 G", " 0", Symbols::DigitsThenLetters),
        ("0 9 - F", " -", Symbols::Hex),
        ("A J x P", " x", Symbols::Letters),
    ];
    for (start, blank, symbols) in cases {
        let empty_row = format!("{}\n", blank.repeat(16));
        let text = format!("{start}{}\n{}", blank.repeat(12), empty_row.repeat(15));
        assert_reads(&text, &[&expected]);
        let puzzle = Collection::parse(text.into(), None).unwrap().get(0).unwrap().unwrap();
        assert_eq!(puzzle.symbols, symbols);
    }
    let letter = |c: char| c.to_digit(10).map_or(c, |digit| char::from(b'@' + digit as u8));
    assert_reads(&grid(&PUZZLE.chars().map(letter).collect::<String>(), ".", " "), &[PUZZLE]);
}

#[test]
fn boxes_are_wide_unless_the_givens_or_the_caller_say_otherwise() {
    let shape_of = |start: &str, forced: Option<&str>| {
        let text = format!("{start:.<36}");
        let collection = Collection::parse(text.into(), forced.map(|shape| shape.parse().unwrap()));
        collection
            .map(|found| found.get(0).unwrap().unwrap().grid.shape())
            .map_err(|e| e.to_string())
    };
    let (wide, tall) = (Shape::new(2, 3).unwrap(), Shape::new(3, 2).unwrap());
    assert_eq!(shape_of("12", None), Ok(wide));
    assert_eq!(shape_of("1.......1", None), Ok(tall));
    assert_eq!(shape_of("1......1", None), Ok(wide));
    assert_eq!(shape_of("12", Some("3x2")), Ok(tall));
    let error = "line 1: the puzzle is 6×6, but 3x3 boxes make a 9×9 board";
    assert_eq!(shape_of("12", Some("3x3")), Err(error.into()));
}

#[test]
fn the_documented_examples_read() {
    let blocks = include_str!("../../docs/formats.md").split("```text\n").skip(1);
    for example in blocks.map(|block| block.split_once("```").unwrap().0) {
        assert_reads(example, &["1..2.21..1..2..1"]);
    }
}

#[test]
fn an_editor_may_trim_the_spaces_that_end_a_row() {
    let trimmed = |text: String| each_line(&text, |_, row| row.trim_end().to_owned());
    assert_all_read(|p| {
        vec![
            trimmed(drawn(p, " ", "ccc|ccc|ccc", "---+---+---")),
            trimmed(drawn(p, " ", " c c c | c c c | c c c", "-------+-------+------")),
        ]
    });
    assert_reads(&trimmed(grid(PUZZLE, " ", "")), &[PUZZLE]);
    assert_reads(&format!("Monday\n{}", trimmed(grid(PUZZLE, " ", " "))), &[PUZZLE]);
    assert_reads("1   |   2\n  2 | 1\n----+----\n  1 |\n2   |   1\n", &["1..2.21..1..2..1"]);
    // A full grid has no spaces for empty cells, so its short row has lost one.
    for full in [grid(SOLUTION, "", " "), drawn(SOLUTION, "", "ccc|ccc|ccc", "---")] {
        assert!(read(full.replacen("2\n", "\n", 1))[0].starts_with("refused: line 1"));
    }
}

#[test]
fn zero_is_a_value_in_a_hex_frame() {
    let empty_row = "|    |    |    |    |\n";
    let text = format!("|09 F|    |    |    |\n{}|1   |0   |    |    |\n", empty_row.repeat(14));
    assert_reads(&text, &[&format!("{:.<240}{:.<16}", "1A.G", "2...1")]);
}

#[test]
fn an_index_column_does_not_stand_in_for_an_empty_one() {
    let puzzle = each_line(&grid(PUZZLE, ".", ""), |_, row| format!("{}.", &row[..8]));
    let puzzle = puzzle.replace('\n', "");
    let indexed = each_line(&grid(&puzzle, "", ","), |n, row| format!("{n},{row}"));
    assert_reads(&indexed, &[&puzzle]);
}

#[test]
fn empty_rows_can_follow_a_table_or_each_of_its_rows() {
    let table = grid(PUZZLE, "", ",");
    assert_reads(&table.replace('\n', "\n,,,,,,,,\n"), &[PUZZLE]);
    for count in 0..30 {
        assert_reads(&format!("{table}{}", ",,,,,,,,\n".repeat(count)), &[PUZZLE]);
    }
}

#[test]
fn stamps_are_not_small_puzzles() {
    for stamp in ["2024-05-01 12:30:45", "123e4567-e89b-12d3-a456-426614174000", &".".repeat(40)] {
        assert_reads(&format!("{stamp}\n{PUZZLE}\n{stamp}\n"), &[PUZZLE]);
    }
    assert_reads("No. 5\n1..2\n.21.\n.1..\n2..1\n", &["1..2.21..1..2..1"]);
    assert_reads(&format!("\"Hardest\" (2012\n{}", grid(PUZZLE, "", ",")), &[PUZZLE]);
}

#[test]
fn rows_can_have_names_and_be_calls() {
    assert_all_read(|p| {
        let (spaced, commas) = (grid(p, "0", " "), grid(p, "0", ", "));
        vec![
            each_line(&spaced, |n, row| format!("R{n} {row}")),
            each_line(&spaced, |n, row| format!("Row {n} {row}")),
            each_line(&spaced, |n, row| format!("{} {row}", 10 - n)),
            each_line(&commas, |n, row| format!("board[{}] = [{row}]", n - 1)),
            format!("List.of(\n{});", each_line(&commas, |_, row| format!("List.of({row}),"))),
            format!("{} # hard one", rows(p, "0", " ").join(" ")),
        ]
    });
}

#[test]
fn letters_are_empty_cells_unless_they_behave_as_values() {
    let mut letters = "abcdef".chars().cycle();
    let mut spaced = |puzzle: &str| -> String {
        let cell = |c| if c == '.' { letters.next().unwrap() } else { c };
        puzzle.chars().map(cell).flat_map(|c| [c, ' ']).collect()
    };
    for puzzle in [PUZZLE, &".".repeat(81)] {
        assert_reads(&spaced(puzzle), &[puzzle]);
    }
    assert_reads("a..b.ba..a..b..a", &["1..2.21..1..2..1"]);
}

#[test]
fn a_saved_opensudoku_game_gives_its_givens() {
    let cell = |(given, digit)| format!("{digit}|1,2,|{}|", u8::from(given == '.'));
    let cells: String = PUZZLE.chars().zip(SOLUTION.chars()).map(cell).collect();
    assert_reads(&format!("<opensudoku><game data=\"version: 1&#10;{cells}\"/>"), &[PUZZLE]);
}

#[test]
fn a_spreadsheet_pads_titles_and_size_lines() {
    assert_all_read(|p| {
        let table = grid(p, "", ",");
        vec![
            format!("9,,,,,,,,\n{table}"),
            format!("9,9,,,,,,,\n{table}"),
            format!("{table}Solution,,,,,,,,\n{}", grid(solution_of(p), "", ",")),
        ]
    });
}

#[test]
fn code_around_a_grid_is_not_part_of_it() {
    assert_all_read(|p| {
        let array = |p: &str| format!("[[{}]]", rows(p, "0", ",").join("],["));
        let flags = p.replace(|c: char| c.is_ascii_digit(), "1");
        vec![
            format!("g = \"\"\"{}\"\"\"", rows(p, ".", "").join("\n")),
            format!("{{\"grid\": {}, \"fixed\": {}}}", array(p), array(&flags)),
        ]
    });
}
