"""Players' names."""

import random
import unicodedata

_MOODS = """Amber Bold Breezy Bright Calm Cheery Clever Cosy Dapper Daring Gentle Golden Jolly Keen
    Lively Lucky Mellow Merry Nimble Plucky Quiet Silver Steady Sunny Swift Velvet Wily Witty"""
_ANIMALS = """Badger Bison Crane Dolphin Falcon Ferret Finch Fox Gecko Hare Heron Ibis Koala Lark
    Lemur Lynx Magpie Marten Otter Owl Panda Puffin Raven Robin Seal Stoat Tapir Wren"""


def fold(name: str) -> str:
    """Two names are the same if they fold to the same text."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


def guest_name(digits: int) -> str:
    number = random.randrange(10 ** (digits - 1), 10**digits)
    return f"{random.choice(_MOODS.split())} {random.choice(_ANIMALS.split())} {number}"
