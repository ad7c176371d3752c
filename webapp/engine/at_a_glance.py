"""A table's rules in short phrases, for a list of tables and for the felt."""

from dataclasses import replace
from functools import lru_cache

from webapp.engine.money import as_odds
from webapp.engine.rules import (
    USUAL_PENETRATION,
    Aces,
    DealerDraws,
    Doubling,
    HoleCard,
    Rules,
    Surrender,
)
from webapp.engine.shorthand import PENETRATIONS, twists_of
from webapp.engine.wagers import INSURANCE_PAYS

_DOUBLE_ON = {
    Doubling.ANY_TWO: "any two cards",
    Doubling.NINE_TO_ELEVEN: "hard 9 to 11",
    Doubling.TEN_OR_ELEVEN: "hard 10 or 11",
}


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
        "A fresh deck each round" if is_one_fresh_deck(rules) else decks: True,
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
        "Continuous shuffler": rules.shuffles_every_round and not is_one_fresh_deck(rules),
        f"{rules.penetration}% penetration": is_cut_unusually,
        "Dealer’s cards face up": rules.hole_card is HoleCard.FACE_UP,
        "Every ace is 11": rules.aces is Aces.ELEVEN,
        "You count each ace as 1 or 11": rules.aces is Aces.CHOSEN,
    }
    # The first three phrases are always said: the decks, what a natural pays, and soft 17.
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


def is_one_fresh_deck(rules: Rules) -> bool:
    """Whether the table deals each round from a fresh deck, and not from a continuous shuffler."""
    return rules.shuffles_every_round and rules.most_hands == 1
