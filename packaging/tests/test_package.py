import plistlib
import shutil
import tarfile
import zipfile
from pathlib import Path

from project import LINUX, MACOS, ROOT, WINDOWS, ProjectTest

DOCUMENTS = {"README.md", "LICENSE-APACHE", "LICENSE-MIT", "THIRD-PARTY-NOTICES.txt"}


class PackageTest(ProjectTest):
    def setUp(self) -> None:
        super().setUp()
        self.binary = self.scratch / "program"
        self.binary.write_bytes(b"the program")
        self.stand_in("codesign", 'echo "$1 $2 $3" >"$4/Contents/signed"')

    def pack(self, target: str) -> Path:
        return Path(self.output("package.py", "--binary", self.binary, "--target", target).strip())

    def test_linux_has_an_executable_with_its_desktop_entry(self) -> None:
        top = "sudoku-scope-1.2.3-rc.1-linux-x86_64"
        archive = self.pack(LINUX)
        self.assertTrue(archive.samefile(self.project / f"target/dist/{top}.tar.gz"))
        with tarfile.open(archive) as tar:
            modes = {entry.name: entry.mode for entry in tar if entry.isfile()}
            self.assertEqual({(entry.uid, entry.uname) for entry in tar}, {(0, "")})
        plain = DOCUMENTS | {"sudoku-scope.desktop", "sudoku-scope.svg"}
        expected = {f"{top}/{name}": 0o644 for name in plain} | {f"{top}/sudoku-scope": 0o755}
        self.assertEqual(modes, expected)

    def test_macos_has_a_signed_app_that_holds_what_its_plist_names(self) -> None:
        archive = self.pack(MACOS)
        contents = f"{archive.stem}/Sudoku Scope.app/Contents"
        with zipfile.ZipFile(archive) as files:
            info = plistlib.loads(files.read(f"{contents}/Info.plist"))
            program = files.getinfo(f"{contents}/MacOS/{info['CFBundleExecutable']}")
            icon = files.read(f"{contents}/Resources/{info['CFBundleIconFile']}")
            self.assertEqual(files.read(f"{contents}/signed"), b"--force --sign -\n")
            self.assertIn(f"{contents}/Resources/THIRD-PARTY-NOTICES.txt", files.namelist())
        self.assertEqual(program.external_attr >> 16, 0o100755)
        self.assertEqual(icon[:4], b"icns")
        self.assertEqual(info["CFBundleVersion"], "1.2.3")

    def test_windows_links_the_icon_into_the_program_that_it_packs(self) -> None:
        self.stand_in(
            "rustc",
            f'[ "$1" = -vV ] || exec "{shutil.which("rustc")}" "$@"\n'
            f'"{shutil.which("rustc")}" -vV | sed "s/^host: .*/host: {WINDOWS}/"',
        )
        # This "build" makes a program of the linker's last argument.
        self.stand_in(
            "cargo",
            f'[ "$1" = rustc ] || exec "{shutil.which("cargo")}" "$@"\n'
            'for last; do :; done; cp "${last#-Clink-arg=}" built.exe\n'
            'echo "{\\"executable\\": \\"$PWD/built.exe\\"}"',
        )
        archive = Path(self.output("package.py", self.scratch / "new folder").strip())
        self.assertEqual(archive.name, "sudoku-scope-1.2.3-rc.1-windows-x86_64.zip")
        with zipfile.ZipFile(archive) as files:
            names = {Path(name).name for name in files.namelist()}
            program = files.read(f"{archive.stem}/sudoku-scope.exe")
        self.assertEqual(names, DOCUMENTS | {"sudoku-scope.exe"})
        for image in (ROOT / "packaging/sudoku-scope.ico").read_bytes().split(b"\x89PNG")[1:]:
            self.assertIn(image, program)

    def test_a_refusal_leaves_no_archive(self) -> None:
        self.depend_on("strict", "GPL-3.0-only")
        cases: list[tuple[str, list[str | Path]]] = [
            ("strict 1.2.3", ["--binary", self.binary]),
            ("not a file", ["--binary", "missing"]),
            ("needs --binary", ["--target", MACOS]),
            ("no archive for", ["--binary", self.binary, "--target", "wasm32-unknown-unknown"]),
        ]
        for message, arguments in cases:
            self.assertIn(message, self.refusal("package.py", *arguments))
        self.assertEqual(list(self.project.glob("target/dist/*")), [])
