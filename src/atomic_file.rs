//! Files that appear whole or not at all.

use std::{
    fs::{self, File, Permissions},
    io::{self, BufWriter, ErrorKind, Write},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use tempfile::NamedTempFile;

/// A longer chain of symbolic links is taken for a loop, as Linux does.
const MAX_LINKS: usize = 40;

static UNFINISHED: Unfinished = Unfinished::new();

/// Lets `fill` write a temporary file beside `path`, which takes its place only on success. An
/// existing file keeps its permissions, and a symbolic link keeps pointing at the new content.
pub fn write<E: From<io::Error>>(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    UNFINISHED.write(path, fill)
}

/// Deletes every temporary file in flight, and makes all later writes fail. Call it just before
/// exiting, since an exit runs no destructors on other threads.
pub fn discard_unfinished() {
    UNFINISHED.discard();
}

/// The temporary files in flight, or `None` once they are discarded. Files are created and
/// renamed under the lock, so none can slip past a discard.
struct Unfinished(Mutex<Option<Vec<PathBuf>>>);

impl Unfinished {
    const fn new() -> Self {
        Self(Mutex::new(Some(Vec::new())))
    }

    fn write<E: From<io::Error>>(
        &self,
        path: &Path,
        fill: impl FnOnce(&mut dyn Write) -> Result<(), E>,
    ) -> Result<(), E> {
        let target = follow_links(path)?;
        let permissions = permissions_to_keep(&target)?;
        let temporary = self.create_beside(&target)?;
        if let Some(permissions) = permissions {
            // Some file systems, such as FAT, have no permissions to set.
            let _ = temporary.as_file().set_permissions(permissions);
        }
        let filled = fill_and_sync(temporary.as_file(), fill);

        let mut paths = self.lock();
        paths.as_mut().ok_or_else(closing)?.retain(|path| path != temporary.path());
        match filled {
            Ok(()) => temporary.persist(&target).map(drop).map_err(|failed| failed.error.into()),
            Err(error) => {
                drop(temporary);
                Err(error)
            }
        }
    }

    fn create_beside(&self, target: &Path) -> io::Result<NamedTempFile> {
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
        let mut paths = self.lock();
        let paths = paths.as_mut().ok_or_else(closing)?;
        // `tempfile_in` would make the file private, and put its random name into errors.
        let temporary = (tempfile::Builder::new().prefix(".sudoku-scope-").suffix(".tmp"))
            .make_in(folder.unwrap_or(Path::new(".")), |path| File::create_new(path))?;
        paths.push(temporary.path().to_owned());
        Ok(temporary)
    }

    fn discard(&self) {
        let mut paths = self.lock();
        for path in paths.take().unwrap_or_default() {
            let _ = fs::remove_file(path);
        }
    }

    fn lock(&self) -> MutexGuard<'_, Option<Vec<PathBuf>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn fill_and_sync<E: From<io::Error>>(
    file: &File,
    fill: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    let mut writer = BufWriter::new(file);
    fill(&mut writer)?;
    writer.flush()?;
    Ok(file.sync_all()?)
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(destination) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(destination);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

/// A rename would replace anything, so this refuses what is not a writable, ordinary file.
fn permissions_to_keep(target: &Path) -> io::Result<Option<Permissions>> {
    let refuse = |kind, cause: &str| Err(io::Error::new(kind, cause));
    match fs::metadata(target) {
        Ok(found) if found.is_dir() => refuse(ErrorKind::IsADirectory, "it is a folder"),
        Ok(found) if !found.is_file() => refuse(ErrorKind::Other, "it is not an ordinary file"),
        Ok(found) if found.permissions().readonly() => {
            refuse(ErrorKind::PermissionDenied, "it is read-only")
        }
        Ok(found) => Ok(Some(found.permissions())),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

fn closing() -> io::Error {
    io::Error::other("the program is closing")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn write_new(path: &Path) -> io::Result<()> {
        write(path, |out| out.write_all(b"new"))
    }

    fn contents(folder: &Path) -> Vec<String> {
        let files = fs::read_dir(folder).unwrap();
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
    }

    #[test]
    fn only_a_finished_write_replaces_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out");
        fs::write(&path, "old").unwrap();
        let failed = write(&path, |out| out.write_all(b"half").and(Err(io::Error::other("no"))));
        assert!(failed.is_err());
        assert_eq!(contents(folder.path()), ["old"]);
        write_new(&path).unwrap();
        assert_eq!(contents(folder.path()), ["new"]);
    }

    #[test]
    fn a_discard_deletes_files_in_flight_and_ends_all_writing() {
        let (folder, unfinished) = (tempfile::tempdir().unwrap(), Unfinished::new());
        let path = folder.path().join("out");
        let interrupted = unfinished.write(&path, |out| {
            assert_eq!(contents(folder.path()).len(), 1);
            unfinished.discard();
            assert!(contents(folder.path()).is_empty());
            out.write_all(b"late")
        });
        assert!(interrupted.is_err());
        assert!(unfinished.write(&path, |out| out.write_all(b"later")).is_err());
        assert!(contents(folder.path()).is_empty());
    }

    #[cfg(unix)]
    #[test]
    fn permissions_are_ordinary_or_kept() {
        use std::os::unix::fs::PermissionsExt;
        let folder = tempfile::tempdir().unwrap();
        let [plain, path] = ["plain", "out"].map(|name| folder.path().join(name));
        let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
        fs::write(&plain, "").unwrap();
        write_new(&path).unwrap();
        assert_eq!(mode(&path), mode(&plain));
        fs::set_permissions(&path, Permissions::from_mode(0o640)).unwrap();
        write_new(&path).unwrap();
        assert_eq!(mode(&path), 0o640);
        fs::set_permissions(&path, Permissions::from_mode(0o440)).unwrap();
        assert_eq!(write_new(&path).unwrap_err().kind(), ErrorKind::PermissionDenied);
    }

    #[cfg(unix)]
    #[test]
    fn a_link_is_written_through_and_a_loop_is_refused() {
        use std::os::unix::fs::symlink;
        let folder = tempfile::tempdir().unwrap();
        let [link, target, knot] = ["link", "target", "knot"].map(|name| folder.path().join(name));
        symlink("target", &link).unwrap();
        write_new(&link).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(target).unwrap(), "new");
        symlink("knot", &knot).unwrap();
        assert!(write_new(&knot).is_err());
    }
}
