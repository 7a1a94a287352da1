"""All of the game, through a room."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from party_support import Guest, StillRoom, animal_for, playing
from rush_support import made_up_words, run, write_pack
from wordcheck.errors import UnknownCategoryError
from wordrush.web import limits
from wordrush.web.protocol import GAME_COMMANDS
from wordrush.web.room_commands import ROOM_COMMANDS


async def lose_three_rounds(loser):
    for _ in range(2):
        await loser.do("concede")
        await loser.do("next")
    return await loser.do("concede")


async def test_the_lobby_sets_up_the_game(home):
    room = await StillRoom.opened(home)
    (annie,) = await room.table("Annie")
    assert "2 to 6" in (await annie.ask("start"))["message"]
    await annie.do("add-bot", level="easy")
    await annie.do("handicap", name="Annie", handicap=2)
    await annie.do("settings", glass=10, categories=["Fruit"])
    live = (await annie.do("start"))["live"]
    assert [player["label"] for player in live["players"]] == ["Annie ×2", "Pip (easy)"]
    assert (annie.view["category"], annie.view["seconds_left"]) == ("Fruits", 12)
    assert annie.view["settings"]["categories"] == ["fruits"]
    assert await annie.refused("settings", glass=20) == "refused"


@pytest.mark.parametrize(
    ("kind", "fields", "why"),
    [
        ("settings", {"glass": 0}, "from 1 to 600"),
        ("settings", {"glass": "30"}, "`glass`"),
        ("settings", {"glas": 30}, "no setting `glas`"),
        ("settings", {"categories": ["animols"]}, "animals"),
        ("settings", {"mode": "practice"}, "rooms of their own"),
        ("settings", {"cards": ["Shit films"]}, "can't be shown"),
        ("handicap", {"name": "Annie", "handicap": float("nan")}, "handicap"),
        ("player", {"name": "Annie", "bot": "hard"}, "Only a bot"),
        ("remove", {"name": "Nobody"}, "Nobody here"),
        ("add-bot", {"level": "genius"}, "'easy', 'medium' or 'hard'"),
        ("answer", {"text": "cat"}, "not begun"),
        ("dance", {}, "no message `dance`"),
    ],
)
async def test_a_mistake_is_named_and_changes_nothing(home, kind, fields, why):
    (annie,) = await (await StillRoom.opened(home)).table("Annie")
    before = annie.view
    assert why in (await annie.ask(kind, **fields))["message"]
    assert annie.view is before


async def test_a_childs_seat_is_one_choice_and_outlasts_a_restart(home):
    room = await StillRoom.opened(home)
    annie, _ = await room.table("Annie", "Bo")
    await annie.do("player", name="Annie", child=True)
    await annie.do("player", name="Bo", child=True)
    await annie.do("player", name="Bo", child=False)
    await annie.do("start")
    view = (await StillRoom(home, room.state.code).join(token=annie.token)).view
    seats = [(each["child"], each["handicap"]) for each in view["live"]["players"]]
    assert seats == [(each["child"], each["handicap"]) for each in view["members"]]
    assert seats == [(True, 2), (False, 1)]


async def test_a_card_with_no_pack_is_played_and_the_host_keeps_its_words(home):
    settings = {"categories": [], "cards": ["Things my aunt hoards"], "for_owner": True}
    _, annie, bo = await playing(home, "Annie", "Bo", **settings)
    await annie.answer()
    assert bo.view["live"]["round"]["unsure"] == bo.view["said"] != []
    await bo.do("concede")
    assert await bo.refused("keep-words") == "not-host"
    assert "Kept 1 word" in (await annie.do("keep-words"))["live"]["remark"]


async def test_a_vote_takes_what_was_meant(home):
    _, annie, bo = await playing(home, "Annie", "Bo")
    word = animal_for(annie.view)
    await annie.do("answer", text=f"{word[0]}zzqx")
    await annie.do("dispute", answer=0)
    await annie.do("mean", text=word)
    for voter in (annie, bo):
        await voter.do("vote", overturn=True)
    assert bo.view["said"] == [word]


async def test_a_lone_person_who_is_asked_on_their_honour_cannot_stall_the_game(home):
    room = await StillRoom.opened(home, categories=["jobs"])
    (annie,) = await room.table("Annie")
    await annie.do("add-bot")
    free = (await annie.do("start"))["free"]
    noun = next(noun for noun in ("banana", "carrot", "sofa", "pebble") if noun[0].upper() in free)
    assert (await annie.do("answer", text=f"{noun} dentist"))["live"]["vote"]["on_honour"]
    await room.wait(limits.TO_VOTE)
    assert annie.view["phase"] == "round"


async def test_people_take_the_seats_of_bots(home):
    room = await StillRoom.opened(home)
    (annie,) = await room.table("Annie")
    for _ in range(5):
        await annie.do("add-bot")
    assert await annie.refused("add-bot") == "refused"
    await room.join("Bo")
    players = (await annie.do("start"))["live"]["players"]
    assert [player["bot"] for player in players] == [None, None, *["medium"] * 4]


async def test_the_host_may_say_who_is_oldest(home):
    ann, _ = await (await StillRoom.opened(home)).table("Ann", "Bob")
    view = await ann.do("start", wait=True)
    assert (view["phase"], view["live"]["game"]["tied"]) == ("lobby", [0, 1])
    await ann.do("choose-starter", starter=1)
    assert (await ann.do("next"))["turn"] == "Bob"


async def test_a_rematch_counts_the_games_won(home):
    _, annie, _ = await playing(home, "Annie", "Bo")
    assert (await lose_three_rounds(annie))["phase"] == "over"
    assert (await annie.do("start"))["phase"] == "round"
    summary = (await lose_three_rounds(annie))["live"]["game"]["summary"]
    assert summary["sections"][-1]["lines"] == ["Bo 2"]


async def test_once_every_person_is_out_the_bots_play_the_rest_at_once(home):
    (annie,) = await (await StillRoom.opened(home)).table("Annie")
    await annie.do("add-bot")
    await annie.do("add-bot")
    await annie.do("start")
    assert (await lose_three_rounds(annie))["phase"] == "result"
    assert (await annie.do("next"))["winner"] in ("Pip", "Zed")


@pytest.mark.parametrize("for_owner", [True, False])
async def test_only_the_owners_room_leaves_history(home, for_owner):
    room, annie, _ = await playing(home, "Annie", "Bo", for_owner=for_owner)
    await annie.do("answer", text=f"{annie.view['free'][0]}zzqx")
    await lose_three_rounds(annie)
    room.state.live.archive.flush()
    assert ('"wins": 1' in run("stats", "--json").stdout) is for_owner
    assert ({path.name for path in home.iterdir()} <= {"cache", "rooms.db"}) is not for_owner


async def test_only_the_owners_room_has_own_packs_even_new_ones(home):
    room = await StillRoom.opened(home, for_owner=True)
    annie, _ = await room.table("Annie", "Bo")
    write_pack(home / "packs", "secrets", made_up_words())
    await annie.do("settings", categories=["secrets"])
    assert (await annie.do("start"))["category"] == "Secrets"
    with pytest.raises(UnknownCategoryError):
        await StillRoom.opened(home, categories=["secrets"])


@pytest.mark.parametrize("for_owner", [True, False])
async def test_only_the_host_of_the_owners_room_remembers_a_ruling(home, for_owner):
    _, annie, bo = await playing(home, "Annie", "Bo", for_owner=for_owner)
    word = f"{annie.view['free'][0].lower()}zzqx"
    await annie.do("answer", text=word)
    await annie.do("dispute", answer=0)
    for voter in (annie, bo):
        await voter.do("vote", overturn=True)
    assert await bo.refused("remember", keep=True) == "not-host"
    await annie.ask("remember", keep=True)
    assert (run("check", word, "--category", "animals").exit_code == 0) is for_owner


async def test_practice_is_for_the_keys_holder_and_waits_for_them(home):
    room, annie = await playing(home, "Annie", mode="practice", for_owner=True)
    assert await Guest(room).refused("join", name="Bo") == "locked"
    await annie.answer()
    await annie.drop()
    await room.wait(100)
    annie = await room.join(token=annie.token)
    assert (await annie.do("concede"))["live"]["practice"]["recap"]["score"] == "1 word"
    assert (await annie.do("next"))["live"]["practice"]["best"] == 1


async def test_the_daily_has_a_par_and_a_line_to_share(home):
    _, annie = await playing(home, "Annie", mode="daily")
    practice = (await annie.do("concede"))["live"]["practice"]
    assert annie.view["category"] in practice["share"][0]
    assert f"par {practice['par']}" in practice["share"][1]


async def test_refused_answers_cannot_swell_a_view_without_end(home):
    room, annie = await playing(home, "Annie", mode="practice", untimed=True)
    for _ in range(limits.REFUSALS_A_ROUND):
        await room.wait(0.1)
        await annie.do("answer", text="zzqx")
    assert await annie.refused("answer", text="zzqx") == "refused"


FIELDS = {
    "name": st.sampled_from(["Annie", "Bo", "Cy", "Pip"]),
    "text": st.sampled_from(["cat", "dog", "bat", "lion", "shit", ""]) | st.text(max_size=5),
    "answer": st.integers(-1, 2),
    "overturn": st.booleans(),
    "keep": st.booleans(),
    "letter": st.text(max_size=2),
    "starter": st.integers(-1, 7),
}
KINDS = [*GAME_COMMANDS, *ROOM_COMMANDS, *["answer", "vote", "dispute", "drop", "wait"] * 4]
MOVES = st.tuples(st.integers(0, 2), st.sampled_from(KINDS), st.fixed_dictionaries(FIELDS))


@settings(max_examples=12, suppress_health_check=list(HealthCheck))
@given(st.lists(MOVES, min_size=20, max_size=40))
async def test_no_order_of_messages_and_drops_breaks_a_room_or_shows_a_paused_board(home, moves):
    room, *guests = await playing(home)
    for who, kind, fields in moves:
        guest = guests[who]
        if guest.connection.is_closed:
            guests[who] = again = Guest(room)
            if (await again.ask("join", token=guest.token))["type"] == "error":
                guests[who] = guest
        elif kind == "drop":
            await guest.drop()
        elif kind == "wait":
            await room.wait(12)
        else:
            await guest.ask(kind, **fields)
        assert room.state.due_at > room.clock.now
    for view in (each for guest in room.guests for each in guest.read() if each["type"] == "view"):
        assert view["free"] is None or view["phase"] not in ("paused", "vote")


async def without_its_table(home, **settings):
    """The owner's room, in which Annie, a guest, stands in for the host."""
    room = await StillRoom.opened(home, for_owner=True, **settings)
    table = await room.join(table=True, key=room.state.key)
    annie, bo = await room.join("Annie"), await room.join("Bo")
    await table.drop()
    await room.wait(limits.FOR_THE_HOST + 1)
    assert annie.view["is_host"]
    return annie, bo


async def test_a_guest_who_stands_in_for_the_host_finds_none_of_the_owners_packs(home):
    for slug in ("secrets", "chosen"):
        write_pack(home / "packs", slug, made_up_words())
    annie, _ = await without_its_table(home, categories=["chosen"])
    for choice in ({"own_packs": True}, {"cards": ["Secrets"]}):
        assert await annie.refused("settings", **choice) == "not-host"
    assert await annie.refused("settings", categories=["secrets"]) == "refused"
    assert "secrets" not in (await annie.ask("settings", categories=["secrts"]))["message"]
    view = await annie.do("settings", categories=["chosen", "animals"], glass=20)
    assert view["settings"]["categories"] == ["chosen", "animals"]


async def test_a_guest_who_stands_in_for_the_host_keeps_no_ruling(home):
    annie, bo = await without_its_table(home)
    word = f"{(await annie.do('start'))['free'][0].lower()}zzqx"
    await annie.do("answer", text=word)
    await annie.do("dispute", answer=0)
    for voter in (annie, bo):
        await voter.do("vote", overturn=True)
    assert "remember" not in annie.view["can"]
    assert await annie.refused("remember", keep=True) == "not-host"
    assert (await annie.do("next"))["phase"] == "round"
