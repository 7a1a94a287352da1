"""Builds the wheel from the sdist, compares it with the tracked files, and runs it elsewhere.

A package or file type that pyproject.toml doesn't list drops out of a wheel silently.
"""

import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FOLDERS = {
    "wordcheck/": "wordcheck/",
    "cli/wordrush/": "wordrush/",
    "categories/": "wordcheck/categories/",
    "lexicons/": "wordcheck/lexicons/",
}


def tracked() -> set[str]:
    names = subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True).splitlines()
    return {
        installed + name.removeprefix(source)
        for name in names
        for source, installed in FOLDERS.items()
        if name.startswith(source)
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        build = [sys.executable, "-m", "build", "--outdir", name, str(ROOT)]
        built = subprocess.run(build, cwd=folder, capture_output=True, text=True, check=False)
        if built.returncode:
            sys.exit(built.stdout + built.stderr)
        (wheel,) = folder.glob("*.whl")
        with zipfile.ZipFile(wheel) as archive:
            packed = {each for each in archive.namelist() if ".dist-info/" not in each}
        if differing := sorted(packed ^ tracked()):
            sys.exit(f"In only one of the wheel and git: {', '.join(differing)}")

        site = folder / "site"
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps"]
        subprocess.run([*pip, "--target", str(site), str(wheel)], check=True)
        environment = os.environ | {"PYTHONPATH": str(site), "WORDRUSH_HOME": str(folder / "home")}
        where = "from wordcheck.packs.shelf import SHIPPED; print(SHIPPED)"
        for arguments, expected in (
            (["-c", where], str(site)),
            (["-m", "wordrush", "check", "jiraffe", "--category", "animals"], "Read as giraffe."),
            (["-m", "wordrush", "check", "cat", "-c", "animals", "--language", "uk"], "зараховано"),
            (["-m", "wordrush", "rushi", "perft", "2"], "3136"),
            (["-m", "wordrush", "--help"], "practice"),
        ):
            command = [sys.executable, *arguments]
            printed = subprocess.check_output(command, cwd=folder, env=environment, text=True)
            if expected not in printed:
                sys.exit(f"{arguments} printed {printed!r}, without {expected!r}")
    print(f"The wheel holds all {len(packed)} tracked files, and runs outside the checkout.")


if __name__ == "__main__":
    main()
