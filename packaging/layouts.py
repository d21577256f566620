"""What each system's archive holds. Each layout fills a folder and returns its program's path."""

import plistlib
import re
import shutil
from pathlib import Path

from icons import ICNS, SVG
from toolchain import run

ROOT = Path(__file__).resolve().parent.parent
NAME = "sudoku-scope"
TITLE = "Sudoku Scope"
NOTICES = "THIRD-PARTY-NOTICES.txt"
LICENCES = ("LICENSE-APACHE", "LICENSE-MIT")


def documents(folder: Path, notices: str) -> None:
    folder.mkdir()
    for name in ("README.md", *LICENCES):
        shutil.copyfile(ROOT / name, folder / name)
    (folder / NOTICES).write_bytes(notices.encode())


def linux(folder: Path, binary: Path) -> Path:
    for asset in (ROOT / f"assets/{NAME}.desktop", SVG):
        shutil.copyfile(asset, folder / asset.name)
    return shutil.copyfile(binary, folder / NAME)


def windows(folder: Path, binary: Path) -> Path:
    return shutil.copyfile(binary, folder / f"{NAME}.exe")


def macos(folder: Path, binary: Path, version: str) -> Path:
    app = folder / f"{TITLE}.app"
    program = app / "Contents/MacOS" / NAME
    resources = app / "Contents/Resources"
    program.parent.mkdir(parents=True)
    resources.mkdir()
    shutil.copyfile(binary, program).chmod(0o755)
    # The licences go inside too, since the app alone is dragged to Applications.
    for path in (ICNS, *(folder / name for name in (*LICENCES, NOTICES))):
        shutil.copyfile(path, resources / path.name)
    (app / "Contents/Info.plist").write_bytes(_info_plist(version))
    # Without a signature over the whole bundle, macOS calls a downloaded app damaged.
    if shutil.which("codesign"):
        run("codesign", "--force", "--sign", "-", app)
    return program


def _info_plist(version: str) -> bytes:
    numbers = re.split("[-+]", version)[0]  # Apple allows no "-rc.1".
    return plistlib.dumps(
        {
            "CFBundleExecutable": NAME,
            "CFBundleIconFile": ICNS.name,
            # Not the usual reversed domain: the project has none.
            "CFBundleIdentifier": NAME,
            "CFBundleInfoDictionaryVersion": "6.0",
            "CFBundleName": TITLE,
            "CFBundlePackageType": "APPL",
            "CFBundleShortVersionString": numbers,
            "CFBundleVersion": numbers,
            "LSApplicationCategoryType": "public.app-category.education",
            "LSMinimumSystemVersion": "11.0",
            "NSHighResolutionCapable": True,
        }
    )
