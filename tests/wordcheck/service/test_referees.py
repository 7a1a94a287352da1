import pytest

from wordcheck import PackError, UnknownCategoryError
from wordcheck.packs.differences import remember
from wordcheck.service import referees as module


@pytest.fixture
async def referees(home, monkeypatch):
    monkeypatch.setattr(module, "LOOK_EVERY", 0)
    made = module.Referees(home)
    yield made
    made.stop_loading()


async def accepts(referees, answer, name):
    referee = referees.current()
    return referee.check(answer, (await referee.category(name)).slug).accepted


async def test_the_referee_stays_while_the_files_do(referees, home):
    remember(home, "months", "Smarch", accept=True)
    assert referees.current() is referees.current()


async def test_a_new_ruling_counts(referees, home):
    assert not await accepts(referees, "Brumaire", "months")
    remember(home, "months", "Brumaire", accept=True)
    assert await accepts(referees, "Brumaire", "months")


async def test_a_pack_is_added_broken_mended_and_removed(referees, home):
    with pytest.raises(UnknownCategoryError):
        await accepts(referees, "wibble", "ours")
    path = home / "packs" / "ours.toml"
    path.parent.mkdir(parents=True)
    path.write_text('format = 1\ntitle = "Ours"\nentries = "wibble"')
    assert await accepts(referees, "wibble", "ours")
    path.write_text("format =")
    with pytest.raises(PackError):
        await accepts(referees, "wibble", "ours")
    path.write_text('format = 1\ntitle = "Ours"\nentries = "quonk"')
    assert await accepts(referees, "quonk", "ours")
    path.unlink()
    with pytest.raises(UnknownCategoryError):
        await accepts(referees, "quonk", "ours")


async def test_a_loaded_category_outlives_its_file(referees, home):
    path = home / "packs" / "ours.toml"
    path.parent.mkdir(parents=True)
    path.write_text('format = 1\ntitle = "Ours"\nentries = "wibble"')
    referee = referees.current()
    await referee.category("ours")
    path.unlink()
    assert referee.check("wibble", "ours").accepted
    assert referee.summaries["ours"].title == "Ours"


async def test_a_home_that_is_a_file_holds_no_packs(referees, home):
    home.write_text("")
    assert await accepts(referees, "May", "months")
