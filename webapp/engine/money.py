"""Chips. Every amount is an integer number of hundredths, so no payout is ever rounded."""

import re
from decimal import Decimal
from fractions import Fraction

from webapp.engine.errors import BadInput, in_field, quoted

CHIP = 100
STARTING_CHIPS = 1_000 * CHIP
REFILL = 1_000 * CHIP
MAX_BET = 100_000 * CHIP
USUAL_BET = 10 * CHIP

_UNIT = r"(?:\s?(?:[$€£¥₹]|chips?)\s?)?"
# \d matches any script's decimal digits, and int() reads them.
_AMOUNT = re.compile(
    rf"(?P<minus>[-−])?{_UNIT}(?P<whole>\d{{1,3}}(?:[,\s]\d{{3}})+|\d+)(?:\.(?P<fraction>\d+))?"
    rf"(?P<thousands>\s?k)?{_UNIT}",
    re.IGNORECASE,
)
_EVERYTHING = re.compile(r"all(?:[ -]?in)?|max", re.IGNORECASE)
_MOST_DIGITS = 40


def read_amount(typed: str, what: str = "bet") -> int:
    """Read a whole number of chips as people type it: `25`, `€25`, `1,000`, `25.00`, `1.5k`."""
    text = typed.strip()
    if not text:
        raise BadInput(f"Enter a {what}: a whole number of chips, such as 25.")
    if len(text) > _MOST_DIGITS:
        raise BadInput(f"{quoted(text)} is too long for a {what}.")
    match = _AMOUNT.fullmatch(text)
    if not match:
        raise BadInput(f"{quoted(text)} is not a {what}. Use a whole number, such as 25 or 100.")
    whole, fraction = re.sub(r"\D", "", match["whole"]), match["fraction"] or "0"
    if len(fraction) > 2:
        raise BadInput(f"{quoted(text)} is unclear. Write thousands as 1000 or 1,000.")
    amount = int(whole + fraction.ljust(2, "0")) * (1000 if match["thousands"] else 1)
    if amount % CHIP:
        raise BadInput(f"A {what} is a whole number of chips, and {quoted(text)} is not.")
    if match["minus"] or not amount:
        raise BadInput(f"A {what} must be more than 0 chips.")
    return amount


@in_field("bet")
def read_bet(typed: str, chips: int, boxes: int = 1) -> int:
    """The bet for each box: an amount, or `all`, which is shared among them."""
    if _EVERYTHING.fullmatch(typed.strip()):
        return max(largest_bet(chips, boxes), CHIP)
    return read_amount(typed)


def split_boxes(typed: str) -> tuple[int | None, str]:
    """The boxes and the bet of `2x50`. A plain bet names no boxes."""
    found = re.fullmatch(r"\s*(\d)\s*[x×*]\s*(.+)", typed, re.IGNORECASE)
    return (int(found[1]), found[2]) if found else (None, typed)


def largest_bet(chips: int, boxes: int = 1) -> int:
    return min(chips // (boxes * CHIP) * CHIP, MAX_BET)


@in_field("bet")
def check_bets(*bets: int, chips: int | None = None) -> None:
    """Refuse one seat's bets if the table or the bankroll, where there is one, forbids them."""
    if any(bet < CHIP or bet % CHIP for bet in bets):
        raise BadInput("A bet is a whole number of chips, from 1 up.")
    if chips is not None and sum(bets) > chips:
        each = f" on each of {len(bets)} boxes" if len(bets) > 1 else ""
        wanted = show(bets[0]) + each if len(set(bets)) == 1 else f"{show(sum(bets))} in all"
        raise BadInput(f"You cannot bet {wanted}: you have only {show(chips)} in chips.")
    if max(bets) > MAX_BET:
        raise BadInput(f"The largest bet is {show(MAX_BET)} chips.")


def exact(amount: int) -> str:
    """For programs: `1007.50`, `-5.00`."""
    return str(Decimal(amount).scaleb(-2))


def show(amount: int) -> str:
    """For people: `1,007.50`, `−5`."""
    chips, hundredths = divmod(abs(amount), CHIP)
    return ("−" if amount < 0 else "") + f"{chips:,}" + (f".{hundredths:02}" if hundredths else "")


def in_words(share: Fraction) -> str:
    return {"1/2": "half", "1/3": "a third"}.get(str(share), str(share))


def as_odds(pays: Fraction) -> str:
    return f"{pays.numerator} to {pays.denominator}"


def signed(amount: int) -> str:
    """Chips won or lost, for people: `+7.50`, `0`, `−5`."""
    return ("+" if amount > 0 else "") + show(amount)
