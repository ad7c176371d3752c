"""A table's rules in full sentences, for the site and the terminal alike."""

from collections.abc import Iterator
from dataclasses import dataclass

from webapp.engine.at_a_glance import doubling_words, is_one_fresh_deck, odds
from webapp.engine.money import MAX_BET, REFILL, STARTING_CHIPS, as_odds, in_words, show
from webapp.engine.payouts import BONUS_PAYS, SURRENDER_RETURNS
from webapp.engine.rules import (
    Aces,
    DealerDraws,
    Doubling,
    HoleCard,
    Rules,
    Surrender,
)
from webapp.engine.shoe import behind_the_cut
from webapp.engine.wagers import INSURANCE_PAYS, INSURANCE_STAKE

_ACES = {
    Aces.BEST: "An ace counts 11, or 1 if 11 would bust the hand. "
    "A hand with an ace at 11 is soft, and shows both totals.",
    Aces.ELEVEN: "Every ace counts 11, for both sides, so two aces are a bust.",
    Aces.CHOSEN: "You fix each of your aces at 1 or 11 as it arrives; it is 1 if 11 would bust. "
    "The dealer’s aces count 11 unless that busts the hand.",
}
_KEPT = in_words(SURRENDER_RETURNS)
_GIVE_UP = f"Give up your first two cards, before any other play, and get {_KEPT} of your bet back."
_EVEN_SO = f"You keep that {_KEPT} even if the dealer then has blackjack."
_SURRENDER = {
    Surrender.LATE: _GIVE_UP,
    Surrender.EARLY: f"{_GIVE_UP} {_EVEN_SO}",
    Surrender.EARLY_BUT_NOT_ACE: f"{_GIVE_UP} {_EVEN_SO} You cannot surrender against an ace.",
}
_NO_HOLE_CARD = "The dealer takes no second card until you have played. A dealer blackjack then"
_HOLE_CARD = {
    HoleCard.PEEK: "The dealer’s second card lies face down. Under an ace or a ten-value the "
    "dealer peeks at it, and a blackjack ends the round.",
    HoleCard.NONE: f"{_NO_HOLE_CARD} wins every stake, doubles and splits included.",
    HoleCard.ORIGINAL_BETS_ONLY: f"{_NO_HOLE_CARD} wins only your original bet. What you added "
    "by doubling or splitting comes back, on bust hands too.",
}


@dataclass(frozen=True)
class Section:
    title: str
    text: str
    # A hand that illustrates the section, as card codes.
    example: str = ""


def rulebook(rules: Rules) -> list[Section]:
    return [
        *_basics(rules),
        *twist_sections(rules),
        *_moves(rules),
        _dealer(rules),
        *_chips_and_shoe(rules),
    ]


def _basics(rules: Rules) -> Iterator[Section]:
    under_21 = " under 21" * rules.wins_at_21
    payout = " A win pays what you bet." if rules.has_bets else ""
    yield Section(
        "The aim",
        "Finish closer to 21 than the dealer. Go over 21 and you bust: you lose, whatever the "
        f"dealer holds. Equal totals{under_21} push, and nobody wins.{payout}",
        "KH 9S",
    )
    yield Section(
        "Card values",
        f"Cards count their number, and jacks, queens and kings count 10. {_ACES[rules.aces]}",
        "AD 6C",
    )
    pays = f", and pays {odds(rules)}" if rules.has_bets else ", and ends the round at once"
    yield Section(
        "Blackjack",
        f"An ace and a ten-value as your first two cards beats any other 21{pays}. "
        + ("Yours beats the dealer’s too." if rules.wins_at_21 else "Two blackjacks push."),
        "AS JH",
    )


