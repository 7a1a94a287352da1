import pytest

from wordrush.terminal.app import GameApp
from wordrush.terminal.dialogs import ConfirmDialog, HelpDialog


@pytest.mark.parametrize(("key", "answer"), [("y", True), ("n", False), ("escape", False)])
async def test_a_confirmation(key, answer):
    answers = []
    async with GameApp().run_test() as pilot:
        await pilot.app.push_screen(ConfirmDialog("Resign [/b]?"), answers.append)
        await pilot.press(key)
    assert answers == [answer]


async def test_ctrl_c_quits_from_under_a_dialog():
    async with GameApp().run_test() as pilot:
        await pilot.app.push_screen(HelpDialog("[/b]", "[/b]"))
        await pilot.press("ctrl+c")
        assert pilot.app.return_code == 0
