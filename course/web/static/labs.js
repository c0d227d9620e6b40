// What a script adds to every lab's form: uploads that go at once, a token's details, and a word
// on what a slow answer is waiting for.

const byId = (id) => document.getElementById(id);
const QUICK_MS = 500;

document.addEventListener("change", ({ target }) => {
  if (target.form?.id !== "lab-upload") return;
  target.form.requestSubmit();
  target.value = "";
});

document.addEventListener("click", ({ target }) => {
  const details = document.querySelector("#lab [data-details]");
  const token = target.closest("#tokens [title]");
  if (!details || !token) return;
  document.querySelector("#tokens .picked")?.classList.remove("picked");
  token.classList.add("picked");
  details.textContent = token.title;
});

// The model is not asked at each key, but on Enter or on leaving the box. `page.js` sends a text
// when it hears `input`, so the real ones are kept from it, and it is given one when it is time.
const isConfirmed = ({ target }) => target.matches("[data-confirmed]");
const confirmation = new Event("input", { bubbles: true });
document.addEventListener("input", (event) => isConfirmed(event) && event !== confirmation && event.stopPropagation(), true);
document.addEventListener("change", (event) => isConfirmed(event) && event.target.dispatchEvent(confirmation));
document.addEventListener("keydown", (event) => {
  if (!isConfirmed(event) || event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  event.target.dispatchEvent(confirmation);
});

// A box that has the focus is not updated, and on some phones a button does not take the focus.
document.addEventListener("click", ({ target }) => {
  if (target.closest("#lab button, #help button") && document.activeElement.matches("input, textarea")) {
    document.activeElement.blur();
  }
});

// A message leaves its box once it has been taken, so that one that is refused is not lost.
let sent = new Map();
let problem = "";

document.addEventListener("submit", () => {
  sent = new Map([...document.querySelectorAll("[data-clears]")].map((box) => [box, box.value]));
});

document.addEventListener("updated", () => {
  const note = byId("lab-problem");
  const isNew = note?.textContent && note.textContent !== problem;
  problem = note?.textContent;
  if (isNew && !document.activeElement.matches("textarea")) note.scrollIntoView({ block: "nearest" });
  for (const [box, value] of sent) if (!problem && box.value === value) box.value = "";
  sent.clear();
  const writing = byId("so-far");
  if (writing) writing.scrollTop = writing.scrollHeight;
});

// On a phone, what a lesson says of a goal may be far below the control that met it.
const verdict = () => document.querySelector("#goal .met .verdict");
const seen = new IntersectionObserver((entries) => {
  const isInView = entries.at(-1).isIntersecting;
  byId("lab-met").hidden = isInView;
  if (isInView) seen.disconnect();
}, { rootMargin: "0px 0px -90px" });
let wasMet = Boolean(verdict());

document.addEventListener("updated", () => {
  if (verdict() && !wasMet) {
    byId("lab-met").textContent = `${verdict().textContent} ↓`;
    seen.observe(byId("goal"));
  }
  wasMet = Boolean(verdict());
});

let place = "";
let timer = null;
const isBusy = () => document.querySelector("#lab[aria-busy=true], #lab-upload[aria-busy=true]");

function showWaiting() {
  const busy = byId("lab-busy");
  if (busy) busy.textContent = isBusy() ? place || busy.dataset.working : "";
}

new MutationObserver(() => {
  clearTimeout(timer);
  if (isBusy()) return void (timer = setTimeout(showWaiting, QUICK_MS));
  place = "";
  showWaiting();
}).observe(document.body, { subtree: true, attributeFilter: ["aria-busy"] });

document.addEventListener("live:model_queue", ({ detail }) => {
  place = isBusy() ? detail : "";
  if (byId("lab-busy")?.textContent) showWaiting();
});
