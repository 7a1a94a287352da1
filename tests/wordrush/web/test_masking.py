import json

import pytest

from party_support import Guest, playing
from wordcheck.languages import ENGLISH
from wordrush.web.masking import is_crude, masked


@pytest.mark.parametrize(
    "text", ["shit", "SHITS", "sh1t", "$hit", "sh!t", "s.h.i.t", "shiiiit", "sh\u200bit", "shït"]
)
def test_a_crude_word_is_masked_in_disguise_too(text):
    assert masked(f"“{text}” is no animal!", ENGLISH) == f"“{text[0]}•••” is no animal!"


@pytest.mark.parametrize(
    "text", ["shiitake", "Scunthorpe", "Cassie", "rapper", "455", "U.S.A.", "Hancock", "Титан"]
)
def test_other_words_are_left(text):
    assert not is_crude(text)


@pytest.mark.parametrize("typed", ["{}ig shit", "shit cat", "S H I T", "Shit"])
async def test_a_crude_answer_reaches_no_other_screen(home, typed):
    room, annie, bo = await playing(home, "Annie", "Bo")
    table = await room.join(table=True)
    typed = typed.format(annie.view["free"][0])
    await annie.do("answer", text=typed)
    assert annie.view["live"]["round"]["answers"][0]["text"] == typed
    await annie.ask("dispute", answer=0)
    for voter in (annie, bo):
        await voter.ask("vote", overturn=True)
    await annie.ask("resume")
    for _ in range(3):
        await bo.ask("concede")
        await annie.ask("concede")
        await annie.do("next")
    assert table.view["phase"] == "over"
    seen = json.dumps([table.read(), bo.read()], ensure_ascii=False).lower()
    assert "s•••" in seen
    assert "shit" not in seen.replace(" ", "")


async def test_a_ukrainian_crude_word_is_kept_off_the_screens_of_an_english_game(home):
    room, annie, bo = await playing(home, "Annie", "Bo")
    assert await Guest(room).refused("join", name="Мудак") == "bad-name"
    await room.join("Оксана")
    await annie.do("answer", text="мудак")
    assert bo.view["live"]["round"]["answers"][0]["text"] == "м•••"
    assert "мудак" not in json.dumps(bo.read(), ensure_ascii=False).lower()
