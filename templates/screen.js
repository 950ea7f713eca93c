// Ticks and notes, kept in this browser. The page is whole without it.
// It is one script with names.js and marks.js before it, and contents.js and reading.js after.
const all = (root, selector) => [...root.querySelectorAll(selector)];
const make = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};
const button = (text, onclick) => make("button", { type: "button", onclick }, text);
// What a click on a link within the page leads to, if anything.
const targetOf = (click) => document.getElementById(click.target.closest('a[href^="#"]')?.getAttribute("href").slice(1) || "");
const hash = (text) => [...text].reduce((h, c) => (Math.imul(h, 31) + c.codePointAt(0)) | 0, 7);
const main = document.querySelector("main");
const parts = all(main, ".part");
const EAGER = 30;

// A part is known by its own words, so its notes follow it into any file that holds it.
const seen = new Map();
const keys = parts.map((part) => {
  const key = `zhprint marks ${main.dataset.seed} ${hash(part.dataset.label + part.textContent)}`;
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

const fit = (box) => {
  box.style.height = "auto";
  if (box.scrollHeight) box.style.height = `${box.scrollHeight + 2}px`;
};

// Turning a phone rewraps what was typed.
const refit = () => all(main, "textarea").filter((box) => box.value).forEach(fit);
let fittedTo = innerWidth;
addEventListener("resize", () => {
  if (innerWidth !== fittedTo) refit();
  fittedTo = innerWidth;
});
document.fonts.ready.then(refit);

const restorers = [];
function enliven(part, key) {
  keepHeadings(part);
  addMarks(part);
  const controls = all(part, "input, textarea");
  const property = (control) => (control.type === "checkbox" ? "checked" : "value");
  const printed = controls.map((control) => control[property(control)]);
  const restore = () => {
    const kept = load(key);
    controls.forEach((control, n) => {
      const value = kept[n] ?? printed[n];
      if (control[property(control)] === value) return;
      control[property(control)] = value;
      if (control.type === "textarea") fit(control);
    });
  };
  controls.forEach((control, n) => {
    control.autocomplete = "off";
    control.addEventListener("input", () => {
      if (control.type === "textarea") fit(control);
      store(key, { ...load(key), [n]: control[property(control)] });
    });
  });
  restore();
  restorers.push(restore);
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

// It asks on the page, since a frame may not open a dialogue.
if (main.querySelector("input, textarea, .entry")) {
  const ask = (asking) => (question.hidden = !asking);
  const clear = () => {
    try { [...keys, bookKey].forEach((key) => localStorage.removeItem(key)); } catch { /* nothing was kept */ }
    unkept.clear();
    restorers.forEach((restore) => restore());
    dispatchEvent(new Event("cleared"));
    ask(false);
  };
  const question = make("p", { hidden: true }, "Lose everything that you have ticked and typed here? ",
    button("Yes, lose it", clear), " ", button("No", () => ask(false)));
  document.querySelector(".colophon").append(make("p", {}, button("Clear my ticks and notes", () => ask(true)), " ", notice), question);
}
