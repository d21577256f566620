"""Runs Cargo and the other tools, and reads their answers."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path


class Failure(Exception):
    """A problem to report in words, without a traceback."""


@dataclass(frozen=True)
class Crate:
    name: str
    version: str
    licence: str
    licence_file: str | None
    authors: list[str]
    folder: Path


def run(*command: str | Path, cwd: Path | None = None) -> str:
    """Returns the command's output. Its messages go straight to the terminal."""
    try:
        done = subprocess.run(
            command, cwd=cwd, stdout=subprocess.PIPE, encoding="utf-8", check=False
        )
    except FileNotFoundError:
        raise Failure(f"{command[0]} is not installed") from None
    if done.returncode:
        raise Failure(f"`{' '.join(map(str, command))}` failed")
    return done.stdout


def rustc(field: str, project: Path) -> str:
    """One field of `rustc -vV`, such as "host" or "release"."""
    lines = run("rustc", "-vV", cwd=project).splitlines()
    return dict(line.split(": ", 1) for line in lines if ": " in line)[field]


def linked_crates(project: Path, target: str) -> list[Crate]:
    """The dependencies that go into the binary for `target`, sorted by name."""
    # `cargo metadata` alone lists too many: it merges in the features of tests and build scripts.
    tree = run(
        *("cargo", "tree", "--locked", "--target", target, "--edges", "normal,no-proc-macro"),
        *("--prefix", "none", "--format", "{p}", "--color", "never"),
        cwd=project,
    )
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(
        run(
            *("cargo", "metadata", "--locked", "--format-version", "1"),
            *("--filter-platform", target),
            cwd=project,
        )
    )
    crates = [
        Crate(
            name=package["name"],
            version=package["version"],
            licence=package["license"] or "",
            licence_file=package["license_file"],
            authors=package["authors"],
            folder=Path(package["manifest_path"]).parent,
        )
        for package in metadata["packages"]
        if (package["name"], f"v{package['version']}") in linked
        and package["id"] not in metadata["workspace_members"]
    ]
    return sorted(crates, key=lambda crate: (crate.name, crate.version))
