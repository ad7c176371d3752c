"""Upgrading a round's record as it is read, one version at a time."""

from typing import Any

Record = dict[str, Any]

VERSION = 3


def upgraded(record: Record) -> Record:
    if record["version"] > VERSION:
        raise ValueError(f"This record has version {record['version']}: it needs a newer Upcard.")
    for upgrade in (_from_version_1, _from_version_2)[record["version"] - 1 :]:
        record = upgrade(record)
    return record


def _from_version_1(record: Record) -> Record:
    """Version 1 had one box, numbered its hands, and held the chips that were not at stake."""
    box = {name: record[name] for name in ("bet", "hands", "insurance", "insurance_paid")}
    net = sum(hand.get("paid", 0) - hand.get("stake", 0) for hand in box["hands"])
    net += box["insurance_paid"] - box["insurance"]
    return record | {
        "budget": None if record["chips"] is None else record["chips"] - net,
        "boxes": [box],
        "turn": [0, record["active"]],
        "latest": [[-1, 0] if hand == -1 else [0, hand] for hand in record["latest"]],
    }


def _from_version_2(record: Record) -> Record:
    """Version 2 had one player, after any neighbours, and did not keep the neighbours' moves."""
    neighbours = [{"computer": True} for box in record["boxes"] if "owner" in box]
    boxes = [
        box | {"seat": min(at, len(neighbours)), "wagers": _insurance(box)}
        for at, box in enumerate(record["boxes"])
    ]
    player = {"budget": record["budget"], "moves": record["moves"]}
    return record | {"seats": [*neighbours, player], "boxes": boxes}


def _insurance(box: Record) -> list[list[object]]:
    stake = box.get("insurance")
    return [["insurance", stake, box.get("insurance_paid", 0)]] if stake else []
