// What a screen reader hears after a move: what changed, in a few words. The rest comes on request.
// The news is each element with `data-say`. Its value may be "main", for a line that must be heard,
// or "first", for one that also comes before the cards. `data-words` replaces its text.
"use strict";

const MOST_WORDS = 30;
// If there are too many words, the lines of the lowest rank are left out.
const [DETAIL, OTHERS, NEWS, MAIN] = [0, 1, 2, 3];

const tidy = (text) => text.replace(/\s+/g, " ").trim();
const asSentence = (text) => tidy(text).replace(/^./, (first) => first.toUpperCase()).replace(/[^.!?…”]$/, "$&.");
const inMain = (selector) => [...document.querySelectorAll(`main :is(${selector})`)];
const cardsAmong = (part, selector) =>
  [...part.querySelectorAll(`${selector}:not([data-card=hidden])`)].map((image) => image.alt.toLowerCase());

// The lines of news, and the name of the player's hand in play, when something was last said.
let told = { news: newsOnThePage().map(({ text }) => text), turn: handsOnTheFelt().find(({ isInPlay }) => isInPlay)?.name };

function handsOnTheFelt() {
  // Casino conditions hide the totals.
  const hasTotals = !document.querySelector("main.casino");
  return inMain(".spot[data-total]").map((spot) => ({
    name: spot.querySelector(".name").textContent,
    isDealers: spot.id === "dealer",
    isOwn: spot.matches(".own, [data-you] *"),
    isInPlay: spot.matches(".own[aria-current], [data-you][aria-current] :is(.active, :only-child)"),
    isTwentyOne: spot.dataset.total === "21",
    cards: cardsAmong(spot, "img"),
    newCards: cardsAmong(spot, ":is(.new, .turn) img"),
    state: [hasTotals && spot.querySelector(".total").textContent.replace("/", "or"), spot.dataset.total > 21 && "bust"].filter(Boolean),
  }));
}

function newsOnThePage() {
  const isShown = (part) => !part.closest("[hidden], details:not([open]) > :not(summary)");
  const parts = inMain("[data-say], [role=status]:not([data-say] *)").filter(isShown);
  const linesIn = (part) => (part.dataset.words || !part.querySelector("p") ? part : [...part.querySelectorAll("p")]);
  return parts.flatMap(linesIn).map((line) => ({
    text: asSentence(line.dataset.words ?? line.textContent),
    isFirst: line.dataset.say === "first",
    isMain: line.matches("[data-say=main], [data-say=first], .headline, .prompt, .ask, [role=status], [role=status] *"),
  })).filter(({ text }) => text);
}

const wholeHand = ({ name, cards, state }) => `${name}: ${[...cards, ...state].join(", ")}.`;
const newCards = ({ newCards, state }) => `${[...newCards, ...state].join(", ")}.`;

function linesOnTheCards(hands) {
  const [own, dealer] = [hands.filter(({ isOwn }) => isOwn), hands.find(({ isDealers }) => isDealers)];
  const isDeal = inMain("#dealer .slot.new:first-child").length > 0;
  const [inPlay, hasSeveral] = [own.find(({ isInPlay }) => isInPlay), own.length > 1];
  const hasDrawn = (hand) => hand.newCards.length > 0;
  // The hand in play is said whole when the turn comes to it, or when no card tells of it.
  const isItsTurn = inPlay && (!own.some(hasDrawn) || (hasSeveral && (isDeal || inPlay.name !== told.turn)));
  // Of several boxes that are dealt, those that will get a turn can wait for it.
  const canWait = (hand) => isDeal && hasSeveral && inPlay && !hand.isTwentyOne;
  const drawing = own.filter((hand) => hasDrawn(hand) && !canWait(hand) && !(isItsTurn && hand === inPlay));
  const others = isDeal ? [] : hands.filter((hand) => hasDrawn(hand) && !hand.isOwn && hand !== dealer);
  const named = (hand) => `${hand.name}: ${newCards(hand)}`;
  const showsOne = dealer?.cards.length === 1;
  return [
    ...drawing.map((hand) =>
      drawing.length > 1 || (isDeal && hasSeveral) ? { text: named(hand), rank: NEWS } : { text: asSentence(newCards(hand)), rank: MAIN }),
    ...others.map((hand) => ({ text: named(hand), rank: OTHERS })),
    isItsTurn && { text: wholeHand(inPlay), rank: MAIN },
    showsOne && (isDeal || (inPlay && !told.turn)) && { text: `Dealer shows ${dealer.cards}.`, rank: MAIN },
    dealer && !showsOne && hasDrawn(dealer) && { text: named(dealer), rank: OTHERS },
    // A counting drill's cards lie on no felt.
    ...inMain("#exercise .matchup").map((part) => ({ text: asSentence(cardsAmong(part, "img").join(", ")), rank: MAIN })),
  ].filter(Boolean);
}

// A line's later sentences rank below its first.
function sentencesOf({ text, isFirst, isMain }) {
  const sentences = text.match(/.+?(?:[.!?]”?(?= )|$)/g).map(tidy);
  return sentences.map((sentence, at) => ({ text: sentence, isFirst, rank: !at && isMain ? MAIN : !at || isMain ? NEWS : DETAIL }));
}

function thatFit(lines) {
  let room = MOST_WORDS;
  const kept = new Set();
  for (const line of [...lines].sort((one, other) => other.rank - one.rank)) {
    const words = line.text.split(" ").length;
    const lacksItsStart = line.rank === DETAIL && !kept.has(lines[lines.indexOf(line) - 1]);
    if (words > room || lacksItsStart) continue;
    kept.add(line);
    room -= words;
  }
  return lines.filter((line) => kept.has(line));
}

// `repeatsNews` is for a page whose every line is about the last move, even if it reads as before.
function sayWhatChanged(hasMoved, repeatsNews = hasMoved) {
  const [hands, news] = [handsOnTheFelt(), newsOnThePage()];
  const fresh = news.filter(({ text }) => repeatsNews || !told.news.includes(text)).flatMap(sentencesOf);
  const lines = [
    ...fresh.filter(({ isFirst }) => isFirst),
    ...(hasMoved ? linesOnTheCards(hands) : []),
    ...fresh.filter(({ isFirst }) => !isFirst),
  ];
  told = { news: news.map(({ text }) => text), turn: hands.find(({ isInPlay }) => isInPlay)?.name };
  if (lines.length) say(thatFit(lines).map(({ text }) => text).join(" "));
}

// Your own hands come first.
function sayEverything() {
  const hands = handsOnTheFelt().sort((one, other) => other.isOwn - one.isOwn);
  say([...hands.map(wholeHand), ...newsOnThePage().map(({ text }) => text)].join(" "));
}

document.addEventListener("click", ({ target }) => target.matches("#read-out") && sayEverything());
// What was folded away is news once it shows.
document.addEventListener("toggle", () => sayWhatChanged(false), true);
