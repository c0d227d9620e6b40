// What a script adds to pages that already work without one: forms that answer as you type, news
// from the server, and keys. After each update it fires `updated` on the document.

document.documentElement.classList.add("scripted");
const all = (selector) => [...document.querySelectorAll(selector)];
const offline = document.getElementById("offline");
const offlineText = offline.dataset.says;

// Fields with text that the server has not been sent yet. An update leaves them alone.
const unsent = new Set();

/** Makes `old` look like `fresh` without replacing it, so that focus and a phone's keyboard stay. */
function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  // A script of its own looks after such an element, for as long as the value stays the same.
  if (old.hasAttribute("data-keep") && old.dataset.keep === fresh.dataset.keep) return;
  const isTyping = unsent.has(old) || (old === document.activeElement && old.matches("input, textarea"));
  const { value, checked } = fresh;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const wanted = fresh.getAttribute(name);
    if (name === "open" || wanted === old.getAttribute(name)) continue;
    if (wanted === null) old.removeAttribute(name);
    else old.setAttribute(name, wanted);
  }
  const children = [...fresh.childNodes];
  children.forEach((child, index) => {
    const isSame = (node) => node?.nodeName === child.nodeName && node.id === child.id;
    const ahead = child.id ? [...old.childNodes].slice(index).findIndex(isSame) : 0;
    for (let skipped = 0; skipped < ahead; skipped++) old.childNodes[index].remove();
    const here = old.childNodes[index];
    if (isSame(here)) morph(here, child);
    else if (here && !here.id) here.replaceWith(child);
    else old.insertBefore(child, here ?? null);
  });
  while (old.childNodes.length > children.length) old.lastChild.remove();
  if (old.matches("input:not([type=file]), textarea, select") && !isTyping) {
    if (old.value !== value) old.value = value;
    if (checked !== undefined) old.checked = checked;
  }
}

function complain(text) {
  offline.textContent = text;
  offline.hidden = !text;
  if (text) offline.scrollIntoView({ block: "nearest" });
}

/** Asks for a page, and updates these elements from those that have the same ids in it. */
async function update(elements, url, options = {}) {
  let response, page;
  try {
    response = await fetch(url, { ...options, headers: { "X-Fragment": "1" } });
    page = new DOMParser().parseFromString(await response.text(), "text/html");
  } catch {
    return complain(offlineText);
  }
  if (response.status === 401) return location.assign("/");
  const problem = page.getElementById("problem");
  complain(problem?.textContent ?? "");
  if (problem) return;
  for (const element of elements) {
    const fresh = page.getElementById(element.id);
    if (fresh) morph(element, fresh);
  }
  document.dispatchEvent(new Event("updated"));
}

// One request at a time, in order. Keys typed meanwhile go together in the next.
let queue = Promise.resolve();

function send(form, fieldsToSend) {
  queue = queue.then(async () => {
    const body = fieldsToSend();
    const url = form.getAttribute("action") ?? location.pathname;
    form.ariaBusy = "true";
    if (form.method === "post") await update(all("main"), url, { method: "POST", body });
    else await update(all("main"), `${url}?${body}`);
    form.ariaBusy = null;
  });
}

function sendField(field) {
  if (unsent.has(field)) return;
  unsent.add(field);
  send(field.form, () => {
    unsent.delete(field);
    return new URLSearchParams([[field.name, field.value]]);
  });
}

const isInstant = (field) => field.form?.matches("[data-instant]") && /^(set\.|q$)/.test(field.name);
const isTyped = (field) => field.matches("textarea, [type=search], [type=range]");
document.addEventListener("input", ({ target }) => isInstant(target) && isTyped(target) && sendField(target));
document.addEventListener("change", ({ target }) => isInstant(target) && !isTyped(target) && sendField(target));

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !form.matches("[data-instant]")) return;
  event.preventDefault();
  // Each of a lab's settings went as it was changed.
  const fields = [...new FormData(form)].filter(([name]) => !/^(set|was)\./.test(name));
  if (event.submitter?.name) fields.push([event.submitter.name, event.submitter.value]);
  const hasFiles = fields.some(([, value]) => value instanceof File);
  const body = hasFiles ? new FormData() : new URLSearchParams();
  for (const [name, value] of fields) body.append(name, value);
  send(form, () => body);
});

// News from the server. A browser allows six connections to a host, so a hidden tab lets go of its.
const refreshing = new Map();

async function refresh(element) {
  const isBusy = refreshing.has(element);
  refreshing.set(element, true);
  if (isBusy) return;
  while (refreshing.get(element) && element.isConnected) {
    refreshing.set(element, false);
    await update([element], element.dataset.src ?? location.pathname + location.search);
    await new Promise((done) => setTimeout(done, Number(element.dataset.pause ?? 500)));
  }
  refreshing.delete(element);
}

let stream = null;
let mayHaveMissedNews = false;

function listen() {
  stream?.close();
  mayHaveMissedNews ||= document.hidden;
  if (document.hidden || !document.body.dataset.events) return;
  stream = new EventSource(document.body.dataset.events);
  stream.onerror = () => (mayHaveMissedNews = true);
  stream.onopen = () => {
    complain("");
    if (mayHaveMissedNews) {
      all("[data-live]").forEach(refresh);
      if (all("[data-reload]").length) location.reload();
    }
    mayHaveMissedNews = false;
    document.dispatchEvent(new Event("listening"));
  };
  stream.onmessage = (message) => {
    const { name, data } = JSON.parse(message.data);
    all(`[data-live~="${name}"]`).forEach(refresh);
    if (all(`[data-reload~="${name}"]`).length) location.reload();
    document.dispatchEvent(new CustomEvent(`live:${name}`, { detail: data }));
  };
}

document.addEventListener("visibilitychange", listen);
addEventListener("pagehide", () => stream?.close());
addEventListener("pageshow", (event) => event.persisted && location.reload());
listen();

// The teacher's secret is in a cookie by now, and the address bar may be on the projector.
if (new URLSearchParams(location.search).has("secret")) history.replaceState(null, "", location.pathname);

// The terminal app's keys: `data-key` lists those that press an element.
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (key === "Escape") return target.blur();
  const isTyping = target.matches("textarea, select, input:not([type=radio], [type=checkbox])");
  if (isTyping && !key.startsWith("Page")) return;
  if (key === "Enter" && target.matches("a, button, summary, input")) return;
  if (key.startsWith("Arrow") && target.matches("input, .table")) return;
  const element = all("[data-key]").find((each) => each.dataset.key.split(" ").includes(key));
  if (!element) return;
  event.preventDefault();
  if (element.matches("input, summary")) element.focus();
  element.click();
});

// To put options in order, tap them from first to last. Tapping one again takes its number back.
document.addEventListener("click", (event) => {
  const option = event.target.closest("[data-order] .option");
  if (!option || event.target.closest("select")) return;
  event.preventDefault();
  const taken = [...option.parentNode.querySelectorAll("select")].map((each) => each.value);
  const select = option.querySelector("select");
  const free = [...select.options].find(({ value }) => value && !taken.includes(value));
  select.value = select.value ? "" : (free?.value ?? "");
});

// On a phone, focusing a field would cover the question with the keyboard.
if (matchMedia("(hover: hover)").matches) document.querySelector("[data-focus]")?.focus();

for (const clock of all(".clock[data-seconds]")) {
  const end = Date.now() + 1000 * clock.dataset.seconds;
  const timer = setInterval(() => {
    const left = Math.max(Math.ceil((end - Date.now()) / 1000), 0);
    clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (left) return;
    clearInterval(timer);
    location.assign(location.pathname);
  }, 250);
}
