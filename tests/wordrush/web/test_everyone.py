"""Each sentence of "Everyone at once", played in a room."""

import json

import pytest

from class_support import with_pack
from party_support import StillRoom
from wordcheck.errors import UserError
from wordrush.store.classes import erase_classes

pytestmark = pytest.mark.anyio

JOBS = {"categories": ["jobs"], "whole_list": True}
UNSURE = ["zoo chemist", "moon plumber", "castle dentist", "river lawyer"]


async def lesson(home, *names, **settings):
    """A round has begun, with a teacher's screen as the host. By default it is the whole Zoo."""
    with_pack(home)
    usual = {"mode": "everyone", "categories": ["my-zoo"], "whole_list": True}
    room = await StillRoom.opened(home, for_owner=True, **usual | settings)
    teacher = await room.join(table=True, key=room.state.key)
    pupils = [await room.join(name) for name in names or ("Ann", "Bo")]
    await teacher.do("start")
    return room, teacher, *pupils


async def say(pupil, *words):
    for word in words:
        await pupil.do("answer", text=word)
    return [each["mark"] for each in pupil.view["everyone"]["answers"][-len(words) :]]


async def test_forty_play_and_the_host_needs_no_seat(tmp_path):
    room, teacher, *pupils = await lesson(tmp_path, *(f"Pupil {n}" for n in range(40)))
    assert len(teacher.view["scores"]) == 40
    assert all("answer" in pupil.view["can"] for pupil in pupils)
    assert await teacher.refused("answer", text="cat") == "refused"
    with pytest.raises(AssertionError, match="full"):
        await room.join("One more")


async def test_all_share_a_board_and_a_glass_that_no_word_flips_or_covers(tmp_path):
    room, teacher, ann, bo = await lesson(tmp_path, categories=["animals"], whole_list=False)
    board = ann.view["free"]
    assert (len(board), bo.view["free"], bo.view["category"]) == (9, board, "Animals")
    await room.wait(10)
    await ann.answer()
    view = await ann.answer()
    assert (view["free"], view["seconds_left"], len(view["said"])) == (board, 20, 2)
    off_board = next(
        word for word in ("zebra", "yak", "newt", "owl") if word[0].upper() not in board
    )
    assert await say(ann, off_board) == ["refused"]
    await room.wait(19.75)
    assert teacher.view["phase"] == "round"
    await room.wait(0.25)
    assert (bo.view["phase"], bo.view["scores"]) == ("result", {"Ann": 4, "Bo": 0})


async def test_words_are_unseen_by_the_others_and_the_table(tmp_path):
    _, teacher, ann, bo = await lesson(tmp_path)
    sent_to_bo = len(bo.read())
    await say(ann, "otter", "qwzx")
    assert (ann.view["said"], bo.view["said"], len(bo.read())) == (["otter"], [], sent_to_bo)
    progress = teacher.view["everyone"]["board"]["progress"]
    assert [(each["name"], each["words"]) for each in progress] == [("Ann", 1), ("Bo", 0)]
    await teacher.do("pause")
    assert ann.view["free"] is None
    assert "otter" not in json.dumps([teacher.read(), bo.read()])


async def test_a_word_scores_one_or_two_if_nobody_else_named_it_in_any_spelling(tmp_path):
    _, teacher, ann, bo = await lesson(tmp_path)
    assert await say(ann, "hippo", "elephent", "Cats", "cat") == [*["accepted"] * 3, "refused"]
    await say(bo, "hippopotamus", "elephant")
    view = await teacher.do("end-round")
    assert view["scores"] == {"Ann": 4, "Bo": 2}
    result = view["everyone"]["result"]
    assert [(w["word"], w["players"], w["only"]) for w in result["words"]] == [
        ("elephant", 2, None),
        ("hippopotamus", 2, None),
        ("cat", 1, "Ann"),
    ]
    assert {w["word"]: w["meaning"] for w in result["missed"]} == {
        "dog": "",
        "giraffe": "",
        "otter": "a river animal",
    }


async def test_a_player_has_at_most_three_unsure_words(tmp_path):
    _, _, ann, bo = await lesson(tmp_path, **JOBS)
    assert await say(ann, *UNSURE, "baker") == [*["unsure"] * 3, "refused", "accepted"]
    assert await say(bo, UNSURE[3]) == ["unsure"]


