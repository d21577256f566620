//! `grade`: every student's log for every puzzle, on all cores, as one table.

use std::{
    collections::{BTreeMap, BTreeSet},
    ffi::OsString,
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::Args;
use rayon::prelude::*;
use serde_json::{Value, json};
use sudoku_scope::search::Method;

use super::{
    Failure, MethodArgs, PuzzleArgs, Status, check::judge_file, name_of, record::LogRecord,
};
use crate::files::InputError;
use crate::homework::{Cause, Judgement, Verdict};

const COLUMNS: [&str; 9] =
    ["student", "puzzle", "verdict", "cause", "step", "line", "search", "backtracks", "message"];
/// Of several files with one name, these are tried first.
const USUAL_EXTENSIONS: [&str; 4] = ["log", "csv", "out", "txt"];

#[derive(Debug, Args)]
pub(super) struct GradeArgs {
    /// Holds a folder for each student, with a log NAME.* for each puzzle
    folder: PathBuf,
    /// Holds the puzzles NAME.*, and any student's own in a folder of the student's name
    #[arg(long, value_name = "FOLDER")]
    puzzles: PathBuf,
    /// Print one JSON object a line, and not CSV
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    which: PuzzleArgs,
    #[command(flatten)]
    search: MethodArgs,
}

/// The files of a folder, by their names without an extension.
type Files = BTreeMap<OsString, Vec<PathBuf>>;

/// One row of the table.
struct Task {
    student: OsString,
    name: OsString,
    puzzle: Option<PathBuf>,
    logs: Result<Vec<PathBuf>, InputError>,
}

impl GradeArgs {
    pub(super) fn run(self) -> Result<Status, Failure> {
        let (tasks, method) = (self.tasks()?, self.search.method());
        let rows: Vec<Value> = tasks
            .par_iter()
            .with_max_len(1)
            .map(|task| {
                let mut row = json!(LogRecord::of(&self.judge(task, method)));
                (row["student"], row["puzzle"]) =
                    (json!(task.student.to_string_lossy()), json!(task.name.to_string_lossy()));
                row
            })
            .collect();
        let mut text = Vec::new();
        match self.json {
            true => rows.iter().try_for_each(|row| writeln!(text, "{row}"))?,
            false => write_csv(&rows, &mut text).map_err(io::Error::from)?,
        }
        io::stdout().write_all(&text)?;
        Ok(Status::Success)
    }

    fn tasks(&self) -> Result<Vec<Task>, InputError> {
        let (shared, with_own_puzzles) = list(&self.puzzles)?;
        let (_, mut students) = list(&self.folder)?;
        students.retain(|student| {
            !same_file::is_same_file(self.folder.join(student), &self.puzzles).unwrap_or(false)
        });
        if students.is_empty() {
            return Err(InputError::new(&name_of(&self.folder), "it holds no student's folder"));
        } else if shared.is_empty() && with_own_puzzles.is_empty() {
            return Err(InputError::new(&name_of(&self.puzzles), "it holds no puzzle"));
        }
        let mut tasks = Vec::new();
        for student in students.union(&with_own_puzzles) {
            let files_in = |folder: &Path| match folder.join(student) {
                own if own.exists() => list(&own).map(|(files, _)| files),
                _ => Ok(Files::new()),
            };
            let (logs, mut puzzles) = (files_in(&self.folder), shared.clone());
            puzzles.extend(files_in(&self.puzzles)?);
            if puzzles.is_empty() {
                puzzles.insert(OsString::new(), Vec::new());
            }
            for (name, files) in puzzles {
                let logs = logs
                    .as_ref()
                    .map(|logs| logs.get(&name).cloned().unwrap_or_default())
                    .map_err(InputError::clone);
                tasks.push(Task {
                    student: student.clone(),
                    name,
                    puzzle: files.into_iter().next(),
                    logs,
                });
            }
        }
        Ok(tasks)
    }

    fn judge(&self, task: &Task, method: Method) -> Judgement {
        let Some(path) = &task.puzzle else {
            return Judgement::unreadable(Cause::BadPuzzle, "there is no puzzle for this student");
        };
        let number = self.which.puzzle.unwrap_or(1);
        let puzzle = self.which.read(path).and_then(|source| {
            let puzzle = source.entry(number)?;
            source.check_searchable(number, &puzzle, method).map(|()| puzzle)
        });
        let (puzzle, logs) = match (puzzle, &task.logs) {
            (Err(error), _) => return Judgement::unreadable(Cause::BadPuzzle, error),
            (_, Err(error)) => return Judgement::unreadable(Cause::CannotRead, error),
            (Ok(puzzle), Ok(logs)) => (puzzle, logs),
        };
        let mut first = None;
        for log in logs {
            // A pipe or a device may never end, or never even open.
            let judgement = match log.is_file() || !log.exists() {
                true => judge_file(&puzzle, method, log),
                false => {
                    Judgement::unreadable(Cause::Endless, "this is a pipe or a device, not a file")
                }
            };
            if judgement.verdict != Verdict::Unreadable {
                return judgement;
            }
            first.get_or_insert(judgement);
        }
        first.unwrap_or_else(|| Judgement::unreadable(Cause::Missing, "there is no log"))
    }
}

/// The files and the folders in a folder, without hidden ones.
fn list(folder: &Path) -> Result<(Files, BTreeSet<OsString>), InputError> {
    let entries = folder.read_dir().and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let entries = entries
        .map_err(|error| InputError::new(&name_of(folder), format!("cannot be listed: {error}")))?;
    let mut paths: Vec<PathBuf> = entries.iter().map(std::fs::DirEntry::path).collect();
    let rank = |path: &Path| {
        USUAL_EXTENSIONS
            .iter()
            .position(|usual| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(usual)))
    };
    paths.sort_by_key(|path| (rank(path).unwrap_or(usize::MAX), path.clone()));
    let (mut files, mut folders) = (Files::new(), BTreeSet::new());
    for path in paths {
        let (Some(name), Some(stem)) = (path.file_name(), path.file_stem()) else { continue };
        if name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX" {
            continue;
        } else if path.is_dir() {
            folders.insert(name.to_owned());
        } else {
            files.entry(stem.to_owned()).or_default().push(path);
        }
    }
    Ok((files, folders))
}

fn write_csv(rows: &[Value], out: impl Write) -> csv::Result<()> {
    let field = |value: &Value| match value {
        Value::Null => String::new(),
        // A spreadsheet would take these for formulas.
        Value::String(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => {
            format!("'{text}")
        }
        Value::String(text) => text.clone(),
        number => number.to_string(),
    };
    let mut table = csv::Writer::from_writer(out);
    table.write_record(COLUMNS)?;
    rows.iter()
        .try_for_each(|row| table.write_record(COLUMNS.map(|column| field(&row[column]))))?;
    Ok(table.flush()?)
}
