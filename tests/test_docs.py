import doctest
import re
import shlex

import pytest
from typer.testing import CliRunner

import cli_reference
from environment import ROOT
from wordrush.main import app

PAGES = [ROOT / "README.md", ROOT / "lexicons" / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/check.md", "docs/referee.md"])
def test_checks_print_what_the_page_says(page):
    shown = re.findall(r"^\$ wordrush (.*)\n(.*\n)", (ROOT / page).read_text("utf-8"), re.MULTILINE)
    assert shown
    for command, output in shown:
        assert CliRunner().invoke(app, shlex.split(command)).stdout == output


def test_the_library_example_holds():
    assert doctest.testfile(str(ROOT / "docs/check.md"), False, encoding="utf-8") == (0, 3)


def test_the_command_reference_is_fresh():
    assert cli_reference.PAGE.read_text("utf-8") == cli_reference.page()


def test_every_command_has_help_with_an_example():
    for path, command in cli_reference.all_commands():
        shown = CliRunner().invoke(app, [*path.split()[1:], "--help"])
        assert shown.exit_code == 0
        assert "Example" in shown.stdout, path
        assert command.help, path


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_scripts_exist(page):
    text = page.read_text("utf-8")
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor
    for script in re.findall(r"scripts/[\w/]+\.\w+", text):
        assert (ROOT / script).exists(), script


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[2:] if f"(docs/{page.name})" not in readme] == []
