"""Sets up .venv in the checkout, using nothing but Python itself."""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def prepare(extra: str = "") -> None:
    """Install wordrush with this extra, unless that was done since pyproject.toml changed."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("wordrush needs Python 3.11 or later. Run this with such a Python.")
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f"installed-{extra or 'base'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up .venv. This takes a minute or two, once.", file=sys.stderr)
    target = f"{ROOT}[{extra}]" if extra else str(ROOT)
    try:
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--editable", target]
        subprocess.run(install, check=True, stdin=subprocess.DEVNULL, stdout=sys.stderr)
    except KeyboardInterrupt:
        sys.exit("\nSet-up was stopped. Run the same command again to finish it.")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(
            f"Set-up failed: {error}\nIt needs a writable checkout, a connection for pip, "
            "and on Debian or Ubuntu the package python3-venv."
        )
    for done in {stamp, VENV / "installed-base"}:
        done.write_text(wanted)


def hand_over(*arguments: str) -> None:
    """Become the environment's Python, so that Ctrl-C and the exit code are its own."""
    command = [str(PYTHON), *arguments]
    if os.name == "nt":
        # Windows can't replace a process, and sends Ctrl-C to both. Only the child should act.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)
