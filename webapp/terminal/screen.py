"""Writing to a terminal, a pipe or a screen without Unicode, and asking until the answer fits."""

import io
import locale
import sys
from collections.abc import Callable
from typing import TypeVar

from rich.console import Console
from rich.text import Text

from webapp.engine.errors import Refusal

T = TypeVar("T")
WIDTH = 80
# One character for one, so that columns stay in line.
_ASCII = str.maketrans("┌┐└┘─│░♣♦♥♠’“”−–·×…█", '++++-|#CDHS\'""--|x.#')


class Leave(Exception):
    """The player has quit, pressed Ctrl-C, or run out of input."""


def read_line() -> str:
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors == "strict":
        sys.stdin.reconfigure(errors="replace")
    if sys.stdin is None:
        raise Leave
    try:
        return input().strip()
    except (EOFError, KeyboardInterrupt):
        raise Leave from None


class Screen:
    def __init__(self) -> None:
        self.console = Console(markup=False, emoji=False, highlight=False)
        self.width = min(self.console.width, WIDTH)
        encodings = [self.console.encoding]
        if sys.platform != "win32":
            # Python writes UTF-8 even under LC_ALL=C, where the terminal may not read it.
            encodings.append(locale.getencoding())
        self.has_unicode = all(name.lower().startswith("utf") for name in encodings)

    def say(self, line: str | Text = "", style: str = "", end: str = "\n") -> None:
        text = Text(line, style) if isinstance(line, str) else line.copy()
        if not self.has_unicode:
            text.plain = text.plain.translate(_ASCII).encode("ascii", "replace").decode()
        self.console.print(text, end=end, width=self.width)

    def ask(self, prompt: str | Text, read: Callable[[str], T]) -> T:
        """Ask until `read` accepts the answer. It refuses one with a message for the player."""
        while True:
            self.say(prompt)
            self.say("> ", "bold", end="")
            try:
                answer = read_line()
            except Leave:
                self.say()
                raise
            if not sys.stdin.isatty():
                self.say()
            if answer.lower() in ("q", "quit", "exit"):
                raise Leave
            try:
                return read(answer)
            except Refusal as refusal:
                self.say(str(refusal), "yellow")


def options(words: dict[str, str]) -> Text:
    """Keys and their words on one line: `[H] hit  [S] stand`."""
    return Text("  ").join(
        Text.assemble((f"[{key.upper()}]", "bold cyan"), f" {word}") for key, word in words.items()
    )
