"""Reading a command's parameters with the engine's own readers."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import click

from webapp.engine.errors import BadInput
from webapp.engine.money import show
from webapp.engine.side_bets import SIDE_BETS
from webapp.engine.tables import TABLES, choose_table
from webapp.engine.wagers import USUAL_SIDE_STAKE


@contextmanager
def refusing() -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        options = {each.name: each for each in click.get_current_context().command.params}
        raise click.BadParameter(str(error), param=options.get(error.field or "")) from None


def read_with(read: Callable[[str], Any]) -> Callable[[Any, Any, str], Any]:
    """A Click callback that parses a parameter with one of the engine's readers."""

    def callback(_context: Any, _parameter: Any, text: str) -> Any:
        with refusing():
            return read(text)

    return callback


table_option = click.option(
    "--table",
    default="strip",
    show_default=True,
    callback=read_with(choose_table),
    help=f'One of {", ".join(TABLES)}; or rules, such as "2D H17 DAS".',
)
side_option = click.option(
    "--side", default="", metavar="NAME", help=f"A side bet: {', '.join(SIDE_BETS)}."
)
side_stake_option = click.option(
    "--side-stake", default="", metavar="CHIPS", help=f"Its stake, if not {show(USUAL_SIDE_STAKE)}."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print what the API answers.")


def echo_json(answer: object) -> None:
    import msgspec

    click.echo(msgspec.json.encode(answer).decode())
