import asyncio
import gc
import weakref

import pytest

from wordcheck import PackError, UnknownCategoryError
from wordcheck.judging import judge
from wordcheck.packs.differences import remember
from wordcheck.packs.shelf import Shelf
from wordcheck.service import loading
from wordcheck.service import packs as module

SHIPPED = ["months", "plants", "pets"]


@pytest.fixture
async def packs(home, monkeypatch):
    """Lists three shipped packs, to be quick."""
    every_slug = Shelf.slugs

    def slugs(shelf):
        own = home / "packs"
        return [s for s in every_slug(shelf) if s in SHIPPED or (own / f"{s}.toml").exists()]

    monkeypatch.setattr(Shelf, "slugs", slugs)
    monkeypatch.setattr(module, "LOOK_EVERY", 0)
    made = module.Packs(home)
    yield made
    made.stop_loading()


@pytest.fixture
def built(monkeypatch):
    slugs = []

    def build(home, slug):
        slugs.append(slug)
        return loading.build(home, slug)

    monkeypatch.setattr(module, "build", build)
    return slugs


def write(home, slug, fields='entries = "wibble"'):
    path = home / "packs" / f"{slug}.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'format = 1\ntitle = "{slug}"\n{fields}', "utf-8")
    return path


async def accepts(snapshot, answer, name):
    return judge(answer, await snapshot.category(name)).verdict.accepted


async def loaded(packs):
    while not packs.loaded():
        await asyncio.sleep(0.01)


async def test_the_snapshot_stays_while_the_files_do(packs, home):
    remember(home, "months", "Smarch", accept=True)
    assert packs.current() is packs.current()


async def test_a_change_reloads_only_the_packs_that_it_touches(packs, home, built):
    write(home, "calendar", 'includes = ["months"]')
    await loaded(packs)
    assert sorted(built) == sorted([*SHIPPED, "calendar"])
    assert not await accepts(packs.current(), "Brumaire", "calendar")
    built.clear()
    remember(home, "months", "Brumaire", accept=True)
    assert await accepts(packs.current(), "Brumaire", "months")
    assert await accepts(packs.current(), "Brumaire", "calendar")
    await loaded(packs)
    assert sorted(built) == ["calendar", "months"]


async def test_a_pack_is_added_broken_mended_and_removed(packs, home):
    with pytest.raises(UnknownCategoryError):
        await packs.current().listing("ours")
    path = write(home, "ours")
    assert await accepts(packs.current(), "wibble", "ours")
    path.write_text("format =")
    with pytest.raises(PackError):
        await packs.current().listing("ours")
    write(home, "ours", 'entries = "quonk"\nnames = ["house words"]')
    assert await accepts(packs.current(), "quonk", "house words")
    path.unlink()
    with pytest.raises(UnknownCategoryError):
        await packs.current().listing("ours")


async def test_an_own_pack_hides_a_shipped_one_until_it_is_deleted(packs, home):
    assert await accepts(packs.current(), "May", "months")
    path = write(home, "months")
    assert not await accepts(packs.current(), "May", "months")
    path.unlink()
    assert await accepts(packs.current(), "May", "months")


async def test_a_missing_include_is_mended_by_adding_it(packs, home):
    write(home, "outer", 'includes = ["inner"]')
    with pytest.raises(PackError):
        await packs.current().listing("outer")
    write(home, "inner")
    assert await accepts(packs.current(), "wibble", "outer")


async def test_a_request_keeps_its_snapshot(packs, home):
    path = write(home, "ours")
    snapshot = packs.current()
    await snapshot.listing("ours")
    path.unlink()
    assert packs.current() is not snapshot
    assert await accepts(snapshot, "wibble", "ours")


async def test_guests_share_only_the_builds_that_the_user_has_not_changed(packs, home, built):
    remember(home, "months", "Brumaire", accept=True)
    await loaded(packs)
    built.clear()
    assert not await accepts(packs.shipped, "Brumaire", "months")
    assert await accepts(packs.shipped, "fern", "plants")
    assert built == ["months"]


async def test_a_pack_that_appears_during_a_build_is_not_shared_with_guests(packs, home):
    snapshot = packs.current()
    write(home, "months")
    assert await accepts(snapshot, "wibble", "months")
    assert not await accepts(packs.shipped, "wibble", "months")


async def test_another_language_loads_when_it_is_asked_for(packs, home, built):
    write(home, "tiere", 'language = "de"\nentries = "Maus"')
    await loaded(packs)
    assert "tiere" not in built
    assert "tiere" in [each.slug for each in await packs.current().summaries()]


async def test_a_word_that_two_packs_list_is_held_once(packs, home):
    for slug in ("one", "other"):
        write(home, slug)
    one, other = [await packs.current().category(slug) for slug in ("one", "other")]
    assert one.index.spellings[0] is other.index.spellings[0]


async def test_a_deleted_pack_is_let_go(packs, home):
    path = write(home, "mine")
    category = weakref.ref(await packs.current().category("mine"))
    path.unlink()
    await loaded(packs)
    gc.collect()
    assert category() is None


async def test_an_empty_pack_is_served(packs, home):
    write(home, "blank", "")
    assert not await accepts(packs.current(), "wibble", "blank")


async def test_a_home_that_is_a_file_holds_no_packs(packs, home):
    home.write_text("")
    assert await accepts(packs.current(), "May", "months")