async def test_unsure_words_go_to_the_host_each_once_and_score_only_if_allowed(tmp_path):
    _, teacher, ann, bo = await lesson(tmp_path, **JOBS)
    await say(ann, "moon plumber", "zoo chemist", "castle dentist")
    await say(bo, "Moon Plumbers", "chemist")
    game = (await teacher.do("end-round"))["everyone"]
    assert (game["phase"], game["result"]) == ("vote", None)
    asked = [(each["word"], each["players"]) for each in game["questions"]]
    assert asked == [("castle dentist", 1), ("moon plumber", 2), ("zoo chemist", 1)]
    assert ann.view["everyone"]["questions"] == []
    assert await ann.refused("allow", question=0) == "not-host"
    assert await teacher.refused("allow", question=3) == "refused"
    await teacher.do("allow", question=None)
    await teacher.do("allow", question=0, allow=False)
    # A compound and its last word are one word, so neither chemist scores 2.
    assert (await teacher.do("score"))["scores"] == {"Ann": 2, "Bo": 2}
    assert ann.view["said"] == ["moon plumber", "zoo chemist"]


async def test_a_setting_refuses_unsure_words_but_not_on_a_card_with_no_pack(tmp_path):
    _, _, ann, _ = await lesson(tmp_path / "a", **JOBS, unsure="refuse")
    assert await say(ann, "moon plumber") == ["refused"]
    card = {"categories": [], "cards": ["Things my aunt hoards"], "unsure": "refuse"}
    _, _, ann, _ = await lesson(tmp_path / "b", **card)
    assert await say(ann, "jars", "string", "maps", "buttons") == ["unsure"] * 4


async def test_three_rounds_the_highest_total_wins_and_a_tie_is_shared(tmp_path):
    _, teacher, ann, bo, cy = await lesson(tmp_path, "Ann", "Bo", "Cy")
    for pupil, words in ((ann, ["cat", "dog"]), (cy, ["cat"]), (bo, ["dog", "otter"])):
        assert (teacher.view["phase"], teacher.view["winner"]) == ("round", None)
        await say(pupil, *words)
        if (await teacher.do("end-round"))["phase"] == "result":
            await teacher.do("next")
    assert (cy.view["phase"], cy.view["winners"]) == ("over", ["Ann", "Bo"])
    assert cy.view["everyone"]["result"]["headline"] == "Ann and Bo share the win"
    assert (await teacher.do("start"))["scores"] == {"Ann": 0, "Bo": 0, "Cy": 0}


async def test_on_a_whole_list_there_are_no_letters_and_every_entry_counts(tmp_path):
    _, teacher, ann = await lesson(tmp_path, "Ann", rounds=1)
    assert (ann.view["free"], ann.view["everyone"]["board"]["entries"]) == ("", 6)
    await say(ann, "cat", "dog", "elephant", "giraffe", "hippo", "otter")
    assert (teacher.view["winner"], teacher.view["scores"]) == ("Ann", {"Ann": 12})


async def test_on_a_whole_list_a_verdict_names_no_letter(tmp_path):
    _, _, ann = await lesson(tmp_path, "Ann")
    await say(ann, "cat")
    assert ann.view["everyone"]["answers"][0]["message"] == "Cat counts."


async def test_the_simplest_client_plays_a_whole_game_though_words_are_unsure(tmp_path):
    room = await StillRoom.opened(tmp_path, mode="everyone", **JOBS)
    ann, bo = await room.table("Ann", "Bo")
    assert ann.view["scores"] == {"Ann": 0, "Bo": 0}
    await ann.do("start")
    for _ in range(3):
        await say(bo, "baker", "moon plumber")
        await bo.do("concede")
        assert await bo.refused("answer", text="nurse") == "refused"
        assert (await ann.do("concede"))["phase"] == "result"
        await ann.do("next")
    assert (bo.view["phase"], bo.view["winner"], bo.view["scores"]["Bo"]) == ("over", "Bo", 6)
    assert not (tmp_path / "classes.db").exists()  # It is a guest's room.


async def test_the_host_role_never_passes_to_a_pupil(tmp_path):
    room, teacher, ann, _ = await lesson(tmp_path)
    assert await teacher.refused("make-host", name="Ann") == "refused"
    for kind in ("pause", "end-round", "next", "lobby"):
        assert await ann.refused(kind) == "not-host"
    await teacher.do("leave")
    await room.wait(60)
    assert (ann.view["is_host"], ann.view["can"]) == (False, ["leave"])
    assert ann.view["everyone"]["report"] is None


