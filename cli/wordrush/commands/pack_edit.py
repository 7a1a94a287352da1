"""`pack edit`: handing a copy of a pack to the user's editor."""

import os
import shlex
import shutil
import subprocess
import sys
import time
from pathlib import Path

import typer

from wordcheck import InputError, PackError
from wordcheck.authoring.editing import EditorCopy
from wordcheck.inputs import quoted
from wordrush.commands.pack_terminal import PackArgument, can_ask, open_shelf, say
from wordrush.home import user_home

AT_ONCE_SECONDS = 5.0
"""An editor that ends this soon, with nothing saved, may have passed the file to an open window."""


def edit(name: PackArgument) -> None:
    """Open a pack in your editor (VISUAL or EDITOR); for a shipped pack, your differences."""
    home, slug = user_home(), open_shelf().find(name)
    editor = os.environ.get("VISUAL") or os.environ.get("EDITOR")
    if not editor and not can_ask():
        path = EditorCopy.file_of(home, slug)
        raise InputError(
            f"There is no terminal for an editor. Set EDITOR, or open {path} yourself."
        )
    with EditorCopy(home, slug) as edited:
        if edited.resumed:
            say(f"Going on with the unsaved edits in {edited.copy}.")
        while True:
            _let_user_edit(editor or ("notepad" if sys.platform == "win32" else "vi"), edited)
            try:
                changed = edited.save()
                break
            except PackError as error:
                if not can_ask():
                    raise
                say(str(error))
                if not typer.confirm("Edit it again?", default=True):
                    raise typer.Exit(1) from None
    say(f"Saved {edited.path}. Check it: wordrush pack lint {slug}" if changed else "No changes.")
    if edited.may_be_open:
        say(
            f"If your editor is still open, save there, then run `wordrush pack edit {slug}` again."
        )


def _let_user_edit(editor: str, edited: EditorCopy) -> None:
    before, started = edited.copy.read_bytes(), time.monotonic()
    _run(editor, edited.copy)
    at_once = time.monotonic() - started < AT_ONCE_SECONDS
    edited.may_be_open = at_once and edited.copy.exists() and edited.copy.read_bytes() == before
    if edited.may_be_open and can_ask():
        question = "If your editor is still open, save there first. Then press Enter"
        typer.prompt(question, "", show_default=False)
        edited.may_be_open = False


def _run(editor: str, path: Path) -> None:
    try:
        command = [*editor_command(editor, windows=sys.platform == "win32"), str(path)]
        status = subprocess.run(command, stdin=None if can_ask() else subprocess.DEVNULL).returncode
    except (OSError, ValueError):
        raise InputError(f"Can't run the editor {quoted(editor)}. Name yours in EDITOR.") from None
    if status:
        raise InputError(f"The editor failed, so the pack is as it was. Any edits are in {path}.")


def editor_command(editor: str, *, windows: bool) -> list[str]:
    """The program and its options. A path with spaces works alone, or in quotation marks."""
    if whole := shutil.which(editor):
        return [whole]
    words = shlex.shlex(editor, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if windows:
        words.escape, words.quotes = "", '"'
    program, *options = words
    # Windows starts "code.cmd" only by its full name.
    return [shutil.which(program) or program, *options]