def twist_sections(rules: Rules) -> Iterator[Section]:
    """The rules that ordinary blackjack lacks."""
    if rules.deck.lacks:
        yield Section(
            f"No {rules.deck.lacks}s",
            f"Each deck has {rules.deck.size} cards. Its {rules.deck.lacks}s are taken out, and "
            "its jacks, queens and kings stay. That favours the house.",
            "JS QH KD",
        )
    if rules.wins_at_21:
        text = "Any 21 of yours wins at once, whatever the dealer would have drawn."
        yield Section("21 always wins", text, "KS 5D 6H")
    if rules.pays_bonuses:
        low, middle, high = map(as_odds, BONUS_PAYS)
        yield Section(
            "Bonuses",
            f"A 21 of five cards pays {low}, of six {middle}, and of seven or more {high}. "
            f"6-7-8 and 7-7-7 pay {low}, or {middle} in one suit, or {high} in spades. A split "
            "hand can win a bonus, and a doubled one cannot.",
            "6S 7S 8S",
        )
    if rules.rescue:
        text = "After a double you may take the second stake back, and give up the first."
        yield Section("Rescue", text, "6S 5D 2H")
    if rules.free_bets:
        totals = "9, 10 or 11" if rules.doubling.allows(9) else "10 or 11"
        yield Section(
            "Free bets",
            f"The house pays the stake when you double a two-card hard {totals}, or split any "
            "pair but ten-values. A free stake wins like a real one, and is never lost or handed "
            "back. In a split, your own chips stay with the first hand.",
            "9H 9S",
        )
    if rules.dealer_22_pushes:
        text = "If the dealer ends on exactly 22, each hand still in play is a push, not a win."
        yield Section("A dealer’s 22", text, "KD 6C 6H")
    if rules.charlie:
        yield Section(
            "Charlie",
            f"A hand of {rules.charlie} cards that is not bust wins even money at once, against "
            "anything but a dealer blackjack. The dealer has no Charlie.",
            " ".join(["2S", "3D", "AH", "4C", "2H", "3S", "5D"][: rules.charlie]),
        )


def _moves(rules: Rules) -> Iterator[Section]:
    at_21 = "At 21 you stand automatically." if rules.stands_at_21 else "You are asked even at 21."
    yield Section(
        "Hit or stand",
        f"Hit to take a card, as often as you like. Stand to keep what you have. {at_21}",
        "7C 5H 8D",
    )
    some_are_free = " Where it is a free bet, the house pays the stake." * rules.free_bets
    if rules.doubling is not Doubling.NEVER:
        after_split = "also" if rules.double_after_split else "but not"
        yield Section(
            "Double",
            "Double your bet and take exactly one more card. "
            f"You may double on {doubling_words(rules)}, {after_split} after a split."
            + some_are_free,
            "6S 5D",
        )
    if rules.most_hands > 1:
        again = "may" if rules.resplit_aces and rules.most_hands > 2 else "cannot"
        yield Section(
            "Split",
            "Turn two cards of equal value into two hands, for a second bet. You can have up to "
            f"{rules.most_hands} hands. Split aces {_what_split_aces_do(rules)}, and {again} be "
            f"split again. 21 after a split is not a blackjack.{some_are_free}",
            "8H 8S",
        )
    if rules.surrender in _SURRENDER:
        yield Section("Surrender", _SURRENDER[rules.surrender], "KC 6H")
    if rules.insurance:
        text = (
            f"When the dealer shows an ace, you may stake {in_words(INSURANCE_STAKE)} of your bet "
            f"on a dealer blackjack. It pays {INSURANCE_PAYS} to 1, and over time it loses."
        )
        if rules.offers_even_money:
            text += " With a blackjack of your own, it is called even money."
        yield Section("Insurance", text, "AC")


def _what_split_aces_do(rules: Rules) -> str:
    if rules.doubles_any_hand and rules.double_after_split and rules.doubling is Doubling.ANY_TWO:
        return "may be hit and doubled"
    return "may be hit but not doubled" if rules.hit_split_aces else "get one card each"


def _dealer(rules: Rules) -> Section:
    if rules.dealer_draws is DealerDraws.AFTER_EACH_HIT:
        text = (
            "Both of the dealer’s cards lie face up. After each hit that does not bust you, the "
            "dealer takes one card if below 17. When you stand the dealer takes none: the higher "
            "total wins, and a bust dealer loses."
        )
        return Section("The dealer", text, "10D 7S")
    hole = _HOLE_CARD[rules.hole_card]
    soft = "hits a soft 17" if rules.hits_soft_17 else "stands on every 17"
    return Section("The dealer", f"{hole} The dealer hits on 16 or less, and {soft}.", "QD 7S")


def _chips_and_shoe(rules: Rules) -> Iterator[Section]:
    if rules.has_bets:
        yield Section(
            "Chips",
            f"Play money only. You start with {show(STARTING_CHIPS)}, and bet whole chips up to "
            f"{show(MAX_BET)}. If you run out, the house gives you {show(REFILL)} more.",
        )
    if is_one_fresh_deck(rules):
        shoe = "Each round is dealt from one freshly shuffled deck."
    elif rules.shuffles_every_round:
        shoe = (
            f"A continuous shuffler holds {rules.shoe_size} cards, and takes them all back after "
            "each round. Counting them tells you nothing about the next one."
        )
    else:
        shoe = (
            f"The shoe holds {rules.shoe_size} cards, and lasts many rounds. A yellow cut card "
            "shows the last round. The shoe is replaced when a round ends with fewer than "
            f"{behind_the_cut(rules)} left."
        )
    yield Section("The shoe", shoe)
