"""A round in words: the offer of insurance, and at the end who won, why, and how much."""

from collections import Counter
from dataclasses import dataclass

from webapp.engine.hands import Hand, Outcome
from webapp.engine.money import as_odds, in_words, show
from webapp.engine.payouts import SURRENDER_RETURNS, bonus_of, is_a_pushing_22, pays
from webapp.engine.round import Result
from webapp.engine.rules import Rules
from webapp.engine.view import RoundView
from webapp.engine.wagers import INSURANCE_PAYS, insurance_on

_OUTCOME_WORDS = {
    Outcome.NATURAL: "Blackjack",
    Outcome.WIN: "Win",
    Outcome.PUSH: "Push",
    Outcome.LOSS: "Loss",
    Outcome.BUST: "Bust",
    Outcome.SURRENDER: "Surrendered",
    Outcome.RETURNED: "Returned",
    Outcome.CHARLIE: "Charlie",
    Outcome.TWENTY_ONE: "21 wins",
}
_PAST_TENSE = {
    Outcome.WIN: "won",
    Outcome.PUSH: "pushed",
    Outcome.LOSS: "lost",
    Outcome.NATURAL: "had blackjack",
    Outcome.BUST: "went bust",
    Outcome.SURRENDER: "surrendered",
    Outcome.RETURNED: "came back",
    Outcome.CHARLIE: "won as a Charlie",
    Outcome.TWENTY_ONE: "won with 21",
}
# In figures, "2 won" would read as the hand that is called 2.
_NUMBERS = (
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve",
)  # fmt: skip
_WON = {Outcome.WIN, Outcome.CHARLIE, Outcome.TWENTY_ONE}


@dataclass(frozen=True)
class Verdict:
    headline: str
    reason: str


def outcome_word(rules: Rules, hand: Hand) -> str:
    """A word or two for a hand that is decided."""
    if hand.outcome is Outcome.TWENTY_ONE and bonus_of(rules, hand):
        return "Bonus"
    return "Rescued" if hand.is_rescued else _OUTCOME_WORDS[hand.outcome or Outcome.BUST]


def insurance_offer(round: RoundView) -> str:
    bet, box = round.box.bet, round.name_of(round.turn).lower()
    is_one_of_several, price = len(round.own_boxes) > 1, show(insurance_on(bet).stake)
    if round.offers_even_money:
        which = f" on {box}" * is_one_of_several
        prize = show(int(bet * pays(round.table.rules, Outcome.NATURAL)))
        return f"Even money{which}? Win {show(bet)} for sure, or try for {prize}."
    which = f" {box}" * is_one_of_several
    return f"Insure{which} for {price}? It pays {INSURANCE_PAYS} to 1 if the dealer has blackjack."


def wins_so_far(round: RoundView) -> list[str]:
    """Sentences for mid-round, on a side bet that has just won and on any bonus."""
    side = side_news(round) if round.side_paid and round.is_as_dealt else ""
    return [] if round.is_over else list(filter(None, (side, _bonuses(round))))


def round_news(round: RoundView) -> str:
    """What to say in mid-round: `wins_so_far`, and any insurance that was lost or not offered."""
    news = wins_so_far(round)
    if round.has_lost_insurance and round.is_just_past_insurance:
        news.append(f"No dealer blackjack: insurance loses {show(round.insurance)}.")
    if round.could_not_insure:
        more, price = "more " * bool(round.insurance), show(insurance_on(round.box.bet).stake)
        news.append(f"No {more}insurance: it takes {price}, and you had too few chips.")
    return " ".join(news)


def side_news(round: RoundView) -> str:
    """How the viewer's side bets went, if there were any."""
    sides, net = round.side_bets, round.side_paid - round.side_staked
    if not sides:
        return ""
    bet, won = sides[0].bet, sorted({side.line for side in sides if side.paid})
    if not won:
        return f"{bet.title} loses {show(-net)}."
    lines = "; ".join(f"{bet.lines[at].name.lower()}, {bet.lines[at].pays:,} to 1" for at in won)
    return f"{bet.title} wins {show(net)}{' in all' * (len(sides) > 1)}: {lines}."


def verdict(round: RoundView) -> Verdict:
    words = _of_the_hands(round)
    return Verdict(words.headline, f"{words.reason} {side_news(round)}".rstrip())


def _of_the_hands(round: RoundView) -> Verdict:
    hands = round.hands
    if not hands:
        return Verdict("You watched", f"The dealer {dealers_end(round.table.rules, round.dealer)}.")
    is_all_insured = all(round.boxes[box].insurance for box in round.own_boxes)
    if is_all_insured and all(h.is_natural for h in hands) and round.table.rules.offers_even_money:
        has = "had" if round.dealer.is_natural else "did not have"
        return Verdict("Even money", f"You win what you bet. The dealer {has} blackjack.")
    reason = _one_hand(round, hands[0]) if len(hands) == 1 else _several_hands(round)
    if round.dealer.is_natural and any(map(_is_partly_returned, hands)):
        reason += " You lose only your original bet."
    if round.insurance_paid:
        reason += f" Insurance wins {show(round.insurance_paid - round.insurance)}."
        reason += "" if round.net else " You break even."
    elif round.insurance:
        reason += f" Insurance loses {show(round.insurance)}."
    return Verdict(_headline(round), reason)


