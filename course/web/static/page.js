// What a script adds to pages that already work without one: links and forms that survive a network
// cut and a double tap, forms that answer as you type, news from the server, and keys.
// It fires `updated` on the document after each change, and `opened` before that for a new page.

const root = document.documentElement;
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const fire = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));
const parsed = (html) => new DOMParser().parseFromString(html, "text/html");
const address = () => location.pathname + location.search;
const withQuery = (url, query) => `${url.split("?")[0]}?${query}`;
root.classList.add("scripted");

// A double tap lasts up to half a second. For that long, a new page takes no tap or Enter and sends
// no form, unless typing shows that it has been seen.
const SETTLE_MS = 500;
const PATIENCE_MS = 15_000;
let settling = null;

function settle() {
  root.classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => root.classList.remove("settling"), SETTLE_MS);
}

document.addEventListener("input", ({ isTrusted }) => isTrusted && root.classList.remove("settling"));

// Fields with text that the server does not have yet. An update leaves them alone.
const unsent = new Set();

/** Makes `old` look like `fresh` without replacing it, so that focus and a phone's keyboard stay. */
function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  // A script of its own looks after such an element, for as long as the value stays the same.
  if (old.hasAttribute("data-keep") && old.dataset.keep === fresh.dataset.keep) return;
  if (old.dataset.step !== fresh.dataset.step) settle();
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

/** With no text, it says that the server does not answer. An empty one takes the message away. */
function complain(text) {
  const note = document.getElementById("offline");
  note.textContent = text ?? note.dataset.says;
  note.hidden = text === "";
}

const isCutOff = () => all("#offline").some((note) => note.textContent === note.dataset.says);
for (const name of ["pointerdown", "keydown"]) document.addEventListener(name, () => isCutOff() || complain(""));

let failures = 0;

/** Gives nothing, and says so, if the server does not answer. */
async function request(url, options) {
  try {
    const response = await fetch(url, options);
    const page = parsed(await response.text());
    return { response, page, problem: page.getElementById("problem")?.textContent };
  } catch {
    failures++;
    complain();
  }
}

/** Updates these elements from those with the same ids at `url`. False if there was no answer. */
async function update(elements, url, options = {}) {
  const failuresBefore = failures;
  const reply = await request(url, { ...options, headers: { "X-Fragment": "1" } });
  if (!reply) return false;
  if (!elements.every((element) => element.isConnected)) return true;
  // A late answer to a request from before a cut does not show that the cut is over.
  if (reply.problem || (isCutOff() && failures === failuresBefore)) complain(reply.problem ?? "");
  if (reply.response.status === 401) await go("/");
  else if (!reply.problem) {
    for (const element of elements) {
      const fresh = reply.page.getElementById(element.id);
      if (fresh) morph(element, fresh);
    }
    fire("updated");
  }
  return true;
}

// Links and forms fetch the next page, and this one stays until that has come.

const loaded = (link) => new Promise((done) => (link.onload = link.onerror = done));
const sourceOf = (element) => element.getAttribute("src") ?? element.getAttribute("href");
const missingFrom = (page, elements) => elements.filter((each) => !all("head > *", page).map(sourceOf).includes(sourceOf(each)));
const typedFields = () => all("main :is(input, textarea, select):not([type=hidden], [type=file], [name^='set.'], [name^='stop.'])");

async function show(page) {
  const styles = missingFrom(document, all("link[rel=stylesheet]", page));
  await Promise.all(styles.map((link) => loaded(document.head.appendChild(link.cloneNode()))));
  missingFrom(page, all("link[rel=stylesheet]")).forEach((link) => link.remove());
  for (const [old, fresh] of [[root, page.documentElement], [document.body, page.body]]) {
    for (const name of old.getAttributeNames()) if (name !== "class") old.removeAttribute(name);
    for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
  }
  document.title = page.title;
  document.body.replaceChildren(...page.body.childNodes);
  for (const script of all("script[src]", page)) import(sourceOf(script));
  unsent.clear();
}

function refill(before) {
  const fields = typedFields();
  if (String(fields.map(({ name }) => name)) !== String(before.map(({ name }) => name))) return;
  fields.forEach((field, index) => {
    const { value, checked } = before[index];
    if (field.matches("[type=radio], [type=checkbox]")) field.checked = checked;
    else if (field.value !== value) Object.assign(field, { value }).dispatchEvent(new Event("input", { bubbles: true }));
  });
}

