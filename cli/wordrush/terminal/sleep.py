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
        """The game is awake at `now`, by its own clock. Call this whenever the sand is started."""
        self._awake_at, self._readings = now, [clock() for clock in self._clocks]

    def fell_asleep_at(self, now: float) -> float | None:
        """When the game was last awake, if the computer has been away since. It notes `now`."""
        awake_at, before = self._awake_at, self._readings
        self.note(now)
        gaps = (new - old for new, old in zip(self._readings, before, strict=True))
        return awake_at if max(gaps) > AWAY_SECONDS else None
