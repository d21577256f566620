#!/usr/bin/env python3
"""Builds Sudoku Scope for this system, packs it as a download, and prints the archive's path."""

import argparse
import json
import shutil
import sys
import tempfile
import tomllib
from pathlib import Path

import layouts
from archives import write_tar, write_zip
from icons import ICO, windows_resources
from layouts import NAME, ROOT
from notices import notices
from toolchain import Failure, run, rustc

SYSTEMS = {"-linux-": "linux", "-windows-msvc": "windows", "-apple-darwin": "macos"}


def package(target: str, binary: Path | None, output: Path) -> Path:
    system = next((name for mark, name in SYSTEMS.items() if mark in target), None)
    if system is None:
        raise Failure(f"there is no archive for {target}: only Linux, Windows (MSVC) and macOS")
    version = tomllib.loads((ROOT / "Cargo.toml").read_text("utf-8"))["package"]["version"]
    name = f"{NAME}-{version}-{system}-{target.split('-')[0]}"
    # What can fail quickly comes before the long build.
    output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        folder = scratch / name
        layouts.documents(folder, notices(ROOT, target))
        binary = binary or _build(target, system, scratch)
        if system == "linux":
            archive = scratch / f"{name}.tar.gz"
            write_tar(folder, layouts.linux(folder, binary), archive)
        elif system == "windows":
            archive = scratch / f"{name}.zip"
            write_zip(folder, layouts.windows(folder, binary), archive)
        else:
            archive = scratch / f"{name}.zip"
            write_zip(folder, layouts.macos(folder, binary, version), archive)
        return shutil.copyfile(archive, output / archive.name)


def _build(target: str, system: str, scratch: Path) -> Path:
    options = ["--release", "--locked", "--bin", NAME, "--message-format=json-render-diagnostics"]
    if system == "windows":
        resources = scratch / "icon.res"
        resources.write_bytes(windows_resources(ICO.read_bytes()))
        # A static C runtime, because Windows does not come with VCRUNTIME140.dll.
        static = f"target.{target}.rustflags=['-Ctarget-feature=+crt-static']"
        command = ["rustc", *options, "--config", static, "--", f"-Clink-arg={resources}"]
    else:
        command = ["build", *options]
    # Cargo says where the program is, wherever its target folder may be.
    for line in run("cargo", *command, cwd=ROOT).splitlines():
        if line.startswith("{") and (program := json.loads(line).get("executable")):
            return Path(program)
    raise Failure("Cargo built no program")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=ROOT / "target/dist",
        help="where the archive goes (default: target/dist)",
    )
    parser.add_argument("--binary", type=Path, metavar="PATH", help="pack this, and build nothing")
    parser.add_argument("--target", help="the Rust target of --binary (default: this system)")
    arguments = parser.parse_args()
    if arguments.target and not arguments.binary:
        parser.error("--target needs --binary: each system builds its own archive")
    if arguments.binary and not arguments.binary.is_file():
        parser.error(f"{arguments.binary} is not a file")
    try:
        print(package(arguments.target or rustc("host", ROOT), arguments.binary, arguments.folder))
    except (Failure, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
