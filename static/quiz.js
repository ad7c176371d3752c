// The counter's quizzes: turning a deck against the clock.
// Without it the deck lies face up, and the server keeps the time.
"use strict";

const byId = (id) => document.getElementById(id);

function setUpDeck() {
  const [turn, turned] = [byId("turn"), byId("turned")];
  if (!turn || byId("alert")) return;
  const [spread, progress] = [document.querySelector(".tally"), turned.querySelector("progress")];
  const cards = [...spread.querySelectorAll("img")];
  let startedAt;
  spread.hidden = byId("asking").hidden = true;
  turn.hidden = turned.hidden = false;
  turn.focus({ preventScroll: true });
  turn.onclick = turned.onclick = () => {
    if (turn.hidden) return;
    // Cards that are back after a reload keep the time that they have had already.
    startedAt ??= performance.now() - 1000 * turned.dataset.elapsed;
    turn.textContent = "Next card";
    if (cards.length) {
      turned.querySelector(".slot").replaceChildren(cards.shift());
      progress.value += 1;
      return;
    }
    const seconds = ((performance.now() - startedAt) / 1000).toFixed(1);
    for (const field of document.getElementsByName("seconds")) field.value = seconds;
    turn.hidden = turned.hidden = true;
    byId("asking").hidden = false;
    // The answers come up under a finger that is still tapping.
    byId("asking").classList.add("settling");
    main().focus({ preventScroll: true });
  };
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || byId("turn")?.hidden !== false) return;
  if (![" ", "ArrowRight"].includes(event.key) || event.target.matches("a")) return;
  event.preventDefault();
  if (!event.repeat) byId("turn").click();
});

document.addEventListener("upcard:shown", () => {
  setUpDeck();
  // What was typed belongs to its question, even if the pad then answered it.
  const typed = document.querySelector("#typed [name=count]");
  if (typed && !document.querySelector(".message")) typed.value = "";
});
setUpDeck();
