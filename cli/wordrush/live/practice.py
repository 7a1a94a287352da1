"""Practice in progress: one round after another, each added to the player's history."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from random import Random
from uuid import uuid4

from wordcheck.messages import Message
from wordrush.live import commands, list_view, practice_view, wording
from wordrush.live.archive import Archive
from wordrush.live.commands import Command, CommandError
from wordrush.live.daily import Daily
from wordrush.live.dealer import PracticeDealer
from wordrush.live.library import Library
from wordrush.live.play import Clock, LivePlay
from wordrush.live.view import Phase, View, Viewer
from wordrush.rush.attempt import Attempt
from wordrush.rush.dispute import ABOUT_THE_PACK, Dispute
from wordrush.rush.meaning_drill import MeaningRound, choose_questions
from wordrush.rush.practice import Drill, Mode, SoloRound
from wordrush.rush.record import record_of
from wordrush.rush.settings import Player
from wordrush.rush.whole_list import ListRound


class LivePractice(LivePlay[SoloRound]):
    """The player has seat 0. After a daily, the next rounds are ordinary practice."""

    accepts = (*LivePlay.accepts, commands.AskForHint, commands.AddWord)

    def __init__(
        self,
        library: Library,
        archive: Archive,
        drill: Drill,
        *,
        seed: int | None = None,
        clock: Clock = time.monotonic,
        today: Callable[[], date] = date.today,
    ) -> None:
        super().__init__(library, archive, clock)
        self._drill = replace(drill, untimed=True) if drill.mode is Mode.MEANINGS else drill
        self._today = today
        self._players = (Player(drill.player),)
        self._random = Random(seed)
        self._dealer = PracticeDealer(library, drill, self._random)
        self._daily: Daily | None = None
        self._past = practice_view.Past(None, set())
        self._uid = ""
        self._added: set[str] = set()
        self._words_saved: list[Attempt] = []

    @property
    def players(self) -> Sequence[Player]:
        return self._players

    @property
    def has_letters(self) -> bool:
        return self._drill.has_letters

    def close(self) -> list[Message | str]:
        # Don't store a round that was quit before any answer.
        if self.round and self.round.attempts and not self.round.ending:
            self._ballot = None
            self.round.concede(self.clock())
            self._changed()
        self.archive.flush()
        return self._daily.share() if self._daily else []

    def _deal(self) -> SoloRound:
        drill, bring_back, self._remark = self._drill, list[str](), ""
        judge = None
        if drill.mode is Mode.DAILY:
            day, language = self._today(), drill.settings.language
            self._daily = Daily(self.library, self.archive, drill.player, day, language)
            deal, judge = self._daily.deal, self._daily.judge
            self._drill = replace(drill, mode=Mode.PRACTICE)
            if not self._daily.is_first_try:
                drill = replace(drill, mode=Mode.DAILY_AGAIN)
                self._remark = practice_view.DAILY_AGAIN
        elif drill.mode is Mode.WEAK:
            form = self.archive.form_of(drill.player)
            deal, bring_back = self._dealer.weak(form)
            if not form.letters:
                self._remark = practice_view.NO_HISTORY
        else:
            deal = self._dealer.ordinary()
        category = deal.vocabulary
        self._remark = self._remark or self.library.found_by(drill.settings, category)
        self._past = practice_view.Past(*self.archive.past_in(drill.player, category.stored_as))
        self._uid, self._added = uuid4().hex, set()
        judge = judge or self.library.judge(category.card, drill.settings.spelling)
        if drill.mode is Mode.MEANINGS:
            missed = self.archive.missed_in(drill.player, category.stored_as)
            if self.round and self.round.deal.vocabulary.slug == category.slug:
                missed |= set(self.round.revealed)  # This archive may keep nothing.
            questions = choose_questions(category, self._random, missed, self._past.named)
            return MeaningRound(drill, deal, judge, questions)
        return (ListRound if drill.whole_list else SoloRound)(drill, deal, judge, bring_back)

    def _save(self, round_: SoloRound) -> None:
        mode, standard = round_.drill.mode, round_.counts_for_best
        record = record_of(round_, 0, mode, standard=standard, revealed=round_.revealed)
        self.archive.save_practice(self._uid, record)
        if self._daily and mode is Mode.DAILY:
            self._daily.save(round_)

    def _changed(self) -> None:
        super()._changed()
        # A window can be closed with no time left to store anything, so each word is kept at once.
        words = self.round.words if self.round else []
        if self.round and not self.round.ending and words != self._words_saved:
            self._save(self.round)
        self._words_saved = words

    def _open_disputes(self, round_: SoloRound) -> list[Dispute]:
        # The recap shows answers, so a daily can't be reopened after it.
        if round_.ending and round_.drill.mode is Mode.DAILY:
            return []
        if isinstance(round_, MeaningRound):  # It has shown the right word already.
            return []
        return super()._open_disputes(round_)

    def _addable(self) -> list[str]:
        """The words refused in a finished round that could join the player's pack."""
        if self.round is None or self.phase is not Phase.RESULT or not self.library.keeps_rulings:
            return []
        if self.round.deal.vocabulary.table_judges or isinstance(self.round, MeaningRound):
            return []
        refused = (a for a in self.round.attempts if a.reason and a.reason in ABOUT_THE_PACK)
        return list(dict.fromkeys(a.text for a in refused if a.text not in self._added))

    def _remember(self, round_: SoloRound, word: str, accept: bool) -> Message:
        self._added.add(word)
        return super()._remember(round_, word, accept)

    def _objection(self, kind: type[Command], seat: int | None) -> Message | None:
        if objection := super()._objection(kind, seat):
            return objection
        if kind is commands.AskForHint and not self._drill.untimed:
            return Message("Hints are for untimed practice: wordrush practice --untimed.")
        if kind is commands.AskForHint and self.round and not self.round.deal.vocabulary.known:
            return wording.hint(None)
        if kind is commands.AddWord and not self._addable():
            return Message("There is no refused word to add.")
        return None

    def _carry_out(self, command: Command) -> None:
        match command:
            case commands.AskForHint() if self.round:
                self._remark = wording.hint(self.round.hint())
            case commands.AddWord() if self.round:
                if command.text not in self._addable():
                    raise CommandError(Message("Only a word that was just refused can be added."))
                self._remark = self._remember(self.round, command.text, True)
            case _:
                super()._carry_out(command)

    def _complete(self, view: View, viewer: Viewer) -> None:
        round_, best, phase = self.round, self._past.best, view["phase"]
        coming = round_ or self._dealt
        drill = coming.drill if coming else self._drill
        share = [viewer.say(line) for line in self._daily.share()] if self._daily else []
        recap, bring_back = None, {}
        if round_ and phase is Phase.RESULT:
            recap = practice_view.recap(round_, self._past, share, viewer)
        # These words start with letters of the board, so they are hidden with it.
        if round_ and phase in (Phase.ROUND, Phase.RESULT):
            named = {word.entry for word in round_.words}
            bring_back = {word: word in named for word in round_.bring_back}
        task = list_view.task(round_, viewer, hidden=phase is not Phase.ROUND) if round_ else None
        title = practice_view.WHOLE_LIST if drill.whole_list else practice_view.TITLES[drill.mode]
        best = best if drill.has_letters else None
        score = round_.score if round_ else 0
        counts = round_ is not None and round_.counts_for_best
        view["practice"] = {
            "mode": drill.mode,
            "title": viewer.say(title),
            "is_daily": drill.mode.is_daily,
            "untimed": drill.untimed,
            "score": score,
            "best": best,
            "beats_best": counts and best is not None and score > best,
            "par": self._daily.par if self._daily and drill.mode.is_daily else None,
            "refill": round_.refill(len(round_.words)) if round_ and not drill.untimed else None,
            "bring_back": bring_back,
            "task": task,
            "addable": self._addable(),
            "share": share,
            "recap": recap,
        }
