import pytest

from wordrush.terminal.sleep import SleepWatch


@pytest.mark.parametrize(
    ("wall", "monotonic", "asleep_at"),
    [(1, 1, None), (3600, 0.1, 7), (3600, 3600, 7), (-3600, 1, None)],
    ids=["awake", "monotonic clock stops", "monotonic clock runs on", "clock put back"],
)
def test_sleep_shows_on_either_clock_and_only_once(wall, monotonic, asleep_at):
    clocks = [0, 0]
    watch = SleepWatch([lambda: clocks[0], lambda: clocks[1]])
    watch.note(7)
    clocks[:] = wall, monotonic
    assert watch.fell_asleep_at(7 + monotonic) == asleep_at
    assert watch.fell_asleep_at(7 + monotonic) is None
