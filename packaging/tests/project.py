"""A throwaway Cargo project with a copy of the scripts. Cargo only reads it: nothing is built."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LINUX = "x86_64-unknown-linux-gnu"
WINDOWS = "x86_64-pc-windows-msvc"
MACOS = "aarch64-apple-darwin"


class ProjectTest(unittest.TestCase):
    def setUp(self) -> None:
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.project = self.scratch / "project"
        for name in ("assets", "packaging"):
            shutil.copytree(ROOT / name, self.project / name)
        for name in ("README.md", "LICENSE-APACHE", "LICENSE-MIT"):
            shutil.copy(ROOT / name, self.project)
        _write_package(self.project, "sudoku-scope", "", {})

    def depend_on(
        self,
        name: str,
        licence: str = "MIT",
        files: dict[str, str] | None = None,
        table: str = "dependencies",
    ) -> None:
        fields = f"license = '{licence}'\nauthors = ['Zoë of {name}']\n"
        _write_package(self.scratch / name, name, fields, files or {})
        with (self.project / "Cargo.toml").open("a") as manifest:
            manifest.write(f"[{table}.{name}]\npath = '../{name}'\n")

    def stand_in(self, tool: str, body: str) -> None:
        """Puts a shell script ahead of `tool` on the scripts' PATH."""
        path = self.scratch / "bin" / tool
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"#!/bin/sh\n{body}\n")
        path.chmod(0o755)

    def script(self, name: str, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
        subprocess.run(
            ["cargo", "generate-lockfile", "--offline", "-q"], cwd=self.project, check=True
        )
        return subprocess.run(
            [sys.executable, self.project / "packaging" / name, *arguments],
            cwd=self.project,
            env=os.environ | {"PATH": f"{self.scratch / 'bin'}{os.pathsep}{os.environ['PATH']}"},
            capture_output=True,
            encoding="utf-8",
            check=False,
        )

    def output(self, name: str, *arguments: str | Path) -> str:
        done = self.script(name, *arguments)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def refusal(self, name: str, *arguments: str | Path) -> str:
        done = self.script(name, *arguments)
        self.assertNotEqual(done.returncode, 0)
        self.assertEqual(done.stdout, "")
        self.assertNotIn("Traceback", done.stderr)
        return done.stderr


def _write_package(folder: Path, name: str, fields: str, files: dict[str, str]) -> None:
    manifest = f"[package]\nname = '{name}'\nversion = '1.2.3-rc.1'\nedition = '2024'\n{fields}"
    for path, text in {"Cargo.toml": manifest, "src/lib.rs": "", **files}.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(text.encode())
