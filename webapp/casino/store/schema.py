"""The tables as they are today. Every change here needs a migration.

Chips are hundredths, and times are seconds since 1970.
"""

from typing import Any

import sqlalchemy as sa

metadata = sa.MetaData()
_JSON = sa.JSON(none_as_null=True)
# Names rank by code point on both databases.
_FOLDED_NAME = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def _required(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _flag(name: str) -> sa.Column[Any]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())


def _owner(**options: Any) -> sa.Column[Any]:
    return sa.Column(
        "player_id", sa.Uuid, sa.ForeignKey("players.id", ondelete="CASCADE"), **options
    )


def _live_table(**options: Any) -> sa.Column[Any]:
    table = sa.ForeignKey("live_tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.Text, table, nullable=False, **options)


def _retired_shoe() -> list[sa.Column[Any]]:
    return [
        _required("decks", sa.Integer),
        # The ranks that each deck lacks.
        sa.Column("lacks", sa.Text, nullable=False, server_default=""),
        _required("secret", sa.Text),
        _required("entropy", sa.Text),
        _required("cards", sa.Text),
        # If the shoe ran out within a round: how many cards its earlier rounds had taken.
        sa.Column("reshuffled", sa.Integer),
        _required("retired_at", sa.BigInteger),
    ]


settings = sa.Table(
    "settings",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    _required("value", sa.Text),
)

players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.Uuid, primary_key=True),
    _required("kind", sa.Text),
    _required("name", sa.Text),
    _required("folded_name", _FOLDED_NAME),
    sa.Column("credential", sa.Text),
    # The hash of the code that replaces a lost password.
    sa.Column("recovery", sa.Text),
    _required("wins", sa.Integer),
    _required("losses", sa.Integer),
    _required("pushes", sa.Integer),
    _required("score", sa.Integer),
    _required("has_played", sa.Boolean),
    _required("step", sa.Integer),
    # Each of these holds the field of `Player` that has its name. An API player has none.
    *(sa.Column(name, _JSON) for name in ("settings", "purse", "totals", "sitting", "notes")),
    sa.Column("bests", _JSON),
    # The assured accuracy, taken from `totals` for the leaderboard. It is null until it is ranked.
    sa.Column("accuracy", sa.Double),
    # A site player's game, and the round of that game.
    sa.Column("game", _JSON),
    sa.Column("round", _JSON),
    _required("created_at", sa.BigInteger),
    # How the name looks. Old names that look the same are numbered, and any new name is number 0.
    sa.Column("likeness", _FOLDED_NAME),
    sa.Column("lookalike_number", sa.Integer, nullable=False, server_default="0"),
    sa.Index("players_by_name", "kind", "folded_name", unique=True),
    sa.Index("players_by_likeness", "kind", "likeness", "lookalike_number", unique=True),
)

_BY_RANK = (players.c.score.desc(), players.c.wins.desc(), players.c.folded_name)
sa.Index("players_by_rank", *_BY_RANK, players.c.kind)
sa.Index("players_on_leaderboard", players.c.kind, players.c.has_played, *_BY_RANK)
sa.Index("players_by_accuracy", players.c.accuracy.desc(), players.c.folded_name)

logins = sa.Table(
    "logins",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    _owner(index=True),
    _required("data", _JSON),
    sa.Column("expires_at", sa.BigInteger, nullable=False, index=True),
    _flag("has_ended"),
)

