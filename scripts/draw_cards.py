"""Draw the 52 faces, the back and the site's icon: `python scripts/draw_cards.py`.

A card is 240 by 336 units. Everything is a path, so no font or emoji can change how it looks.
The lower half of a card is its upper half, turned about the centre.
"""

import json
from pathlib import Path

from webapp.engine.cards import DECK, Card

STATIC = Path(__file__).parent.parent / "static"
PAPER, BLACK, RED = "#fffdf7", "#1b2029", "#c2202f"
NAVY, TEAL, GOLD, SKIN, WINE = "#24406b", "#1d6660", "#e2b04a", "#f8dfc2", "#7d1a28"
TURNED = 'transform="rotate(180 120 168)"'

# Centred on the origin, and about 100 units tall.
SUITS = {
    "C": "M0-50a23 23 0 0 1 17 38a23 23 0 1 1-12 33Q6 42 19 50H-19Q-6 42-5 21a23 23 0 1 1-12-33"
    "A23 23 0 0 1 0-50Z",
    "D": "M0-53Q17-24 40 0Q17 24 0 53Q-17 24-40 0Q-17-24 0-53Z",
    "H": "M0 49C-12 28-47 6-47-21C-47-52-8-56 0-25C8-56 47-52 47-21C47 6 12 28 0 49Z",
    "S": "M0-52C12-30 45-13 45 11C45 36 14 39 5 21Q6 42 19 50H-19Q-6 42-5 21"
    "C-14 39-45 36-45 11C-45-13-12-30 0-52Z",
}
# Pen strokes in a box 32 wide and 50 tall.
RANKS = {
    "A": "M0 50L16 0L32 50M6 36H26",
    "2": "M2 12C3-4 30-4 30 13C30 26 8 34 2 50H31",
    "3": "M3 0H29L14 19C36 18 36 50 15 50C8 50 3 47 1 42",
    "4": "M24 50V0L0 36H33",
    "5": "M28 0H6L4 22C16 14 31 20 31 34C31 52 8 55 1 43",
    "6": "M26 1C10-3 1 12 1 33C1 56 31 56 31 34C31 14 5 14 1 33",
    "7": "M1 0H31C20 16 13 32 12 50",
    "8": "M16 22C-1 22-1 0 16 0C33 0 33 22 16 22C-4 22-4 50 16 50C36 50 36 22 16 22",
    "9": "M6 49C22 53 31 38 31 17C31-6 1-6 1 16C1 36 27 36 31 17",
    "10": "M-4 5L2 0V50M15 12a10.5 12 0 0 1 21 0V38a10.5 12 0 0 1-21 0Z",
    "J": "M13 0H26V36C26 55 3 55 3 38",
    "Q": "M0 17a15.5 17 0 0 1 31 0V33a15.5 17 0 0 1-31 0ZM19 37L33 54",
    "K": "M3 0V50M29 0L3 30M13 20L31 50",
}

# Where the pips lie: those of the upper half, which are repeated below, and those drawn once.
Places = list[tuple[int, int]]
TOP, SECOND, MIDDLE = [(85, 60), (155, 60)], [(85, 132), (155, 132)], [(85, 168), (155, 168)]
PIPS: dict[str, tuple[Places, Places]] = {
    "2": ([(120, 60)], []),
    "3": ([(120, 60)], [(120, 168)]),
    "4": (TOP, []),
    "5": (TOP, [(120, 168)]),
    "6": (TOP, MIDDLE),
    "7": (TOP, [*MIDDLE, (120, 114)]),
    "8": ([*TOP, (120, 114)], MIDDLE),
    "9": (TOP + SECOND, [(120, 168)]),
    "10": ([*TOP, *SECOND, (120, 96)], []),
}
# Each court's robe and its lining.
ROBES = {"C": (TEAL, RED), "D": (RED, TEAL), "H": (RED, NAVY), "S": (NAVY, RED)}


def path(outline: str, fill: str = "none") -> str:
    return f'<path d="{outline}" fill="{fill}"/>'


