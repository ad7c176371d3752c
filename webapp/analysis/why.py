"""Why a move is the best one, in the figures of the hand itself."""

from webapp.analysis.advice import Advice
from webapp.engine.cards import DECK, Card
from webapp.engine.hands import Outcome
from webapp.engine.legal import is_free
from webapp.engine.payouts import FEWEST_CARDS_FOR_A_BONUS, bonus_of, natural_takes_all, won_at_once
from webapp.engine.round import Move


def percent(chance: float) -> str:
    if 0 < chance < 0.005 or 0.995 <= chance < 1 - 1e-9:
        return "under 1%" if chance < 0.5 else "over 99%"
    return f"{chance:.0%}"


def why(advice: Advice) -> str:
    """The reason for the recommended move, which is no question of insurance."""
    if advice.position.hand.is_doubled:
        return _after_a_double(advice)
    reasons = {
        Move.HIT: _for_hit,
        Move.STAND: _for_stand,
        Move.DOUBLE: _for_double,
        Move.SPLIT: _for_split,
        Move.SURRENDER: _for_surrender,
    }
    text = reasons[advice.chart](advice)
    if advice.ranked[:2] == [advice.chart, Move.SPLIT] and advice.chart is not Move.SURRENDER:
        cost = (
            "is free, but would"
            if _is_free(advice, Move.SPLIT)
            else "would stake twice as much, and"
        )
        text += f" Splitting {cost} do worse."
    pays_to_double = advice.chart is Move.DOUBLE and not _is_free(advice, Move.DOUBLE)
    if advice.chart is Move.HIT:
        text += _longer_hands_win_more(advice)
    if advice.position.hand.is_free and pays_to_double:
        text += " That stake is your own. The free one cannot lose, and gains nothing by a push."
    elif advice.position.hand.is_free:
        text += " A free hand loses nothing and gains nothing by a push, so only winning counts."
    return text


def _is_free(advice: Advice, move: Move) -> bool:
    return is_free(advice.position.table.rules, advice.position.hand, move)


def _wins_at_once(advice: Advice) -> str:
    """A sentence to append, if the next card can win without the dealer's drawing."""
    rules, hand = advice.position.table.rules, advice.position.hand
    # In a suit of its own, so that it promises no more than the least bonus.
    after = {points: hand.with_card(Card(DECK[points - 1].rank, "")) for points in range(1, 11)}
    won = {points: each for points, each in after.items() if won_at_once(rules, each)}
    chance = sum(advice.odds.next_cards[points] for points in won)
    if not chance:
        return ""
    made = next(iter(won.values()))
    if won_at_once(rules, made) is Outcome.CHARLIE:
        return f" {percent(chance).capitalize()} of hits make a Charlie, {_which_wins(advice)}."
    bonus = bonus_of(rules, made)
    pays = f" with the bonus for a {bonus.name}" if bonus else ""
    return f" {percent(chance).capitalize()} make 21, which wins at once{pays}."


def _which_wins(advice: Advice) -> str:
    """The words after "a Charlie". A dealer who has not peeked may still have a natural."""
    return "which wins" + " unless the dealer makes blackjack" * bool(advice.odds.dealer_natural)


def _longer_hands_win_more(advice: Advice) -> str:
    """A sentence to append, if two more cards could make a Charlie or a bonus."""
    rules, hand = advice.position.table.rules, advice.position.hand
    longer = hand.with_card(DECK[0]).with_card(DECK[0])
    is_near = len(hand.cards) > 2 and not longer.is_bust
    if is_near and len(longer.cards) == rules.charlie:
        return f" Two more cards without a bust would make a Charlie, {_which_wins(advice)}."
    if is_near and rules.pays_bonuses and len(longer.cards) >= FEWEST_CARDS_FOR_A_BONUS:
        doubling = ", which a double would give up" * (Move.DOUBLE in advice.position.legal)
        return f" A 21 of {FEWEST_CARDS_FOR_A_BONUS} or more cards pays a bonus{doubling}."
    return ""


def _after_a_double(advice: Advice) -> str:
    total, stands = advice.position.hand.total, advice.values[Move.STAND]
    return (
        f"Your {total} wins {percent(_wins_standing(advice))} of the time. Standing "
        f"{'loses' if stands < 0 else 'wins'} {abs(stands):.0%} of your first bet on average, with "
        f"both stakes at risk, and a rescue loses {-advice.values[Move.SURRENDER]:.0%}."
    )


def _wins_standing(advice: Advice) -> float:
    odds, total = advice.odds, advice.position.hand.total
    return odds.dealer_busts + sum(p for final, p in odds.dealer_totals.items() if final < total)


