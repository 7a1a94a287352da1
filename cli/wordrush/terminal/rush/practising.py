"""A sitting of practice: dealing by the player's history, and adding to it."""

import time
from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path
from random import Random
from uuid import uuid4

from wordcheck import Referee
from wordrush.home import referee_at
from wordrush.rush.cards import CategoryCards, LetterCards, standard_mix
from wordrush.rush.deal import Deal, deal_from
from wordrush.rush.dispute import ABOUT_THE_PACK, Dispute
from wordrush.rush.hourglass import Clock
from wordrush.rush.practice import (
    Drill,
    Mode,
    SoloRound,
    daily_random,
    daily_result,
    deal_letters,
    streak,
)
from wordrush.rush.record import record_of
from wordrush.rush.round import judge_by
from wordrush.rush.vocabulary import choose_categories, load_vocabulary
from wordrush.rush.weak import Form, bring_back, weak_category, weak_deal
from wordrush.store import history
from wordrush.store.schema import reading, writing
from wordrush.terminal.rush.sitting import Sitting, new_seed


class PracticeSitting(Sitting[SoloRound]):
    def __init__(
        self,
        home: Path,
        drill: Drill,
        seed: int | None = None,
        clock: Clock = time.monotonic,
        today: Callable[[], date] = date.today,
    ) -> None:
        super().__init__(home, referee_at(home), clock)
        self.drill = drill
        self.day = today()
        self.best: int | None = None  # In this category, before this round.
        self.named_before: set[str] = set()
        self.remark = ""  # Something to know about this deal.
        self._random = Random(new_seed() if seed is None else seed)
        self._letters = LetterCards.of(standard_mix())
        self._categories: CategoryCards | None = None
        self._dailies: dict[date, str] = {}
        self._uid = ""
        self._added: set[str] = set()
        self._saved = True

    def deal(self) -> None:
        if self.worth_keeping:
            self.save()
        self.remark, drill, referee, shown = "", self.drill, self.referee, list[str]()
        if drill.mode is Mode.DAILY:
            # The shipped packs alone deal and judge, so that it is the same for everyone.
            referee, self.drill = Referee(), replace(drill, mode=Mode.PRACTICE)
            deal, drill = self._deal_daily(referee, drill)
        elif drill.mode is Mode.WEAK:
            deal, shown = self._deal_weak()
        else:
            deal = self._deal_next()
        slug = deal.vocabulary.slug
        self.best, self.named_before = None, set()
        with self.playing_on(), reading(self.home) as db:
            self.best = history.best_score(db, drill.player, slug)
            self.named_before = history.words_named(db, drill.player, slug)
        judge = judge_by(referee, slug, drill.settings.spelling)
        self.round = SoloRound(drill, deal, judge, self.clock, shown)
        self.dealt, self._saved, self._uid, self._added = True, False, uuid4().hex, set()

    def disputes(self) -> list[Dispute]:
        # The recap shows answers, so a daily can't be reopened after it.
        return [] if self.round.ending and self._is_daily else super().disputes()

    def addable(self) -> list[str]:
        """Words refused in this round that could join the player's pack."""
        refused = (a for a in self.round.attempts if a.reason and a.reason in ABOUT_THE_PACK)
        return list(dict.fromkeys(a.text for a in refused if a.text not in self._added))

    def remember(self, word: str, *, accept: bool) -> str:
        self._added.add(word)
        return super().remember(word, accept=accept)

    def share(self) -> list[str]:
        """The day's result, once there is one."""
        if self.day not in self._dailies:
            return []
        days = streak(list(self._dailies), self.day)
        just_played = self._is_daily and self.round.ending
        result = daily_result(self.round) if just_played else self._dailies[self.day]
        return [f"Word Rush daily {self.day} · streak {days}", result]

    def save(self) -> None:
        round_ = self.round
        self._saved = round_.ending is not None
        if self._is_daily:
            self._dailies[self.day] = daily_result(round_)
        with self.playing_on():
            with writing(self.home) as db:
                history.drop_round(db, self._uid)
                if round_.ending:
                    record = record_of(
                        round_,
                        0,
                        round_.drill.mode,
                        standard=round_.counts_for_best,
                        revealed=round_.revealed,
                    )
                    history.add_round(db, self._uid, record, datetime.now().astimezone())
                if self._is_daily:
                    history.finish_daily(db, round_.name(0), self.day, self._dailies[self.day])
            self.trouble = ""
        self.note_refusals(self._uid)

    @property
    def worth_keeping(self) -> bool:
        """A round that is quit before a word was tried never was."""
        return not self._saved and bool(self.round.attempts or self.round.ending)

    def leave(self) -> list[str]:
        if self.worth_keeping:
            self.round.concede(self.clock())
            self.save()
        return self.share()

    @property
    def _is_daily(self) -> bool:
        return self.round.drill.mode is Mode.DAILY

    def _cards(self) -> CategoryCards:
        if self._categories is None:
            slugs = choose_categories(self.referee.shelf, self.drill.settings)
            self._categories = CategoryCards.of(slugs, self._random)
        return self._categories

    def _deal_next(self) -> Deal:
        vocabulary = self._cards().draw_usable(
            lambda slug: load_vocabulary(self.referee, slug), self._random
        )
        if self.drill.letters:
            return deal_letters(vocabulary, self.drill.letters)
        return deal_from(vocabulary, self._letters, self._random)

    def _deal_weak(self) -> tuple[Deal, list[str]]:
        form, letters = Form(), self.drill.letters
        with self.playing_on(), reading(self.home) as db:
            form = history.form_of(db, self.drill.player)
        if not form.letters:
            self.remark = "There is no history to learn from yet, so this is an ordinary deal."
        slugs = set(self._cards().in_play)
        if self.drill.settings.plays_deck:  # A weak spot may lie outside the deck.
            slugs |= form.pace.keys() & {pack.slug for pack in self.referee.shelf.packs()[0]}
        vocabulary = load_vocabulary(self.referee, weak_category(form, sorted(slugs), self._random))
        deal = (
            deal_letters(vocabulary, letters)
            if letters
            else weak_deal(form, vocabulary, self._random)
        )
        return bring_back(form, deal, may_swap=not letters)

    def _deal_daily(self, shipped: Referee, drill: Drill) -> tuple[Deal, Drill]:
        random = daily_random(self.day)
        vocabulary = load_vocabulary(
            shipped, random.choice(choose_categories(shipped.shelf, drill.settings))
        )
        first, self._dailies = True, {self.day: history.NOT_FINISHED}
        with self.playing_on(), writing(self.home) as db:
            first = history.begin_daily(db, drill.player, self.day)
            self._dailies = history.dailies_of(db, drill.player)
        if not first:
            drill = replace(drill, mode=Mode.DAILY_AGAIN)
            self.remark = "You have played today's daily. Only the first attempt counts."
        return deal_from(vocabulary, LetterCards.of(standard_mix()), random), drill