def dot(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def line(outline: str, colour: str, width: float) -> str:
    return f'<path d="{outline}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def pip(x: float, y: float, scale: float) -> str:
    return f'<use href="#s" transform="translate({x} {y})scale({scale})"/>'


def robe(cloth: str, lining: str) -> str:
    return (
        path("M60 168V146Q66 126 102 118H138Q174 126 180 146V168Z", cloth)
        + path("M103 118L112 168H128L137 118Z", lining)
        + path("M92 121L103 117L113 168H101ZM148 121L137 117L127 168H139Z", GOLD)
        + line("M69 168V150Q73 138 85 133M171 168V150Q167 138 155 133", GOLD, 2)
        + "".join(dot(120, y, 2.6, GOLD) for y in (146, 157))
    )


def head() -> str:
    return (
        path("M111 104V120Q120 130 129 120V104Z", SKIN)
        + path("M101 70V91C101 106 111 114 120 114S139 106 139 91V70Z", SKIN)
        + path("M107 83q4-3 9-1M133 83q-4-3-9-1M120 88l-2.5 9h4")
        + dot(112, 88, 1.2, BLACK)
        + dot(128, 88, 1.2, BLACK)
    )


def king(cloth: str, lining: str) -> str:
    silver = "#dfe2e6"
    return (
        robe(cloth, lining)
        + path(
            "M99 70C90 86 96 98 89 110Q96 120 106 114H134Q144 120 151 110C144 98 150 86 141 70Z",
            silver,
        )
        + head()
        + path(
            "M101 93Q106 104 120 101Q134 104 139 93C142 116 131 128 120 138C109 128 98 116 101 93Z",
            silver,
        )
        + path("M120 100Q112 98 106 108Q115 110 120 104Q125 110 134 108Q128 98 120 100Z", PAPER)
        + path("M116 112h8M114 119l2 7M126 119l-2 7")
        + path("M99 68L93 39L108 52L120 33L132 52L147 39L141 68Z", GOLD)
        + path("M98 65H142V74H98Z", lining)
        + "".join(dot(x, y, 3.2, PAPER) for x, y in ((93, 38), (120, 32), (147, 38)))
        + dot(120, 55, 3.4, cloth)
        + path("M162 132V56L167 44L172 56V132Z", silver)
        + path("M156 130H178V136H170V160H164V136H156Z", GOLD)
        + dot(167, 147, 6.5, SKIN)
    )


def queen(cloth: str, lining: str) -> str:
    hair = "#8a4b2a"
    petals = ((166, 88), (174, 94), (171, 103), (161, 103), (158, 94))
    return (
        robe(cloth, lining)
        + path(
            "M120 58C90 58 94 92 89 108C83 128 96 138 106 128"
            "H134C144 138 157 128 151 108C146 92 150 58 120 58Z",
            hair,
        )
        + path("M105 119L120 140L135 119Z", SKIN)
        + head()
        + path("M100 90Q114 82 120 70Q126 82 140 90V66H100Z", hair)
        + line("M116 104q4 3 8 0", RED, 3)
        + path(
            "M100 68L95 47Q106 56 110 49L120 35L130 49Q134 56 145 47L140 68Q120 61 100 68Z", GOLD
        )
        + "".join(dot(x, y, 3, PAPER) for x, y in ((95, 45), (120, 34), (145, 45)))
        + dot(120, 53, 3.4, cloth)
        + dot(120, 131, 3, lining)
        + path("M166 100V160")
        + path("M166 126Q167 113 177 112Q177 123 166 126Z", TEAL)
        + "".join(dot(x, y, 5.5, lining) for x, y in petals)
        + dot(166, 96.5, 4, GOLD)
        + dot(166, 147, 6.5, SKIN)
    )


def jack(cloth: str, lining: str) -> str:
    return (
        robe(cloth, lining)
        + path(
            "M99 70C92 86 92 100 96 108Q102 112 108 106H132Q138 112 144 108C148 100 148 86 141 70Z",
            GOLD,
        )
        + path("M100 116L104 133L120 124L136 133L140 116Z", PAPER)
        + head()
        + path("M115 104q5 3 10 0")
        + path("M122 60C122 40 136 28 154 29C152 44 142 57 122 60Z", PAPER)
        + path("M124 58L146 36")
        + path("M99 70C82 60 96 44 118 46C140 48 156 60 141 70Z", cloth)
        + path("M98 68Q120 60 142 68V77Q120 69 98 77Z", lining)
        + dot(131, 67, 4.2, GOLD)
        + path("M165 168V80H169V168Z", GOLD)
        + path("M167 48Q178 70 167 84Q156 70 167 48Z", "#dfe2e6")
        + dot(167, 147, 6.5, SKIN)
    )


def court(card: Card) -> tuple[str, str, str]:
    figure = {"J": jack, "Q": queen, "K": king}[card.rank](*ROBES[card.suit])
    frame = '<rect x="60" y="22" width="120" height="292" rx="7"'
    return (
        f'{frame} fill="#f7edd5"/>',
        f'<g stroke="{BLACK}" stroke-width="1.5">{figure}</g>' + pip(76, 42, 0.21),
        line("M60 168H180", GOLD, 5)
        + f'<g stroke="{BLACK}" stroke-width="1.5">{dot(120, 168, 7, GOLD)}'
        + f'{frame} fill="none"/></g>',
    )


def layers(card: Card) -> tuple[str, str, str]:
    """What lies under both halves, what each half holds, and what lies on top."""
    if card.is_ace:
        ring = f'<circle cx="120" cy="168" r="72" fill="none" stroke="{GOLD}" stroke-width="2"/>'
        return ring, path("M120 88l6 8-6 8-6-8Z", GOLD), pip(120, 166, 0.98)
    if card.rank not in PIPS:
        return court(card)
    halved, single = ("".join(pip(x, y, 0.46) for x, y in places) for places in PIPS[card.rank])
    return "", halved, single


def svg(body: str) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 240 336" stroke-linecap="round" '
        'stroke-linejoin="round"><rect x=".75" y=".75" width="238.5" height="334.5" rx="16" '
        f'fill="{PAPER}" stroke="#c9c4b6" stroke-width="1.5"/>{body}</svg>\n'
    )


