"""The `upcard` command. Each subcommand imports what it needs, so the others start without it."""

import click

from webapp.cli.hosting import backup, migrate, restore, serve
from webapp.cli.planning import plan
from webapp.cli.playing import advise, chart, play, verify


@click.group(commands=[serve, migrate, backup, restore, play, advise, chart, plan, verify])
@click.version_option(package_name="upcard")
def main() -> None:
    """Play and learn blackjack."""
