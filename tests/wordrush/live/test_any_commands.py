"""Any commands, from any seats, at any times."""

import json
import math
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from rush_simulate import SimulatedClock, has_one_winner
from rush_support import WOODEN, let_time_pass, made_up_words, send, unknown_word, write_pack
from wordcheck import Referee
from wordrush.live import TABLE, Archive, CommandError, Library, LiveGame, Phase, commands
from wordrush.rush import BotLevel, Player, Scoring, Settings, UnsureWords, with_bots

FOLDER = TemporaryDirectory()
write_pack(Path(FOLDER.name, "packs"), "own", [*made_up_words(), "* chemist", "* clerk"])
LIBRARY = Library(Referee(FOLDER.name))
# The pack stays the same for every example.
LIBRARY.remember = LIBRARY.remember_meant = LIBRARY.keep_words = lambda *_, **__: "Done."
NOUNS = "art bank city dock estate farm gas hotel ink job kitchen lab mine night office post rail"
NOUNS = {noun[0].upper(): noun for noun in f"{NOUNS} shop town water".split()}

SEATS = st.sampled_from([TABLE, -1, 0, 1, 2, 3, 9])
KINDS = (*LiveGame.accepts, commands.AskForHint, commands.AddWord)
LAG = st.sampled_from([0, 0, 0.3, 5, -5])
NEED_ARGUMENTS = (commands.Dispute, commands.ChooseStarter, commands.Mean)
TURN_COMMANDS = {"answer", "tap", "concede", "end-handover"}


