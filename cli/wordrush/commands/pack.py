"""`wordrush pack`: making, changing and sharing category packs."""

from collections.abc import Callable

import typer

from wordrush.commands import pack_change, pack_edit, pack_inspect, pack_new

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    help="Make, change, check and share category packs.",
    epilog="Example: wordrush pack new week-3 --from words.txt",
)

_EXAMPLES: dict[Callable[..., None], tuple[str, ...]] = {
    pack_new.new: (
        "new week-3 --from words.txt",
        "new german --from vocabulary.xlsx --column Wort --split-by Unit",
        "new big-cats --from-wordnet 'big cat'",
    ),
    pack_change.add: (
        'add animals quokka "hippopotamus = hippo"',
        'add week-3 otter --meaning "a river animal"',
    ),
    pack_change.remove: ("remove animals dodo",),
    pack_inspect.show: ("show animals",),
    pack_edit.edit: ("edit week-3",),
    pack_change.delete: ("delete week-3",),
    pack_inspect.lint: ("lint week-3", "lint --all --strict"),
    pack_change.suggest: ("suggest week-3", "suggest week-3 --take otter --take stoat"),
    pack_change.differences: ("differences animals",),
    pack_change.undo: ("undo animals dodo",),
    pack_inspect.export: ("export week-3 --output week-3.csv",),
    pack_new.install: ("install week-3.toml",),
}

for _command, _examples in _EXAMPLES.items():
    _lines = (f"Example: wordrush pack {example}" for example in _examples)
    app.command(epilog="\n\n".join(_lines))(_command)
