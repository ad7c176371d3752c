"""A table's rules in words, for the site and the terminal alike."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from webapp.engine.money import MAX_BET, REFILL, STARTING_CHIPS, as_odds, in_words, show
from webapp.engine.payouts import BONUS_PAYS, SURRENDER_RETURNS
from webapp.engine.rules import (
    USUAL_PENETRATION,
    Aces,
    DealerDraws,
    Doubling,
    HoleCard,
    Rules,
    Surrender,
)
from webapp.engine.shoe import behind_the_cut
from webapp.engine.shorthand import PENETRATIONS, twists_of
from webapp.engine.wagers import INSURANCE_PAYS, INSURANCE_STAKE

_DOUBLE_ON = {
    Doubling.ANY_TWO: "any two cards",
    Doubling.NINE_TO_ELEVEN: "hard 9 to 11",
    Doubling.TEN_OR_ELEVEN: "hard 10 or 11",
}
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


def odds(rules: Rules) -> str:
    return as_odds(rules.natural_pays)


def doubling_words(rules: Rules) -> str:
    words = _DOUBLE_ON.get(rules.doubling, "")
    return words.replace("two", "number of") if rules.doubles_any_hand else words


def felt_print(rules: Rules) -> tuple[str, str]:
    """The two lines that are printed on the felt."""
    if rules.dealer_draws is DealerDraws.AFTER_EACH_HIT:
        return "Closest to 21 wins", "Dealer draws below 17 after each hit"
    dealer = "Dealer hits soft 17" if rules.hits_soft_17 else "Dealer stands on all 17s"
    # There is room for one more rule: the first of these that the table has.
    notable = {
        f"{rules.charlie} cards win": rules.charlie,
        "Dealer 22 pushes": rules.dealer_22_pushes,
        "Your 21 always wins": rules.wins_at_21,
        "Original bets only": rules.hole_card is HoleCard.ORIGINAL_BETS_ONLY,
        "Early surrender": rules.surrender in (Surrender.EARLY, Surrender.EARLY_BUT_NOT_ACE),
        "Split aces may be hit": rules.hit_split_aces,
        f"Insurance pays {INSURANCE_PAYS} to 1": rules.insurance,
    }
    more = [phrase for phrase, applies in notable.items() if applies][:1]
    return f"Blackjack pays {odds(rules)}", " · ".join([dealer, *more])


@lru_cache(maxsize=256)
def highlights(rules: Rules, brief: bool = False) -> tuple[str, ...]:
    """The rules at a glance, as short phrases. `brief` leaves out the usual doubles and splits."""
    decks = "1 deck" if rules.decks == 1 else f"{rules.decks} decks"
    can_split = rules.most_hands > 1
    dealer_plays_last = rules.dealer_draws is DealerDraws.AT_THE_END
    is_cut_unusually = rules.penetration in PENETRATIONS and rules.penetration != USUAL_PENETRATION
    phrases = {
        "A fresh deck each round" if _is_one_fresh_deck(rules) else decks: True,
        f"No {rules.deck.lacks}s": rules.deck.lacks,
        f"Blackjack pays {odds(rules)}": rules.has_bets,
        f"Dealer {'hits' if rules.hits_soft_17 else 'stands on'} soft 17": dealer_plays_last,
        "Free doubles and splits": rules.free_bets,
        "Dealer’s 22 pushes": rules.dealer_22_pushes,
        "Your 21 always wins": rules.wins_at_21,
        "Bonuses for 21": rules.pays_bonuses,
        "Rescue after a double": rules.rescue,
        f"{rules.charlie}-card Charlie": rules.charlie,
        "Hit and stand only": rules.doubling is Doubling.NEVER and not can_split,
        f"Double on {doubling_words(rules)}": rules.doubling is not Doubling.NEVER,
        "Double after a split": can_split and rules.double_after_split,
        "No double after a split": can_split and not rules.double_after_split,
        f"Split to {rules.most_hands} hands": can_split,
        "Split aces again": rules.resplit_aces and rules.most_hands > 2,
        "Hit split aces": rules.hit_split_aces,
        "Late surrender": rules.surrender is Surrender.LATE,
        "Early surrender": rules.surrender is Surrender.EARLY,
        "Early surrender, not against an ace": rules.surrender is Surrender.EARLY_BUT_NOT_ACE,
        "No hole card": not rules.hole_card.is_dealt,
        "Original bets only": rules.hole_card is HoleCard.ORIGINAL_BETS_ONLY,
        "Continuous shuffler": rules.shuffles_every_round and not _is_one_fresh_deck(rules),
        f"{rules.penetration}% penetration": is_cut_unusually,
        "Dealer’s cards face up": rules.hole_card is HoleCard.FACE_UP,
        "Every ace is 11": rules.aces is Aces.ELEVEN,
        "You count each ace as 1 or 11": rules.aces is Aces.CHOSEN,
    }
    usual = highlights(Rules())[3:] if brief else ()
    return tuple(phrase for phrase, applies in phrases.items() if applies and phrase not in usual)


def differences(rules: Rules, usual: Rules) -> list[str]:
    """What sets a round off the top of the shoe apart from one under the usual rules."""

    # `highlights` is silent on these, since most tables have them.
    def unspoken(of: Rules) -> dict[str, bool]:
        return {
            "No surrender": of.surrender is Surrender.NONE,
            "Dealer peeks": of.hole_card is HoleCard.PEEK,
            "No splitting aces again": not of.resplit_aces,
            "No hitting split aces": not of.hit_split_aces,
            "No insurance": not of.insurance,
            "Ordinary blackjack": not twists_of(of),
            "A dealer blackjack takes doubles and splits": of.hole_card is HoleCard.NONE,
        }

    # Every table can be cut half way, so this makes the two alike in that.
    spoken, alike = (highlights(replace(each, penetration=50)) for each in (rules, usual))
    own = [phrase for phrase in spoken if phrase not in alike]
    return own + [
        phrase for phrase, holds in unspoken(rules).items() if holds and not unspoken(usual)[phrase]
    ]


def _is_one_fresh_deck(rules: Rules) -> bool:
    """Whether it is shuffled by hand for each round, as the simplest tables are."""
    return rules.shuffles_every_round and rules.most_hands == 1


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
        yield Section(
            "Free bets",
            "The house puts up the stake when you double a two-card hard 9, 10 or 11, or split any "
            "pair but ten-values. A free stake wins like a real one, and is never lost or handed "
            "back. In a split, your own chips stay with the first hand.",
            "9H 9S",
        )
    if rules.dealer_22_pushes:
        text = "If the dealer ends on just 22, each hand that is left to beat is a push, not a win."
        yield Section("A dealer’s 22", text, "KD 6C 6H")
    if rules.charlie:
        yield Section(
            "Charlie",
            f"A hand of {rules.charlie} cards that is not bust wins even money at once, against "
            "anything but a dealer blackjack. The dealer has no Charlie.",
            " ".join(["2S", "3D", "AH", "4C", "2H", "3S", "5D"][: rules.charlie]),
        )


def _moves(rules: Rules) -> Iterator[Section]:
    at_21 = "A hand at 21 stands by itself." if rules.stands_at_21 else "You are asked even at 21."
    yield Section(
        "Hit or stand",
        f"Hit to take a card, as often as you like. Stand to keep what you have. {at_21}",
        "7C 5H 8D",
    )
    some_are_free = " Where it is a free bet, the house puts up the stake." * rules.free_bets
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
        aces = "may be hit but not doubled" if rules.hit_split_aces else "get one card each"
        aces = "may be hit and doubled" if rules.doubles_any_hand else aces
        yield Section(
            "Split",
            "Turn two cards of equal value into two hands, for a second bet. You can have up to "
            f"{rules.most_hands} hands. Split aces {aces}, and {again} be split again. "
            f"21 after a split is not a blackjack.{some_are_free}",
            "8H 8S",
        )
    if rules.surrender in _SURRENDER:
        yield Section("Surrender", _SURRENDER[rules.surrender], "KC 6H")
    if rules.insurance:
        yield Section(
            "Insurance",
            f"When the dealer shows an ace, you may stake {in_words(INSURANCE_STAKE)} of your bet "
            f"on a dealer blackjack. It pays {INSURANCE_PAYS} to 1, and over time it loses."
            + " With a blackjack of your own, it is called even money."
            * rules.offers_even_money,
            "AC",
        )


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
    return Section("The dealer", f"{hole} The dealer draws to 16, and {soft}.", "QD 7S")


def _chips_and_shoe(rules: Rules) -> Iterator[Section]:
    if rules.has_bets:
        yield Section(
            "Chips",
            f"Play money only. You start with {show(STARTING_CHIPS)}, and bet whole chips up to "
            f"{show(MAX_BET)}. If you run out, the house gives you {show(REFILL)} more.",
        )
    if _is_one_fresh_deck(rules):
        shoe = "Each round is dealt from one freshly shuffled deck."
    elif rules.shuffles_every_round:
        shoe = (
            f"A continuous shuffler holds {rules.shoe_size} cards, and takes them all back after "
            "each round. Counting them tells you nothing about the next one."
        )
    else:
        shoe = (
            f"The shoe holds {rules.shoe_size} cards, and lasts many rounds. A yellow cut card "
            f"marks the last: the shoe is replaced when a round ends with fewer than "
            f"{behind_the_cut(rules)} left."
        )
    yield Section("The shoe", shoe)