rounds = sa.Table(
    "rounds",
    metadata,
    _owner(primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    _required("commitment", sa.Text),
    _required("record", _JSON),
    _required("net", sa.BigInteger),
    # The bankroll after the round, and after any refill.
    _required("chips", sa.BigInteger),
    _required("grades", _JSON),
    # The player's totals after the round, so that any span of rounds is the difference of two rows.
    _required("totals", _JSON),
    _required("finished_at", sa.BigInteger),
    _flag("was_refilled"),
    # For a counter: the count at the bet, and how the bet compared with their ramp.
    sa.Column("counted", _JSON),
    sa.Index("rounds_by_time", "player_id", "finished_at", "number"),
    # It holds all that is needed to find the peaks of a long history.
    sa.Index("rounds_with_chips", "player_id", "number", "chips", "was_refilled"),
)

# The rounds that a player sat out, numbered apart from those that they played.
watched_rounds = sa.Table(
    "watched_rounds",
    metadata,
    _owner(primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    # How many rounds the player's history held.
    _required("last_round", sa.Integer),
    _required("commitment", sa.Text),
    _required("record", _JSON),
    sa.Column("counted", _JSON),
    sa.Index("watched_rounds_by_shoe", "player_id", "commitment"),
)

shoes = sa.Table(
    "shoes",
    metadata,
    _owner(primary_key=True),
    sa.Column("step", sa.Integer, primary_key=True, autoincrement=False),
    *_retired_shoe(),
    # How many rounds the player's history held when the shoe was retired.
    sa.Column("last_round", sa.Integer, nullable=False, server_default="0"),
    sa.Index("shoes_by_round", "player_id", "last_round", "step"),
)

mistakes = sa.Table(
    "mistakes",
    metadata,
    _owner(primary_key=True),
    sa.Column("round", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("turn", sa.Integer, primary_key=True, autoincrement=False),
    _required("topic", sa.Text),
    _required("cost", sa.Double),
    _required("grade", _JSON),
    sa.Index("mistakes_by_cost", "player_id", "cost"),
)

# A topic is a cell of the chart, insurance, or one side of a count play's index.
topics = sa.Table(
    "topics",
    metadata,
    _owner(primary_key=True),
    sa.Column("topic", sa.Text, primary_key=True),
    # The mistakes made on it at the table, and their cost in all.
    _required("mistakes", sa.Integer),
    _required("cost", sa.Double),
    # In the drills: how well it is known, when to ask again, the hand last missed, the move learnt.
    _required("level", sa.Integer),
    _required("due_at", sa.BigInteger),
    sa.Column("missed", _JSON),
    sa.Column("move", sa.Text),
)

activities = sa.Table(
    "activities",
    metadata,
    _owner(primary_key=True),
    sa.Column("kind", sa.Text, primary_key=True),
    sa.Column("key", sa.Text, primary_key=True),
    _required("step", sa.Integer),
    _required("saved_at", sa.BigInteger),
    _required("version", sa.Integer),
    _required("state", _JSON),
    sa.Index("activities_by_key", "kind", "key"),
)

challenges = sa.Table(
    "challenges",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    _required("rules", sa.Text),
    _required("deals", _JSON),
    _required("created_at", sa.BigInteger),
    # It is null for a daily ten, which is kept for good.
    sa.Column("expires_at", sa.BigInteger, index=True),
)

# Who has joined each challenge, and how they did. Their moves are an activity, keyed by its id.
attempts = sa.Table(
    "attempts",
    metadata,
    _owner(primary_key=True),
    sa.Column(
        "challenge_id",
        sa.Text,
        sa.ForeignKey("challenges.id", ondelete="CASCADE"),
        primary_key=True,
    ),
    # The score's `cost` and `missed_bits`, to compare a day's players by. Null until it is scored.
    sa.Column("cost", sa.BigInteger),
    sa.Column("missed", sa.Integer),
    # For a daily ten's streak, in whichever time zone it is looked at.
    sa.Column("began_at", sa.BigInteger),
    sa.Index("attempts_by_challenge", "challenge_id", "missed", "cost"),
)

live_tables = sa.Table(
    "live_tables",
    metadata,
    # Its code.
    sa.Column("id", sa.Text, primary_key=True),
    _required("version", sa.Integer),
    # When it next goes on by itself. This is here so that a server can ask without reading it all.
    sa.Column("due_at", sa.Double),
    _required("changed_at", sa.BigInteger),
    sa.Column("expires_at", sa.BigInteger, nullable=False, index=True),
    _required("state", _JSON),
    _required("game", _JSON),
    sa.Column("round", _JSON),
)

# Everyone who has sat at a live table. Their seats and chips are in its state.
live_members = sa.Table(
    "live_members", metadata, _owner(primary_key=True), _live_table(primary_key=True, index=True)
)

# One for each watcher's open stream.
live_passes = sa.Table(
    "live_passes",
    metadata,
    sa.Column("id", sa.Uuid, primary_key=True),
    _live_table(index=True),
    _required("expires_at", sa.BigInteger),
)

live_shoes = sa.Table(
    "live_shoes",
    metadata,
    _live_table(primary_key=True),
    sa.Column("commitment", sa.Text, primary_key=True),
    # The table's version when the shoe was retired.
    _required("version", sa.Integer),
    *_retired_shoe(),
)

match_records = sa.Table(
    "match_records",
    metadata,
    _owner(primary_key=True),
    # Of the ladder, or 0 for the matches at friends' tables.
    sa.Column("step", sa.Integer, primary_key=True, autoincrement=False),
    _required("played", sa.Integer),
    _required("won", sa.Integer),
)

games = sa.Table(
    "games",
    metadata,
    sa.Column("id", sa.Uuid, primary_key=True),
    _owner(nullable=False),
    _required("number", sa.Integer),
    _required("is_open", sa.Boolean),
    _required("round", _JSON),
    _required("created_at", sa.BigInteger),
    sa.Column("finished_at", sa.BigInteger, index=True),
    sa.Index("games_by_player", "player_id", "is_open", "number"),
)

counters = sa.Table(
    "counters",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    _required("used", sa.Integer),
    sa.Column("resets_at", sa.BigInteger, nullable=False, index=True),
)
