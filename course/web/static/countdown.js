// Counts a vote's timer down. The server decides when it is over, and says so.

let end = 0;

function start() {
  const left = document.querySelector("[data-left]")?.dataset.left;
  // An update of some other part of the page leaves the old figure in place.
  if (left !== start.from) end = Date.now() + 1000 * left;
  start.from = left;
  tick();
}

function tick() {
  const clock = document.querySelector("[data-left]");
  if (!clock) return;
  const left = Math.max(Math.ceil((end - Date.now()) / 1000), 0);
  clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  clock.classList.toggle("ending", left <= 5);
}

document.addEventListener("updated", start);
setInterval(tick, 200);
start();

// What was wrong with the last ballot says nothing about the next one.
document.addEventListener("live:vote", () => document.getElementById("refusal")?.remove());