function focusFirst() {
  // On a phone, focusing a field would cover the question with the keyboard.
  document.querySelector(matchMedia("(hover: hover)").matches ? "[autofocus], [data-focus]" : "[autofocus]")?.focus();
}

let shownAddress = address();
let isStale = false;

/** Opens a page. `isSamePage` is for this one drawn again: what was typed into it stays. */
async function go(url, { body, isSamePage } = {}) {
  if (root.classList.contains("leaving")) return;
  root.classList.add("leaving");
  try {
    // An upload takes as long as it takes.
    const signal = body instanceof FormData ? null : AbortSignal.timeout?.(PATIENCE_MS);
    const reply = await request(url, { method: body ? "POST" : "GET", body, signal, headers: { "X-Opens-In-Place": "1" } });
    if (!reply) return;
    const { response, page, problem } = reply;
    const isOurs = all("script[src]", page).some((script) => import.meta.url.endsWith(sourceOf(script)));
    if (body && (problem || !(isOurs || response.redirected))) return complain(problem ?? page.body.textContent);
    if (!isOurs) return location.assign(response.url);
    const [before, target] = [typedFields(), new URL(response.url)];
    target.hash = new URL(url, location).hash;
    await show(page);
    settle();
    history[target.pathname === location.pathname ? "replaceState" : "pushState"](null, "", target);
    if (isSamePage) refill(before);
    else scrollTo(0, 0);
    document.getElementById(target.hash.slice(1))?.scrollIntoView();
    Object.assign(document.getElementById("main"), { tabIndex: -1 }).focus({ preventScroll: true });
    arrive();
    fire("opened");
    fire("updated");
  } finally {
    root.classList.remove("leaving");
  }
}

const reopen = () => go(address(), { isSamePage: true });

// On the window, so that any script's own handler comes first.
addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([target], [download], [href^='#'])");
  const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!link || !isPlain || link.origin !== location.origin) return;
  event.preventDefault();
  go(link.href);
});

addEventListener("popstate", () => address() !== shownAddress && location.reload());

// An instant form's requests go one at a time, in order. A lab has a queue of its own, in labs.js.
let queue = Promise.resolve();

async function send(form, body, url = form.getAttribute("action") ?? location.pathname) {
  if (!form.isConnected) return;
  form.ariaBusy = "true";
  const asked = form.getAttribute("method") === "post" ? [url, { method: "POST", body }] : [withQuery(url, body)];
  await update(all("main"), ...asked);
  form.ariaBusy = null;
}

// A search goes as it is typed. Keys typed meanwhile go together in the next request.
document.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-instant] [type=search]") || unsent.has(target)) return;
  unsent.add(target);
  queue = queue.then(() => unsent.delete(target) && send(target.form, new URLSearchParams([[target.name, target.value]])));
});

addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (event.defaultPrevented) return;
  if (root.matches(".leaving, .settling")) return event.preventDefault();
  if (form.hasAttribute("target")) return;
  event.preventDefault();
  const fields = [...new FormData(form)];
  if (submitter?.name) fields.push([submitter.name, submitter.value]);
  const body = fields.some(([, value]) => value instanceof File) ? new FormData() : new URLSearchParams();
  for (const [name, value] of fields) body.append(name, value);
  const url = submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? address();
  if (form.matches("[data-instant]")) queue = queue.then(() => send(form, body, url));
  else if (form.getAttribute("method") === "post") go(url, { body, isSamePage: url === "/language" });
  else go(withQuery(url, body));
});

// News from the server. A browser allows six connections to a host, so a hidden tab lets go of its.
const refreshing = new Map();

async function refresh(element) {
  const isBusy = refreshing.has(element);
  refreshing.set(element, true);
  if (isBusy) return;
  while (refreshing.get(element) && element.isConnected) {
    refreshing.set(element, false);
    const field = document.querySelector(`[data-previews="${element.id}"]`);
    const typed = field ? `&${new URLSearchParams({ typed: field.value })}` : "";
    await update([element], (element.dataset.src ?? address()) + typed);
    await new Promise((done) => setTimeout(done, Number(element.dataset.pause ?? 500)));
  }
  refreshing.delete(element);
}