def face(card: Card) -> str:
    ink = RED if card.is_red else BLACK
    index = f'<g transform="translate(16 21)">{line(RANKS[card.rank], ink, 8)}</g>'
    under, half, over = layers(card)
    return svg(
        f'<defs><path id="s" d="{SUITS[card.suit]}" fill="{ink}"/></defs>{under}'
        f'<g id="h">{index}{pip(32, 101, 0.35)}{half}</g><use href="#h" {TURNED}/>{over}'
    )


def back() -> str:
    lattice = line("M10 0L20 14L10 28L0 14Z", "#b5505a", 1.2) + dot(10, 14, 1.6, GOLD)
    panel = '<rect x="12" y="12" width="216" height="312" rx="9"'
    return svg(
        f'<pattern id="p" width="20" height="28" patternUnits="userSpaceOnUse">{lattice}</pattern>'
        f'{panel} fill="{WINE}"/><path d="M22 22H218V314H22Z" fill="url(#p)" stroke="{GOLD}" '
        f'stroke-width="2"/><g stroke="{GOLD}" stroke-width="2.5">'
        + path("M120 92L174 168L120 244L66 168Z", WINE)
        + "</g>"
        + path("M120 120Q125 160 153 168Q125 176 120 216Q115 176 87 168Q115 160 120 120Z", GOLD)
        + dot(120, 168, 6, WINE)
    )


def icon() -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">'
        f'<rect x="8" y="9" width="34" height="47" rx="5" fill="{GOLD}" '
        'transform="rotate(-13 25 32)"/><g transform="translate(37 32)rotate(8)">'
        f'<rect x="-18" y="-25" width="36" height="50" rx="5" fill="{PAPER}" stroke="{BLACK}" '
        f'stroke-width="1.5"/><path d="{SUITS["S"]}" fill="{BLACK}" transform="scale(.26)"/>'
        "</g></svg>\n"
    )


def drawings() -> dict[str, str]:
    faces = {str(card): face(card) for card in DECK}
    # The table fetches every face at once from this file, which compresses to a tenth of its size.
    deck = json.dumps(faces, indent=0) + "\n"
    singly = {f"cards/{card}.svg": drawing for card, drawing in faces.items()}
    return singly | {"cards/back.svg": back(), "deck.json": deck, "icon.svg": icon()}


if __name__ == "__main__":
    (STATIC / "cards").mkdir(exist_ok=True)
    for name, drawing in drawings().items():
        (STATIC / name).write_text(drawing, encoding="utf-8")
