"""Format the templates and the styles: `python scripts/format_pages.py [--check]`.

DjHTML indents the templates, and cssbeautifier lays out the styles. Neither breaks a long line,
because in a template a line break can show on the page. So those are reported, to break by hand.
"""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import cssbeautifier
from djhtml.modes import DjHTML

LONGEST_LINE = 100
STYLE = {"indent_size": 2, "end_with_newline": True, "space_around_combinator": True}
FORMATTERS: dict[str, Callable[[str], str]] = {
    "templates/**/*.html": lambda text: DjHTML(text).indent(2),
    "static/**/*.css": lambda text: cssbeautifier.beautify(text, STYLE),
}


def faults(root: Path, may_write: bool) -> Iterator[str]:
    for pattern, formatter in FORMATTERS.items():
        for path in sorted(root.glob(pattern)):
            name, text = path.relative_to(root), path.read_text(encoding="utf-8")
            formatted = formatter(text)
            if formatted != text and may_write:
                path.write_text(formatted, encoding="utf-8", newline="\n")
            elif formatted != text:
                yield f"{name}: not formatted. Run `make format`."
            for number, line in enumerate(formatted.splitlines(), 1):
                if len(line) > LONGEST_LINE:
                    yield f"{name}:{number}: longer than {LONGEST_LINE} characters."


if __name__ == "__main__":
    found = faults(Path(__file__).parent.parent, may_write="--check" not in sys.argv)
    sys.exit("\n".join(found) or None)
