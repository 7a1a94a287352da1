"""What a room plays, as its host has set it up."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from wordcheck.errors import InputError
from wordcheck.languages import language_for
from wordcheck.messages import Message
from wordrush.rush import Drill, Mode, Settings
from wordrush.rush.everyone.game import USUAL_ROUNDS, check_rounds
from wordrush.web import limits
from wordrush.web.masking import is_crude
from wordrush.web.protocol import Fields, given_fields, hints_of


class RoomMode(StrEnum):
    TURNS = "turns"
    EVERYONE = "everyone"
    PRACTICE = "practice"
    DAILY = "daily"
    WEAK = "weak"
    MEANINGS = "meanings"

    @property
    def is_solo(self) -> bool:
        return self in (RoomMode.PRACTICE, RoomMode.DAILY, RoomMode.WEAK, RoomMode.MEANINGS)


@dataclass(frozen=True)
class Options:
    """On the wire, the fields of `settings` stand beside the others."""

    mode: RoomMode = RoomMode.TURNS
    seed: int | None = None
    untimed: bool = False
    letters: str = ""
    rounds: int = USUAL_ROUNDS  # When everyone plays at once.
    whole_list: bool = False
    settings: Settings = Settings()  # noqa: RUF009 (it is frozen)

    def changed(self, given: Mapping[str, Any]) -> "Options":
        """Raises UserError if a field is unknown, or its value makes no game."""
        known = self.as_fields()
        if unknown := [name for name in given if name not in known]:
            raise InputError(
                Message(
                    "There is no setting `{name}`. The settings are {names}.",
                    name=unknown[0][:40],
                    names=", ".join(known),
                )
            )
        settings = replace(self.settings, **given_fields(given, Settings))
        options = replace(self, **given_fields(given, Options), settings=settings)
        if (
            len(json.dumps(options.as_fields(), ensure_ascii=False).encode())
            > limits.SETTINGS_BYTES
        ):
            raise InputError(
                Message(
                    "Settings hold at most {most:,} bytes. Give fewer cards or categories.",
                    most=limits.SETTINGS_BYTES,
                )
            )
        language = language_for(settings.language)
        if not options.mode.is_solo and any(is_crude(card, language) for card in settings.cards):
            raise InputError(Message("A card has a word that can't be shown here. Reword it."))
        if (options.untimed or options.letters) and not options.mode.is_solo:
            raise InputError(Message("`untimed` and `letters` are for practice. Leave them out."))
        check_rounds(options.rounds)
        daily = Options(RoomMode.DAILY, settings=Settings(language=settings.language))
        if options.mode is RoomMode.DAILY and options != daily:
            raise InputError(Message("The daily is the same for everyone, so it has no settings."))
        return options

    def drill(self, player: str) -> Drill:
        """For a solo mode. Raises UserError if the options clash."""
        mode = Mode(self.mode)
        return Drill(player, mode, self.settings, self.letters, self.untimed, self.whole_list)

    def as_fields(self) -> Fields:
        own = {name: getattr(self, name) for name in hints_of(Options) if name != "settings"}
        return own | vars(self.settings)
