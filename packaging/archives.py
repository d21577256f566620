"""Writes a folder as an archive whose modes and owners do not depend on who made it."""

import stat
import tarfile
import zipfile
from pathlib import Path


def write_tar(folder: Path, program: Path, archive: Path) -> None:
    with tarfile.open(archive, "w:gz") as tar:
        for path in [folder, *sorted(folder.rglob("*"))]:
            entry = tar.gettarinfo(path, path.relative_to(folder.parent).as_posix())
            entry.mode = _mode(path, program)
            entry.uid = entry.gid = 0
            entry.uname = entry.gname = ""
            if path.is_dir():
                tar.addfile(entry)
            else:
                with path.open("rb") as file:
                    tar.addfile(entry, file)


def write_zip(folder: Path, program: Path, archive: Path) -> None:
    with zipfile.ZipFile(archive, "w") as zip_file:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            entry = zipfile.ZipInfo.from_file(path, path.relative_to(folder.parent))
            entry.create_system = 3  # Unix: otherwise the mode is ignored on unpacking.
            entry.external_attr = (stat.S_IFREG | _mode(path, program)) << 16
            zip_file.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)


def _mode(path: Path, program: Path) -> int:
    return 0o755 if path == program or path.is_dir() else 0o644
