// Sends forms without leaving the page, and watches long work. The server decides everything.
"use strict";

const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const CONTROLS = "input, select, textarea";
const PAGE_WIDTH = 960;
const watched = new Set();
const placeOf = (address) => address.pathname + address.search;
let queue = Promise.resolve();
let here;

const state = (control) => (control.type === "checkbox" ? control.checked : control.value);

// Changes only what differs, so that focus, scrolling and open frames stay as they are.
function morph(old, fresh) {
  if (old.nodeName !== fresh.nodeName || old.id !== fresh.id) return old.replaceWith(fresh);
  if (old.nodeType !== Node.ELEMENT_NODE) return void (old.nodeValue = fresh.nodeValue);
  if (old.matches("iframe[data-in-place]")) return void redraw(old, fresh);
  if (old.matches("details[open]")) fresh.open = true;
  // What is about to be replaced stays in sight until then.
  if (fresh.hasAttribute("data-stale")) fresh.replaceChildren(...old.cloneNode(true).childNodes);
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && name !== "style") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const children = [...fresh.childNodes];
  children.forEach((child, n) => (old.childNodes[n] ? morph(old.childNodes[n], child) : old.append(child)));
  while (old.childNodes.length > children.length) old.lastChild.remove();
}

// The frame runs no scripts, so its page can be replaced where it lies.
async function redraw(frame, fresh) {
  const address = fresh.getAttribute("src");
  frame.title = fresh.title;
  if (address === (frame.dataset.showing || frame.getAttribute("src"))) return;
  frame.dataset.showing = address;
  const html = await (await fetch(address)).text();
  const page = frame.contentDocument;
  if (frame.dataset.showing !== address) return;
  if (page.readyState !== "complete" || !page.querySelector("main")) return void (frame.src = address);
  const top = page.documentElement.scrollTop;
  page.documentElement.innerHTML = html;
  page.documentElement.scrollTop = top;
}

function reset(control) {
  if (control.type === "checkbox") control.checked = control.defaultChecked;
  else if (control.type === "file") control.value = "";
  else if (control.options) control.selectedIndex = Math.max(0, [...control.options].findIndex((one) => one.defaultSelected));
  else if (control.type !== "hidden") control.value = control.defaultValue;
}

async function show(address, options = {}, sent = new Map(), remember = true) {
  let response, html;
  try {
    response = await fetch(address, options);
    html = await response.text();
  } catch {
    document.getElementById("lost").hidden = false;
    return;
  }
  const fresh = new DOMParser().parseFromString(html, "text/html");
  const hadFocus = document.activeElement !== document.body;
  const focused = document.activeElement.id;
  const before = document.querySelector("[data-go-here]");
  const untouched = [...sent].filter(([control, value]) => state(control) === value);
  document.title = fresh.title;
  morph(document.body, fresh.body);
  // Whatever has been typed since the form was sent is left alone.
  for (const [control] of untouched) reset(control);
  const now = document.body.dataset.address || (response.redirected || !options.method ? response.url : location.href);
  const moved = new URL(now, location).pathname !== location.pathname;
  if (remember) history[moved && options.method ? "pushState" : "replaceState"](null, "", now);
  const next = document.querySelector("[data-go-here]");
  const mistake = options.method || moved ? document.querySelector("[aria-invalid], .mistake") : null;
  if (moved) scrollTo(0, 0);
  if (mistake) (mistake.matches(CONTROLS) ? mistake.focus() : mistake.scrollIntoView({ block: "nearest" }));
  else if (next && next !== before) (next.focus({ preventScroll: true }), next.scrollIntoView());
  else if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  if (hadFocus && (document.activeElement === document.body || document.activeElement.disabled)) refocus(moved);
  here = placeOf(location);
  settle();
}

// What was pressed has gone. Without this, the keyboard would begin again at the top of the page.
function refocus(moved) {
  const next = document.querySelector("#said:has(.note), .progress button") || (!moved && document.querySelector("[data-go-on]"));
  (next || Object.assign(document.querySelector("h1"), { tabIndex: -1 })).focus({ preventScroll: true });
}

