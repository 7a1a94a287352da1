"""`wordrush stats`, drawn. Every bar has its figure beside it, so none depends on colour."""

from collections.abc import Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from wordcheck.text import printable
from wordrush.store.stats import PlayerStats

MOST_CATEGORIES, MOST_LETTERS, MOST_DAYS = 12, 5, 7
BAR_WIDTH, CHART_HEIGHT = 20, 4


def show_stats(players: Sequence[PlayerStats]) -> None:
    """Everyone in a line each, then the one who played last in full."""
    console = Console(highlight=False, markup=False, emoji=False)
    if len(players) > 1:
        table = _table("Player", "Practice rounds", "Words in them", "Games", "Wins")
        for each in players:
            figures = (each.rounds, each.accepted, each.games, each.wins)
            table.add_row(printable(each.name), *(f"{figure:,}" for figure in figures))
        console.print(table, "", "For another player's charts, add --player NAME.", "", sep="\n")
    player = players[0]
    console.print(printable(player.name), style="bold")
    if player.rounds or player.daily_streak:
        console.print(
            f"Practice rounds: {player.rounds:,} · words in them: {player.accepted:,}"
            f" · daily streak: {player.daily_streak}"
        )
    console.print(f"Games won: {player.wins:,} of {player.games:,}")
    console.print(f"Different words, in games and practice: {player.different_words:,}")
    if not player.rounds:
        console.print("\nFor charts, begin with: wordrush practice")
    for title, chart in _charts(player, console.width):
        console.print(f"\n{title}", style="bold")
        console.print(chart)


def _charts(player: PlayerStats, width: int) -> list[tuple[str, Table | Text]]:
    charts: list[tuple[str, Table | Text]] = []
    figures: tuple[str, ...]
    if categories := player.categories[:MOST_CATEGORIES]:
        table = _table("Category", "Rounds", "Best", "Pace", "Average", bars=True)
        longest = max(each.average or 0 for each in categories)
        for each in categories:
            best = "-" if each.best is None else str(each.best)
            figures = (f"{each.rounds:,}", best, _figure(each.pace, " s"), _figure(each.average))
            table.add_row(printable(each.category), *figures, _bar(each.average, longest))
        more = len(player.categories) > len(categories)
        which = f", the {len(categories)} most played of {len(player.categories)}" if more else ""
        charts.append((f"By category{which} (pace is the thinking time a word)", table))
    if letters := [x for x in player.letters if x.named + 1 <= x.expected][:MOST_LETTERS]:
        table = _table("Letter", "Named", "Its share", "Reached", bars=True)
        for x in letters:
            reached = x.named / x.expected
            figures = (f"{x.named:,}", f"{x.expected:,.1f}", f"{reached:.0%}")
            table.add_row(printable(x.letter), *figures, _bar(reached, 1))
        charts.append(("Weakest letters (wordrush practice --weak deals them)", table))
    if days := [day for day in player.trend if day.average is not None][-MOST_DAYS:]:
        table = _table("Day", "Rounds", "Pace", "Average", bars=True)
        longest = max(day.average or 0 for day in days)
        for day in days:
            figures = (f"{day.rounds:,}", _figure(day.pace, " s"), _figure(day.average))
            table.add_row(day.day, *figures, _bar(day.average, longest))
        charts.append(("Trend by day", table))
    if len(scores := player.recent_scores[-max(width - 8, 2) :]) > 1:
        charts.append((f"Scores in the last {len(scores)} timed rounds", _columns(scores)))
    return charts


def _table(first: str, *figures: str, bars: bool = False) -> Table:
    table = Table(first, box=None, pad_edge=False, header_style="dim")
    for heading in figures:
        table.add_column(heading, justify="right")
    if bars:
        table.add_column(no_wrap=True, overflow="crop")
    return table


def _figure(value: float | None, unit: str = "") -> str:
    return "-" if value is None else f"{value:.1f}{unit}"


def _bar(value: float | None, longest: float) -> Text:
    whole, part = divmod(round(8 * BAR_WIDTH * (value or 0) / (longest or 1)), 8)
    return Text("█" * whole + " ▏▎▍▌▋▊▉"[part], "yellow")


def _columns(scores: Sequence[int]) -> Text:
    top, rows = max(*scores, 1), []
    for row in reversed(range(CHART_HEIGHT)):
        eighths = (round(8 * (CHART_HEIGHT * score / top - row)) for score in scores)
        cells = "".join(" ▁▂▃▄▅▆▇█"[min(max(each, 0), 8)] for each in eighths)
        mark = top if row == CHART_HEIGHT - 1 else 0 if row == 0 else ""
        rows.append(Text.assemble(f"{mark:>4} │", (cells, "yellow")))
    return Text("\n").join(rows)