const RETRY_MS = 2000;
let stream = null;
let retry = null;

function listen() {
  stream?.close();
  clearTimeout(retry);
  isStale ||= document.hidden;
  if (document.hidden || !document.body.dataset.events) return;
  stream = new EventSource(document.body.dataset.events);
  stream.onerror = () => {
    isStale = true;
    stream.close();
    // A stream does not say why it ended. A request tells a cut from a visitor who was removed.
    retry = setTimeout(() => update([], address()).then(listen), RETRY_MS);
  };
  stream.onopen = () => {
    if (isStale) {
      complain("");
      if (all("[data-reload]").length) reopen();
      else all("[data-live]").forEach(refresh);
    }
    isStale = false;
    fire("listening");
  };
  stream.onmessage = (message) => {
    const { name, data, html } = JSON.parse(message.data);
    const sent = parsed(html ?? "");
    const renew = (element) => (sent.getElementById(element.id) ? morph(element, sent.getElementById(element.id)) : refresh(element));
    if (all(`[data-reload~="${name}"]`).length) reopen();
    else all(`[data-live~="${name}"]`).forEach(renew);
    fire(`live:${name}`, data);
  };
}

document.addEventListener("visibilitychange", listen);
addEventListener("pagehide", () => stream?.close());
addEventListener("pageshow", (event) => event.persisted && location.reload());

// The terminal app's keys: `data-key` lists those that press an element.
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (key === "Enter" && root.matches(".settling")) return event.preventDefault();
  if (key === "Escape") return target.blur();
  const isTyping = target.matches("textarea, select, input:not([type=radio], [type=checkbox])");
  if (isTyping && !key.startsWith("Page")) return;
  if (key === "Enter" && target.matches("a, button, summary, input")) return;
  if (key.startsWith("Arrow") && target.matches("input, .table")) return;
  const element = all("[data-key]").find((each) => each.dataset.key.split(" ").includes(key));
  if (!element) return;
  event.preventDefault();
  if (element.matches("input, textarea, select, summary")) element.focus();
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

// A number box shows its value as it is typed, and has buttons for the signs of a sum.
document.addEventListener("input", ({ target }) => target.dataset.previews && refresh(document.getElementById(target.dataset.previews)));
document.addEventListener("mousedown", (event) => event.target.matches("[data-types]") && event.preventDefault());
document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-types]")) return;
  const field = target.form.querySelector("[data-previews]");
  field.focus();
  field.setRangeText(target.dataset.types, field.selectionStart, field.selectionEnd, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
});

// An update may take a form away in mid-word. With `data-draft`, it comes back as it was left.
const drafts = new Map();
const draftKey = (field) => `${field.form.dataset.draft} ${field.name}`;
const DRAFTED = "[data-draft] input:not([type])";
document.addEventListener("input", ({ target }) => target.matches(DRAFTED) && drafts.set(draftKey(target), target.value));
document.addEventListener("updated", () => all(DRAFTED).forEach((field) => (field.value ||= drafts.get(draftKey(field)) ?? "")));

// A notice stays in view until it is tapped away.
document.addEventListener("click", ({ target }) => target.closest("#notice p")?.remove());

// A clock counts `data-left` seconds down. The server decides when the time is over.
const deadlines = new WeakMap();

function tick() {
  for (const clock of all("[data-left]")) {
    const from = clock.dataset.left;
    if (deadlines.get(clock)?.from !== from) deadlines.set(clock, { from, end: Date.now() + 1000 * from });
    const left = Math.max(Math.ceil((deadlines.get(clock).end - Date.now()) / 1000), 0);
    clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    clock.classList.toggle("ending", left <= 5);
    if (!left && !isStale && clock.matches("[data-ends-page]")) reopen();
  }
}

document.addEventListener("updated", tick);
setInterval(tick, 250);

function arrive() {
  // The teacher's secret is in a cookie by now, and the address bar may be on the projector.
  if (new URLSearchParams(location.search).has("secret")) history.replaceState(null, "", location.pathname);
  shownAddress = address();
  isStale = false;
  listen();
  focusFirst();
}

arrive();
tick();

// Not exported: this file's address has its version in it, so an import would run it again.
globalThis.pageScript = { all, complain, fire, go, morph, request, unsent };
