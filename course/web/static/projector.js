// Gives each slide the biggest letters at which all of it fits.

// As a share of the screen's height: 16 to 40 pixels at 1280x720.
const SMALLEST = 2.2;
const BIGGEST = 5.6;
const isWall = matchMedia("(min-width: 48rem)");
let fitted = "";

function fit() {
  const stage = document.getElementById("stage");
  const content = `${innerWidth} ${innerHeight} ${stage.textContent}`;
  // A lab changes as it is used, and letters that changed size with it would be hard to follow.
  if (content === fitted || stage.querySelector("#lab") || !isWall.matches) return;
  fitted = content;
  // On the root, where an update of the page does not undo it.
  const size = (vh) => document.documentElement.style.setProperty("--fit", `${vh}vh`);
  let [low, high] = [SMALLEST, BIGGEST];
  for (let step = 0; step < 7; step++) {
    const middle = (low + high) / 2;
    size(middle);
    if (stage.scrollHeight > stage.clientHeight || stage.scrollWidth > stage.clientWidth) high = middle;
    else low = middle;
  }
  size(low);
}

// The timer that was picked last is offered for the next vote.
let seconds = "0";
document.addEventListener("change", ({ target }) => {
  if (target.id !== "seconds") return;
  seconds = target.value;
  target.blur();
});

document.addEventListener("updated", () => {
  document.getElementById("seconds").value = seconds;
  fit();
});
addEventListener("resize", fit);
fit();

document.addEventListener("click", ({ target }) => {
  if (!target.closest("#full-screen")) return;
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});
