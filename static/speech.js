// What a screen reader hears after a move: what changed, in a few words. The rest comes on request.
"use strict";

const MOST_WORDS = 30;

const tidy = (text) => text.replace(/\s+/g, " ").trim();
const asSentence = (text) => tidy(text).replace(/^./, (first) => first.toUpperCase()).replace(/[^.!?…”]$/, "$&.");
const inMain = (selector) => [...document.querySelectorAll(`main :is(${selector})`)];
const namesOf = (images) => [...images].map((image) => image.alt.toLowerCase());

// The lines of news, and the name of the hand in play, when something was last said.
let told = { news: newsOnThePage().map(({ text }) => text), turn: handInPlay()?.name };

function handsOnTheFelt() {
  // Casino conditions hide the totals.
  const hasTotals = !document.querySelector("main.casino");
  return inMain(".spot[data-total]").map((spot) => ({
    spot,
    name: spot.querySelector(".name").textContent,
    isOwn: spot.matches(".own, [data-you] *"),
    cards: namesOf(spot.querySelectorAll("img:not([data-card=hidden])")),
    newCards: namesOf(spot.querySelectorAll(":is(.new, .turn) img:not([data-card=hidden])")),
    total: [hasTotals && spot.querySelector(".total").textContent.replace("/", "or"), spot.dataset.total > 21 && "bust"].filter(Boolean),
  }));
}

function handInPlay() {
  return handsOnTheFelt().find(({ spot }) => spot.matches(".own[aria-current], [data-you][aria-current] :is(.active, :only-child)"));
}

// A line is cut after its first sentence, if need be.
function newsOnThePage() {
  const parts = inMain("[data-say], [role=status]:not([data-say] *, [hidden])");
  const lines = parts.flatMap((part) => (part.querySelector("p") ? [...part.querySelectorAll("p")] : part));
  return lines.map((line) => ({
    text: asSentence(line.textContent),
    isFirst: line.matches("[data-say=first]"),
    isMain: line.matches(".headline, .prompt, .ask, #call, [role=status], [role=status] *"),
  })).filter(({ text }) => text);
}

function wholeHand({ name, cards, total }) {
  return `${name}: ${[...cards, ...total].join(", ")}.`;
}

// Each line has a rank. If there are too many words, the lines of the lowest rank are left out.
function linesOnTheCards() {
  const hands = handsOnTheFelt();
  const [dealer, turn] = [hands.find(({ spot }) => spot.id === "dealer"), handInPlay()];
  const isDeal = dealer?.spot.querySelector(".slot").matches(".new");
  const own = hands.filter(({ isOwn }) => isOwn);
  const drew = (hand, name) => asSentence((name ? `${name}: ` : "") + [...hand.newCards, ...hand.total].join(", "));
  const isNewTurn = (hand) => hand.spot === turn?.spot && own.length > 1 && (isDeal || hand.name !== told.turn);
  const drawing = own.filter((hand) => hand.newCards.length && !isNewTurn(hand) && !(isDeal && own.length > 1));
  const others = hands.filter((hand) => hand.newCards.length && !hand.isOwn && hand !== dealer && !isDeal);
  return [
    ...drawing.map((hand) => ({ text: drew(hand), rank: 3 })),
    ...own.filter(isNewTurn).map((hand) => ({ text: wholeHand(hand), rank: 3 })),
    ...others.map((hand) => ({ text: drew(hand, hand.name), rank: 1 })),
    ...(dealer?.newCards.length ? [dealer] : []).map((hand) =>
      hand.cards.length === 1 ? { text: `Dealer shows ${hand.cards}.`, rank: 3 } : { text: drew(hand, "Dealer"), rank: 1 }),
  ];
}

function linesOfNews({ text, isFirst, isMain }) {
  const sentences = text.match(/.+?(?:[.!?]”?(?= )|$)/g).map(tidy);
  return sentences.map((sentence, at) => ({ text: sentence, isFirst, follows: at > 0, rank: at ? 0 : isMain || isFirst ? 3 : 2 }));
}

function thatFit(lines) {
  let room = MOST_WORDS;
  const kept = new Set();
  for (const line of [...lines].sort((one, other) => other.rank - one.rank)) {
    const words = line.text.split(" ").length;
    if (words > room || (line.follows && !kept.has(lines[lines.indexOf(line) - 1]))) continue;
    kept.add(line);
    room -= words;
  }
  return lines.filter((line) => kept.has(line));
}

// `repeatsNews` is for a page whose every line is about the last move, even if it reads as before.
function sayWhatChanged(hasMoved, repeatsNews = hasMoved) {
  const news = newsOnThePage();
  const fresh = news.filter(({ text }) => repeatsNews || !told.news.includes(text)).flatMap(linesOfNews);
  const pictures = hasMoved && !inMain(".felt").length ? inMain(".matchup").map((part) => namesOf(part.querySelectorAll("img"))) : [];
  const lines = [
    ...fresh.filter(({ isFirst }) => isFirst),
    ...(hasMoved ? linesOnTheCards() : []),
    ...pictures.map((cards) => ({ text: asSentence(cards.join(", ")), rank: 3 })),
    ...fresh.filter(({ isFirst }) => !isFirst),
  ];
  told = { news: news.map(({ text }) => text), turn: handInPlay()?.name };
  if (lines.length) say(thatFit(lines).map(({ text }) => text).join(" "));
}

// Your own hands come first.
function sayEverything() {
  const hands = handsOnTheFelt().sort((one, other) => other.isOwn - one.isOwn);
  say([...hands.map(wholeHand), ...newsOnThePage().map(({ text }) => text)].join(" "));
}

document.addEventListener("click", ({ target }) => target.matches("#read-out") && sayEverything());
