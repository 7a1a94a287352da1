"""The hourglass. Its sand is worked out from the time, never counted down."""

import math
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Hourglass:
    """Sand is measured in the seconds that it lasts at the ordinary rate."""

    capacity: float
    top: float  # The sand on top at `since`.
    since: float | None = None  # When it started to run, or will. None while it lies on its side.
    rate: float = 1.0  # Below 1 for a handicap; 0 for untimed practice.
    used: float = 0.0  # Seconds that this turn had run before `since`.

    def sand(self, now: float) -> float:
        return max(self.top - self._running_for(now) * self.rate, 0.0)

    def seconds_left(self, now: float) -> float:
        return self.sand(now) / self.rate if self.rate else math.inf

    def thinking(self, now: float) -> float:
        """How long this turn has run, without its pauses."""
        return self.used + self._running_for(now)

    @property
    def runs_out_at(self) -> float:
        if self.since is None or not self.rate:
            return math.inf
        return self.since + self.top / self.rate

    def on_its_side(self, now: float) -> "Hourglass":
        return replace(self, top=self.sand(now), since=None, used=self.thinking(now))

    def running(self, since: float) -> "Hourglass":
        return replace(self, since=since)

    def flipped(self, rate: float = 1.0, least: float = 0.0) -> "Hourglass":
        """A stopped glass turned over: the next player gets the sand that had run down."""
        return Hourglass(self.capacity, max(self.capacity - self.top, least), rate=rate)

    def topped_up(self, sand: float) -> "Hourglass":
        return Hourglass(self.capacity, min(self.top + sand, self.capacity), rate=self.rate)

    def _running_for(self, now: float) -> float:
        return 0.0 if self.since is None else max(now - self.since, 0.0)