def dealers_end(rules: Rules, dealer: Hand) -> str:
    if is_a_pushing_22(rules, dealer):
        return "has 22, which pushes"
    if dealer.is_bust:
        return f"busts with {dealer.total}"
    return "has blackjack" if dealer.is_natural else f"has {dealer.total}"


def _is_partly_returned(hand: Hand) -> bool:
    return hand.paid > 0 and hand.outcome in (Outcome.LOSS, Outcome.BUST, Outcome.RETURNED)


def _headline(round: RoundView) -> str:
    outcomes = {hand.outcome for hand in round.hands}
    if outcomes == {Outcome.NATURAL}:
        return "Blackjack!"
    if outcomes == {Outcome.SURRENDER} and not round.side_paid:
        return "You rescue" if round.hands[0].is_rescued else "You surrender"
    if outcomes == {Outcome.CHARLIE}:
        return "Charlie!"
    if outcomes <= _WON and any(bonus_of(round.table.rules, hand) for hand in round.hands):
        return "Bonus!"
    # A wager is no part of a round's result, but it is part of the amount beside these words.
    if round.net and (
        round.result is Result.PUSH or (round.net > 0) != (round.result is Result.WIN)
    ):
        return "You win overall" if round.net > 0 else "You lose overall"
    if round.table.rules.has_bets and not round.net and _is_offset(round):
        return "You break even"
    if round.result is Result.LOSS:
        return "You lose overall" if outcomes & _WON else "Dealer wins"
    return "You win" if round.result is Result.WIN else "Push"


def _is_offset(round: RoundView) -> bool:
    """Whether a wager has taken back a win, or a side bet has made up for a loss."""
    return round.result is Result.WIN or (round.result is Result.LOSS and round.side_paid > 0)


def _one_hand(round: RoundView, hand: Hand) -> str:
    rules, dealer = round.table.rules, round.dealer
    match hand.outcome:
        case Outcome.SURRENDER if hand.is_rescued:
            return "The double comes back, and you lose your first bet."
        case Outcome.CHARLIE:
            return f"You win with {len(hand.cards)} cards and no bust."
        case Outcome.TWENTY_ONE:
            return _bonuses(round) or "Your 21 wins at once."
        case Outcome.NATURAL if dealer.is_natural:
            return "Your blackjack beats the dealer’s."
        case Outcome.PUSH if is_a_pushing_22(rules, dealer):
            return "The dealer has 22, which pushes here."
        case Outcome.SURRENDER:
            return f"{in_words(SURRENDER_RETURNS).capitalize()} of your bet comes back."
        case Outcome.BUST if not hand.paid:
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


def _bonuses(round: RoundView) -> str:
    """A sentence for each of the viewer's hands that has made one."""
    bonuses = filter(None, [bonus_of(round.table.rules, hand) for hand in round.hands])
    return " ".join([f"A {bonus.name} pays {as_odds(bonus.pays)}." for bonus in bonuses])


def _several_hands(round: RoundView) -> str:
    dealer, hands = round.dealer, round.hands
    if all(hand.outcome is Outcome.BUST for hand in hands) and not dealer.is_natural:
        return "Every hand busts."
    summary = f"{_count_of_outcomes(hands)}. {_bonuses(round)}".rstrip()
    if dealer.is_natural:
        return f"{summary} The dealer has blackjack."
    if not any(hand.faces_the_dealer for hand in hands):
        return summary
    dealer_loses = dealer.is_bust and not is_a_pushing_22(round.table.rules, dealer)
    if dealer_loses and any(hand.is_bust for hand in hands):
        return f"{summary} A bust loses, even though the dealer then busts too."
    return f"The dealer {dealers_end(round.table.rules, dealer)}. {summary}"


def _count_of_outcomes(hands: list[Hand]) -> str:
    """Such as `Two hands won (doubled), one more won, one lost`. The best come first."""
    counts = Counter(map(_how_it_went, sorted(hands, key=lambda hand: -hand.net)))
    (first, many), *others = counts.items()
    parts = [f"{_NUMBERS[many].capitalize()} hand{'s' * (many > 1)} {first}"]
    for words, count in others:
        is_said = any(words.partition(" (")[0] in part for part in parts)
        parts.append(f"{_NUMBERS[count]} {'more ' * is_said}{words}")
    return ", ".join(parts)


def _how_it_went(hand: Hand) -> str:
    assert hand.outcome
    if hand.is_rescued:
        return "rescued"
    word = _PAST_TENSE[hand.outcome]
    if hand.is_free:
        return f"{word} (free)"
    return f"{word} (doubled)" if hand.is_doubled and hand.net else word