class AnyCommands(RuleBasedStateMachine):
    live = None

    @initialize(
        people=st.integers(1, 3),
        bots=st.lists(st.sampled_from(BotLevel), max_size=2),
        scoring=st.sampled_from(Scoring),
        spoken=st.booleans(),
        handover=st.sampled_from([0, 0, 2]),
        child=st.booleans(),
        unsure=st.sampled_from([UnsureWords.STAND, UnsureWords.STAND, UnsureWords.REFUSE]),
        cards=st.sampled_from([(), (), (WOODEN,)]),
    )
    def sit_down(self, people, bots, scoring, spoken, handover, child, unsure, cards):
        seated = [Player(name) for name in ("Anna", "Boaz", "Cy")[:people]]
        seated[0] = seated[0].as_child() if child else seated[0]
        table = with_bots(seated, bots or [BotLevel.EASY] * (people == 1))
        rules = Settings(scoring, spoken=spoken, handover=handover, new_seats=True)
        rules = replace(rules, categories=("own",), unsure=unsure, cards=cards)
        self.live = LiveGame.begin(LIBRARY, Archive(), table, rules, seed=1, clock=SimulatedClock())

    @rule(seconds=st.sampled_from([0.1, 1, 3, 7, 31]))
    def wait(self, seconds):
        self.live.clock.now += seconds
        self.live.advance(self.live.clock())

    @rule(data=st.data(), kind=st.sampled_from(KINDS), seat=SEATS, lag=LAG)
    def send_anything(self, data, kind, seat, lag):
        self._try(data, kind, seat, lag)

    @rule(data=st.data())
    def send_what_is_offered(self, data):
        """Blind commands are mostly refused, so these take the game deep into its phases."""
        for _ in range(4):
            seats = [TABLE, *range(len(self.live.players))]
            offered = [
                (kind, seat)
                for seat, can in ((seat, self.live.view(seat)["can"]) for seat in seats)
                for kind in KINDS
                if kind.name in can and kind not in (commands.Pause, commands.Withdraw)
            ]
            if offered:
                self._try(data, *data.draw(st.sampled_from(offered)), lag=0)
                self.views_are_plain_and_hide_the_board()

    def _try(self, data, kind, seat, lag):
        live = self.live
        at = live.clock() - lag
        live.advance(min(at, live.clock()))
        before, offered = live.view(), kind.name in live.view(seat)["can"]
        try:
            live.send(kind(seat, at, *self._arguments(data, kind, before)))
        except CommandError:
            assert live.view() == before
            assert not offered or kind in NEED_ARGUMENTS
            return
        assert offered
        assert seat is TABLE or not before["players"][seat]["bot"]
        if kind.name in TURN_COMMANDS:
            assert (before["phase"], before["round"]["turn"]) == (Phase.ROUND, seat)
            assert not before["players"][seat]["out"]
        if kind is commands.Vote:
            assert seat in [asked["seat"] for asked in before["vote"]["waiting"]]
        if before["round"] and live.round:
            added = live.view()["round"]["answers"][len(before["round"]["answers"]) :]
            answered = kind in (commands.Answer, commands.TapCard)
            assert [each["seat"] for each in added] == [seat] * answered

    def _arguments(self, data, kind, view):
        round_, words = self.live.round, ["", "?!", "x" * 300, "bazzock"]
        if round_:
            known = round_.open_words(round_.free_letters).values()
            words = [*(under[0] for under in known if under), *[unknown_word(round_)] * 3, *words]
            nouns = [NOUNS[letter] for letter in round_.free_letters if letter in NOUNS][:3]
            unsure = [f"{noun} {job}" for noun in nouns for job in ("chemist", "clerk")]
            words = [*unsure, *(f"{letter}asuk" for letter in round_.free_letters[:2]), *words]
        if kind is commands.Mean:
            return [data.draw(st.sampled_from([*(view["vote"] or {}).get("meanings", ()), *words]))]
        if kind in (commands.Answer, commands.TapCard, commands.GiveWord, commands.AddWord):
            return [data.draw(st.sampled_from(words))]
        if kind in (commands.Vote, commands.Remember):
            return [data.draw(st.sampled_from([True, True, False]))]
        if kind is commands.Dispute:
            return [data.draw(st.sampled_from([*(d["answer"] for d in view["disputes"]), -1]))]
        return [data.draw(SEATS)] if kind is commands.ChooseStarter else []

    @invariant()
    def views_are_plain_and_hide_the_board(self):
        for seat in (TABLE, 0):
            view = self.live.view(seat)
            assert json.loads(json.dumps(view, allow_nan=False)) == view
            if round_ := view["round"]:
                stopped = view["phase"] in (Phase.PAUSED, Phase.VOTE)
                assert (round_["letters"] is None) == (stopped or round_["glass"]["handover"] > 0)
                assert (round_["missed"] is None) == (view["phase"] is not Phase.RESULT)
                assert 0 <= round_["glass"]["sand"] <= round_["glass"]["capacity"]
            assert math.isinf(self.live.next_event_at) == (view["phase"] is not Phase.ROUND)

    @invariant()
    def unsure_words_follow_the_rulings(self):
        round_, view = self.live.round, self.live.view()
        if round_ is None:
            return
        game, by_table = round_.game, round_.deal.vocabulary.table_judges
        if by_table:
            assert len(game.people_in) >= 2
            assert all(each.seat in game.people for each in round_.attempts)
            assert round_.turn in game.people
        else:
            for seat in game.people:
                struck = [
                    number
                    for number, each in enumerate(round_.attempts)
                    if each.seat == seat and each.doubt and each.status == "struck-out"
                ]
                later = round_.attempts[struck[0] :] if struck else ()
                assert not any(each.seat == seat and each.status == "unsure" for each in later)
            if game.settings.unsure is UnsureWords.REFUSE or len(game.people) == 1:
                assert not view["round"]["unsure"]
        if (ballot := view["vote"]) and ballot["waiting"]:
            word = view["round"]["answers"][ballot["dispute"]["answer"]]
            if word["unsure"] and word["text"]:
                assert word["seat"] not in [asked["seat"] for asked in ballot["waiting"]]
            assert not ballot["on_honour"] or len(game.people) == 1

    @invariant()
    def no_entry_is_used_twice_unless_a_vote_allowed_it(self):
        words = self.live.round.words if self.live.round else []
        used = [word.uses_up for word in words if word.uses_up and word.reason != "repeat"]
        assert len(used) == len(set(used))
        if words:
            still_open = self.live.round.open_words(self.live.round.deal.letters).values()
            assert set(used).isdisjoint(word for under in still_open for word in under)

    def teardown(self):
        """From wherever it stands, the table can finish the game."""
        live = self.live
        if live is None:
            return
        ways_on = {Phase.VOTE: commands.Withdraw, Phase.PAUSED: commands.Resume}
        for _ in range(2000):
            if live.phase is Phase.ROUND:
                let_time_pass(live)
            elif live.phase is not Phase.OVER:
                send(live, ways_on.get(live.phase, commands.Next))
        assert live.phase is Phase.OVER
        assert has_one_winner(live.game)
        assert live.view()["game"]["winner"] == live.game.winner


TestAnyCommands = AnyCommands.TestCase
TestAnyCommands.settings = settings(max_examples=40, stateful_step_count=40)
