// Keeps a stream of server-sent events open, through sleep and a lost network. EventSource is not
// used, since it hides both the server's signs of life and its reason for a refusal.
"use strict";

// In milliseconds. The server sends something every ten seconds.
const LONGEST_SILENCE = 25000;
const RETRIES = [300, 1000, 2000, 4000];
// A browser has six connections to a site, and its pages need some of them.
const MOST_TABS = 3;

// `onEvent` gets each event's data. `onTrouble` gets a sentence, or null once all is well, and
// whether the server refused. It returns a function that connects afresh.
function listen(address, onEvent, onTrouble) {
  const tab = String(Math.random());
  const latestTabs = () => JSON.parse(localStorage.getItem("listening")) ?? [];
  let [request, timer, failures] = [null, null, 0];

  function stop() {
    clearTimeout(timer);
    request?.abort();
    request = null;
  }

  function fail(refusal) {
    stop();
    // One quick try passes unremarked, since hosts close a stream now and then.
    if (failures || refusal || !navigator.onLine) onTrouble(`Not connected. ${refusal ?? "Trying again…"}`, Boolean(refusal));
    const pause = RETRIES[refusal ? RETRIES.length - 1 : Math.min(failures++, RETRIES.length - 1)];
    timer = setTimeout(connect, pause * (1 + Math.random() / 2));
  }

  // Asking again for a table that has gone would count as guessing codes.
  function close() {
    stop();
    timer = null;
    onTrouble("This table has closed.");
  }

  function expectMore() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      failures++;
      fail();
    }, LONGEST_SILENCE);
  }

  async function read(response) {
    const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
    for (let text = "", part; !(part = await reader.read()).done;) {
      expectMore();
      const events = (text + decoder.decode(part.value, { stream: true })).split("\n\n");
      text = events.pop();
      for (const data of events.map((event) => event.match(/^data: (.+)/ms)?.[1]).filter(Boolean)) {
        failures = 0;
        onTrouble(null);
        onEvent(data);
      }
    }
  }

  async function connect() {
    stop();
    const own = (request = new AbortController());
    let refusal;
    expectMore();
    try {
      const response = await fetch(address, { signal: own.signal });
      if (response.status === 404) return close();
      if (response.ok) await read(response);
      else refusal = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("[role=alert]");
    } catch (error) {
      if (!(error instanceof TypeError || error instanceof DOMException)) throw error;
    } finally {
      if (request === own) fail(refusal?.textContent);
    }
  }

  // A hidden tab goes on listening, so that its title can say whose turn it is. A phone may end its
  // stream without a word, so a tab that is shown again always starts afresh.
  function resume() {
    localStorage.setItem("listening", JSON.stringify([tab, ...latestTabs().filter((other) => other !== tab)].slice(0, MOST_TABS)));
    connect();
  }

  addEventListener("storage", () => {
    if (latestTabs().includes(tab)) return;
    stop();
    timer = null;
    onTrouble("Paused, since other tabs have tables open. Tap to go on.");
  });
  for (const gesture of ["focus", "click"]) addEventListener(gesture, () => timer === null && resume());
  document.addEventListener("visibilitychange", () => document.hidden || resume());
  addEventListener("pageshow", ({ persisted }) => persisted && resume());
  addEventListener("pagehide", stop);
  addEventListener("online", () => timer === null || connect());
  addEventListener("offline", () => timer === null || fail());
  resume();
  return resume;
}