function send(form, button) {
  const pressed = button?.name ? [button.name, button.value] : null;
  const action = button?.getAttribute("formaction") || form.getAttribute("action") || location.pathname;
  if (form.hasAttribute("data-once")) {
    if (form.dataset.sent) return;
    form.dataset.sent = "yes";
  }
  // One at a time, and read when its turn comes, so that each carries the latest version.
  queue = queue.then(async () => {
    const data = new FormData(form);
    if (pressed) data.append(...pressed);
    const sent = new Map([...form.elements].filter((one) => one.matches(CONTROLS)).map((one) => [one, state(one)]));
    document.body.ariaBusy = "true";
    if (form.method === "post") await show(action, { method: "POST", body: data }, sent);
    else await show(`${action}?${new URLSearchParams(data)}`, {}, sent, !form.hasAttribute("data-no-history"));
    document.body.ariaBusy = null;
    delete form.dataset.sent;
  }).catch(console.error);
}

async function watch(id) {
  watched.add(id);
  const shown = () => all(`[data-job="${id}"]`);
  let job = { state: "running" };
  while (job.state === "running" && shown().length) {
    try {
      job = await (await fetch(`/jobs/${id}`)).json();
    } catch {
      document.getElementById("lost").hidden = false;
      watched.delete(id);
      return;
    }
    for (const place of shown()) {
      for (const label of all("[data-doing]", place)) label.textContent = { running: job.doing, done: "Ready" }[job.state] || "Stopped";
      if (job.total) for (const bar of all("progress", place)) Object.assign(bar, { max: job.total, value: job.done });
    }
  }
  watched.delete(id);
  queue = queue.then(async () => {
    if (job.state === "running" || !shown().some((place) => place.hasAttribute("data-awaited"))) return;
    await show(location.href);
    for (const link of all(`[data-result-of="${id}"]`)) link.click();
  }).catch(console.error);
}

// A printed page is laid out at a desk's width, and then scaled to fit. A phone gets its own layout.
const fitting = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    const scale = contentRect.width < 480 ? 1 : Math.min(1, contentRect.width / PAGE_WIDTH);
    target.style.setProperty("--scale", scale);
  }
});

function sift() {
  for (const box of all("[data-sifts]")) {
    for (const item of document.getElementById(box.dataset.sifts).children) {
      item.hidden = !item.textContent.toLowerCase().includes(box.value.trim().toLowerCase());
    }
  }
}

function settle() {
  sift();
  for (const place of all("[data-job]")) if (!watched.has(place.dataset.job)) watch(place.dataset.job);
  for (const frame of all(".frame")) fitting.observe(frame);
}

document.addEventListener("submit", (event) => {
  if (event.target.method !== "post" && !event.target.matches("[data-on-change], [data-no-history]")) return;
  event.preventDefault();
  // Enter in a field has sent its change already, and sending it again would wipe the answer.
  const { target: form, submitter } = event;
  if (form.matches("[data-on-change]") && submitter?.hidden && !submitter.name && !document.activeElement.matches("[data-waits]")) return;
  send(form, submitter);
});

document.addEventListener("change", ({ target }) => {
  if (target.form?.hasAttribute("data-on-change") && !target.hasAttribute("data-waits")) {
    send(target.form, document.getElementById(target.dataset.press));
  }
});

document.addEventListener("keydown", (event) => {
  const button = event.key === "Enter" && document.getElementById(event.target.dataset.press);
  if (button && event.target.type !== "file") {
    event.preventDefault();
    button.click();
  }
});

document.addEventListener("input", sift);
// A link within the page sets this off too, and must not lose what was typed.
addEventListener("popstate", () => placeOf(location) === here || location.reload());
if (new URLSearchParams(location.search).has("token")) history.replaceState(null, "", location.pathname);
here = placeOf(location);
settle();