async def test_a_stand_in_host_cannot_make_the_room_a_class_and_bots_leave_one(tmp_path):
    room = await StillRoom.opened(tmp_path)
    ann, bo = await room.table("Ann", "Bo")
    await ann.do("add-bot")
    await ann.drop()
    await room.wait(10)
    assert await bo.refused("settings", mode="everyone") == "not-host"
    ann = await room.join(token=ann.token)
    assert (await ann.do("settings", mode="everyone"))["scores"] == {"Ann": 0, "Bo": 0}
    assert await ann.refused("add-bot") == "refused"


async def test_a_latecomer_plays_at_once_and_one_who_comes_back_has_their_words(tmp_path):
    room, teacher, ann, bo = await lesson(tmp_path)
    await say(ann, "cat")
    await say(bo, "otter")
    await bo.drop()
    assert (await room.join(token=bo.token)).view["said"] == ["otter"]
    assert list((await teacher.do("remove", name="Ann"))["scores"]) == ["Bo"]
    assert await say(await room.join("Cy"), "dog") == ["accepted"]
    assert (await room.join("ANN")).view["said"] == ["cat"]
    assert (await teacher.do("end-round"))["scores"] == {"Ann": 2, "Bo": 2, "Cy": 2}


async def test_a_slow_line_keeps_its_last_moment_and_an_old_answer_is_stale(tmp_path):
    room, teacher, ann = await lesson(tmp_path, "Ann")
    slow = await room.join("Slow", round_trip=0.4)
    await room.wait(30.25)
    assert await ann.refused("answer", text="cat") == "refused"
    assert await say(slow, "dog") == ["accepted"]
    await room.wait(0.25)
    await teacher.do("next")
    assert await ann.refused("answer", text="cat", round=1) == "stale"


async def test_a_restart_goes_on_from_the_last_whole_round_with_its_rulings(tmp_path):
    room, teacher, ann, _ = await lesson(tmp_path, **JOBS)
    await say(ann, "baker", "moon plumber")
    await teacher.do("end-round")
    await teacher.do("allow", question=0)
    room = StillRoom(tmp_path, room.state.code)
    teacher, ann = await room.join(token=teacher.token), await room.join(token=ann.token)
    assert (await teacher.do("next"))["scores"]["Ann"] == 4
    await say(ann, "nurse")
    ann = await StillRoom(tmp_path, room.state.code).join(token=ann.token)
    assert (ann.view["phase"], ann.view["scores"]["Ann"]) == ("result", 4)
    assert "restarted" in ann.view["notice"]


async def test_a_crude_word_reaches_no_other_screen(tmp_path):
    _, teacher, ann, bo = await lesson(tmp_path, categories=[], cards=["Things my aunt hoards"])
    await say(ann, "sh1t jars")
    await teacher.do("end-round")
    await teacher.do("allow", question=None)
    await teacher.do("score")
    assert "sh1t" not in json.dumps([teacher.read(), bo.read()])


async def test_a_childs_own_spelling_is_used(tmp_path):
    room = await StillRoom.opened(tmp_path, mode="everyone", spelling="exact", whole_list=True)
    ann, bo = await room.table("Ann", "Bo")
    await ann.do("player", name="Bo", spelling="lenient")
    await ann.do("start")
    assert (await say(ann, "jiraf"), await say(bo, "jiraf")) == (["refused"], ["accepted"])


@pytest.mark.parametrize("rounds", [0, 21])
async def test_rounds_are_limited(tmp_path, rounds):
    with pytest.raises(UserError, match="from 1 to 20"):
        await StillRoom.opened(tmp_path, mode="everyone", rounds=rounds)


async def test_an_erased_class_is_not_left_in_a_saved_room(tmp_path):
    room, teacher, ann, _ = await lesson(tmp_path)
    await say(ann, "elephent")
    await teacher.do("end-round")
    room.state.everyone.close()
    stores = [tmp_path / "rooms.db", tmp_path / "classes.db"]
    assert all(b"elephent" in store.read_bytes() for store in stores)
    erase_classes(tmp_path, 1)
    assert not any(b"elephent" in store.read_bytes() for store in stores)


async def test_a_refusal_does_not_give_the_board_away_in_a_pause(tmp_path):
    _, teacher, ann, _ = await lesson(tmp_path, categories=["animals"], whole_list=False)
    word = next(w for w in ("zebra", "yak", "newt", "owl") if w[0].upper() not in ann.view["free"])
    await say(ann, word)
    (playing,) = ann.view["everyone"]["answers"]
    await teacher.do("pause")
    (paused,) = ann.view["everyone"]["answers"]
    assert paused["message"] == f"“{word}” counts under {word[0].upper()}, which was not free."
    await teacher.do("resume")
    assert ann.view["everyone"]["answers"] == [playing] != [paused]
