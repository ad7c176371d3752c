"""Compute the named tables' house edges for the lobby: `python scripts/compute_edges.py`."""

import json

from webapp.analysis.strategy.charts import EDGES_FILE, chart
from webapp.engine.tables import TABLES


def edges() -> dict[str, float]:
    tables = [table for table in TABLES.values() if table.is_coached]
    return {table.name: round(chart(table.rules).edge, 12) for table in tables}


if __name__ == "__main__":
    EDGES_FILE.write_text(json.dumps(edges(), indent=2) + "\n", encoding="utf-8")