def _makes(advice: Advice, at_least: int) -> str:
    return percent(
        sum(p for total, p in advice.odds.next_totals.items() if at_least <= total <= 21)
    )


def _dealer_busts(advice: Advice) -> str:
    return f"dealer busts{_past_22(advice)} {percent(advice.odds.dealer_busts)} of the time"


def _past_22(advice: Advice) -> str:
    return " with 23 or more" * (22 in advice.odds.dealer_totals)


def _for_hit(advice: Advice) -> str:
    total, busts = advice.position.hand.total, advice.odds.hit_busts
    when = f"when the dealer busts{_past_22(advice)}, " if total <= 17 else ""
    standing = f"Standing on {total} wins only {when}{percent(_wins_standing(advice))} of the time."
    is_close = advice.values.get(Move.DOUBLE, -2) > advice.values[Move.HIT] - 0.1
    at_once, rules = _wins_at_once(advice), advice.position.table.rules
    if won_at_once(rules, advice.position.hand.with_card(DECK[0])) is Outcome.CHARLIE:
        return standing + at_once
    if not busts and advice.ranked[:2] == [Move.HIT, Move.DOUBLE] and (is_close or total < 12):
        enough = "not quite enough" if is_close else "not enough"
        is_at_risk = advice.odds.dealer_natural and natural_takes_all(rules)
        stakes = "" if _is_free(advice, Move.DOUBLE) else "stakes twice as much and "
        return (
            f"No card can bust you, and the {_dealer_busts(advice)}. That is {enough} for "
            f"a double, which {stakes}stops at one card."
            + (" Here a dealer blackjack would take both stakes." if is_at_risk else "")
        )
    if total < 12:
        return f"{standing} No card can bust you, so a hit risks nothing.{at_once}"
    risk = f"busts you {percent(busts)} of the time, but" if busts else "cannot bust you, and"
    target = max(total + 1, 17)
    makes = f"{target} to 21" if target < 21 else "21"
    return f"{standing} A hit {risk} {_makes(advice, target)} of hits make {makes}.{at_once}"


def _for_stand(advice: Advice) -> str:
    total, busts = advice.position.hand.total, advice.odds.hit_busts
    if Move.HIT not in advice.position.legal:
        return f"This split ace may draw no card, and the {_dealer_busts(advice)}."
    if total < 17:
        return (
            f"The {_dealer_busts(advice)}. A hit would bust you first {percent(busts)} of the "
            "time, so leave the risk to the dealer."
        )
    finals = advice.odds.dealer_totals
    wins, pushes = percent(_wins_standing(advice)), percent(finals[total] + finals.get(22, 0))
    hit = f"bust you {percent(busts)}" if busts else f"improve it only {_makes(advice, total + 1)}"
    return (
        f"Your {total} wins {wins} of rounds, and pushes {pushes}. A hit would {hit} of the time."
    )


def _for_double(advice: Advice) -> str:
    makes = f"One card makes 18 or better {_makes(advice, 18)} of the time"
    if _is_free(advice, Move.DOUBLE):
        return f"The second stake is free: it can win, and costs you nothing if it loses. {makes}."
    rescue = " A poor card can be rescued." if advice.position.table.rules.rescue else ""
    return (
        f"{makes}, and the dealer busts{_past_22(advice)} in {percent(advice.odds.dealer_busts)} "
        f"of cases, which is worth a second stake.{rescue}"
    )


def _for_split(advice: Advice) -> str:
    hand, values = advice.position.hand, advice.values
    card = "an ace" if hand.cards[0].is_ace else str(hand.cards[0].points)
    unsplit = max(value for move, value in values.items() if move is not Move.SPLIT)
    does = "win more" if unsplit > 0 else "lose less" if values[Move.SPLIT] < 0 else "do better"
    is_on_the_house = _is_free(advice, Move.SPLIT)
    second = "and the second one is free" if is_on_the_house else "even with a second bet at stake"
    return (
        f"Two hands that start from {card} {does} than one {hand.total}, {second}. "
        f"The {_dealer_busts(advice)}."
    )


def _for_surrender(advice: Advice) -> str:
    next_best = next(move for move in advice.ranked if move is not Move.SURRENDER)
    played, odds = advice.values[next_best], advice.odds
    playing = "Splitting, the best way to play on," if next_best is Move.SPLIT else "Playing on"
    danger = (
        f"makes blackjack in {percent(odds.dealer_natural)}"
        if odds.dealer_natural
        else f"a hit busts you in {percent(odds.hit_busts)}"
    )
    return (
        f"The {_dealer_busts(advice)}, and {danger} of cases. {playing} "
        f"{'loses' if played < 0 else 'wins'} {abs(played):.1%} of your bet on average, and giving "
        f"up loses {-advice.values[Move.SURRENDER]:.0%}."
    )
