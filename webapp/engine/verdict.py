"""A finished round in words: who won, why, and how much."""

from collections import Counter
from dataclasses import dataclass

from webapp.engine.hands import Hand, Outcome
from webapp.engine.money import show
from webapp.engine.round import Result
from webapp.engine.view import RoundView

OUTCOME_WORDS = {
    Outcome.NATURAL: "Blackjack",
    Outcome.WIN: "Win",
    Outcome.PUSH: "Push",
    Outcome.LOSS: "Loss",
    Outcome.BUST: "Bust",
    Outcome.SURRENDER: "Surrendered",
}


@dataclass(frozen=True)
class Verdict:
    headline: str
    reason: str


def verdict(round: RoundView) -> Verdict:
    reason = _one_hand(round.hand, round.dealer) if len(round.hands) == 1 else _several_hands(round)
    if round.insurance_paid:
        reason += f" Insurance wins {show(round.insurance_paid - round.insurance)}."
        reason += "" if round.net else " You break even."
    elif round.insurance:
        reason += f" Insurance loses {show(round.insurance)}."
    return Verdict(_headline(round), reason)


def _headline(round: RoundView) -> str:
    outcomes = {hand.outcome for hand in round.hands}
    if outcomes == {Outcome.NATURAL}:
        return "Blackjack!"
    if outcomes == {Outcome.SURRENDER}:
        return "You surrender"
    if round.result is Result.LOSS:
        return "You lose overall" if Outcome.WIN in outcomes else "Dealer wins"
    return "You win" if round.result is Result.WIN else "Push"


def _one_hand(hand: Hand, dealer: Hand) -> str:
    match hand.outcome:
        case Outcome.SURRENDER:
            return "Half of your bet comes back."
        case Outcome.BUST:
            return f"You bust with {hand.total}."
        case Outcome.NATURAL:
            return "You win with 21 on two cards."
        case Outcome.PUSH:
            return f"You both have {'blackjack' if hand.is_natural else hand.total}."
        case Outcome.WIN if dealer.is_bust:
            return f"The dealer busts with {dealer.total}."
        case Outcome.WIN:
            return f"Your {hand.total} beats the dealer’s {dealer.total}."
    if dealer.is_natural:
        return "The dealer has blackjack."
    return f"The dealer’s {dealer.total} beats your {hand.total}."


def _several_hands(round: RoundView) -> str:
    dealer, hands = round.dealer, round.hands
    if all(hand.is_bust for hand in hands):
        return "Every hand busts."
    counts = Counter(map(_how_it_went, sorted(hands, key=lambda hand: -hand.net)))
    summary = "Hands: " + ", ".join(f"{count} {words}" for words, count in counts.items()) + "."
    if not dealer.is_bust:
        return f"The dealer has {'blackjack' if dealer.is_natural else dealer.total}. {summary}"
    if any(hand.is_bust for hand in hands):
        return f"{summary} A bust loses, even though the dealer then busts too."
    return f"The dealer busts with {dealer.total}. {summary}"


def _how_it_went(hand: Hand) -> str:
    word = "bust" if hand.is_bust else "won" if hand.net > 0 else "lost" if hand.net else "pushed"
    return f"{word} (doubled)" if hand.is_doubled and hand.net else word
