// Ticks and notes, kept in this browser. The page is whole without it.
// reading.js follows this in the same script, and uses its names.
const all = (root, selector) => [...root.querySelectorAll(selector)];
const make = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};
const hash = (text) => [...text].reduce((h, c) => (Math.imul(h, 31) + c.codePointAt(0)) | 0, 7);
const main = document.querySelector("main");
const parts = all(main, ".part");
const EAGER = 30;

// A part is known by its own words, so its notes follow it into any file that holds it.
const seen = new Map();
const keys = parts.map((part) => {
  const key = `zhprint ${main.dataset.seed} ${hash(part.dataset.label + part.textContent)}`;
  seen.set(key, (seen.get(key) || 0) + 1);
  return `${key} ${seen.get(key)}`;
});
const bookKey = `zhprint place ${hash(keys.join())}`;
const notice = make("span", { role: "status" });
const unkept = new Map();
const load = (key) => {
  try { return unkept.get(key) || JSON.parse(localStorage.getItem(key)) || {}; } catch { return {}; }
};
const store = (key, value) => {
  try { localStorage.setItem(key, JSON.stringify(value)); }
  catch {
    unkept.set(key, value);
    notice.textContent = "This browser will not keep your notes.";
  }
};

const nameOf = (element) => {
  const holder = element.closest("tr, p, .option, .figures > div") || element.previousElementSibling;
  return ((holder && holder.textContent.replace(/[☐☒○●_]/g, "").trim()) || "Notes").slice(0, 60);
};
const tick = (ariaLabel, className, defaultChecked = false) =>
  make("input", { type: "checkbox", className, ariaLabel, defaultChecked });
const field = (ariaLabel) => make("input", { type: "text", className: "field", ariaLabel });
const notes = (ariaLabel, rows) => make("textarea", { className: "jotted", ariaLabel, rows, placeholder: " " });

function addTicks(part) {
  for (const ticks of all(part, ".ticks")) {
    const name = nameOf(ticks), marks = [...ticks.textContent];
    ticks.replaceChildren(...marks.map((mark, n) =>
      tick(marks.length > 1 ? `${name} ${n + 1}` : name, "○●".includes(mark) ? "pip" : "", "☒●".includes(mark))));
  }
  for (const mark of all(part, ".mark")) mark.append(tick(`Sanity ${mark.textContent}`, "over"));
  for (const clock of all(part, ".clock")) {
    const wedges = all(clock, "path").map((_, n) => tick(`Wedge ${n + 1}`, "pip"));
    clock.after(make("span", { className: "ticks wedges" }, ...wedges));
  }
}

function addFields(part) {
  for (const line of all(part, "div.line:empty")) {
    if (!line.isConnected) continue;
    let rows = 1;
    for (; line.nextElementSibling?.matches("div.line:empty"); rows++) line.nextElementSibling.remove();
    line.replaceWith(notes(nameOf(line), Math.min(rows, 8)));
  }
  for (const space of all(part, ".line, .coins b, .tracker tbody td, .tracker tbody th, .laps td, .figures b, .attributes b, .open")) {
    if (!space.textContent.trim() && !space.children.length) space.replaceChildren(field(space.dataset.name || nameOf(space)));
  }
  for (const label of all(part, ".write-in, .slot, .bout .line")) label.append(notes(label.firstChild.textContent, 1));
  const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT), blanks = [];
  while (walker.nextNode()) if (walker.currentNode.data.includes("___")) blanks.push(walker.currentNode);
  for (const text of blanks) {
    const name = nameOf(text.parentElement);
    text.replaceWith(...text.data.split(/(_{3,})/).map((piece, n) =>
      n % 2 ? Object.assign(field(name), { className: "field short", size: Math.ceil(piece.length * 0.7) }) : piece));
  }
  if (part.querySelector(".spare")) {
    part.append(make("label", { className: "label jottings" }, "Notes", notes("Notes", 4)));
  }
}

const fit = (box) => {
  box.style.height = "auto";
  if (box.scrollHeight) box.style.height = `${box.scrollHeight + 2}px`;
};

function enliven(part, key) {
  addTicks(part);
  addFields(part);
  const controls = all(part, "input, textarea");
  const property = (control) => (control.type === "checkbox" ? "checked" : "value");
  const restore = () => Object.entries(load(key)).forEach(([n, value]) => {
    if (!controls[n]) return;
    controls[n][property(controls[n])] = value;
    if (controls[n].type === "textarea") fit(controls[n]);
  });
  controls.forEach((control, n) => {
    control.autocomplete = "off";
    control.addEventListener("input", () => {
      if (control.type === "textarea") fit(control);
      store(key, { ...load(key), [n]: control[property(control)] });
    });
  });
  restore();
  // Another tab may have the same page open.
  addEventListener("storage", (event) => event.key === key && restore());
}

// Hundreds of sheets are made ready as they scroll into view.
const watcher = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes) {
    if (!isIntersecting) continue;
    watcher.unobserve(target);
    enliven(target, keys[parts.indexOf(target)]);
  }
}, { rootMargin: "100%" });
parts.forEach((part, n) => (n < EAGER ? enliven(part, keys[n]) : watcher.observe(part)));

// A browser's footers cannot quote the page, so each part gets a named page that holds its label.
function labelPages() {
  const [sheet] = document.styleSheets;
  const add = (rule) => sheet.insertRule(rule, sheet.cssRules.length);
  const pageRules = [...sheet.cssRules].filter((rule) => rule instanceof CSSPageRule);
  const slot = /var\(--label[^)]*\)/;
  const footers = pageRules.flatMap((rule) => [...(rule.cssRules || [])]).filter((box) => slot.test(box.cssText));
  const ownNames = parts.map((part) => getComputedStyle(part).page);
  parts.forEach((part, n) => {
    const name = `part${n}`, label = `"${CSS.escape(part.dataset.label)}"`;
    for (const box of footers) add(`@page ${name} { ${box.cssText.replace(slot, () => label)} }`);
    // It keeps whatever its own named page had, such as being wide.
    for (const rule of pageRules) {
      if (rule.selectorText === ownNames[n]) add(rule.cssText.replace(ownNames[n], name));
    }
    part.style.page = name;
  });
}
addEventListener("beforeprint", labelPages, { once: true });

if (main.querySelector("input, textarea, .entry")) {
  const clear = make("button", { type: "button" }, "Clear my ticks and notes");
  clear.addEventListener("click", () => {
    if (!confirm("Clear everything that you have ticked and typed on this page?")) return;
    try { [...keys, bookKey].forEach((key) => localStorage.removeItem(key)); } catch { /* nothing was kept */ }
    history.replaceState(null, "", location.href.split("#")[0]);
    location.reload();
  });
  document.querySelector(".colophon").append(make("p", {}, clear, " ", notice));
}
