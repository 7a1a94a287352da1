"""Noticing that the computer was asleep, so that a game can wake up paused."""

import time
from collections.abc import Callable, Sequence

# A game looks at the time every second or sooner, so it has been away if it misses this long.
AWAY_SECONDS = 5.0


class SleepWatch:
    """Both clocks are watched, because the monotonic one stops during sleep on some systems."""

    def __init__(self, clocks: Sequence[Callable[[], float]] = (time.time, time.monotonic)) -> None:
        self._clocks = clocks
        self.note(0.0)

    def note(self, now: float) -> None:
        """The game is awake at `now`, by its own clock."""
        self._awake_at, self._readings = now, [clock() for clock in self._clocks]

    def fell_asleep_at(self) -> float | None:
        """The time of the last `note`, if the computer has been away since."""
        gaps = (clock() - then for clock, then in zip(self._clocks, self._readings, strict=True))
        return self._awake_at if max(gaps) > AWAY_SECONDS else None
