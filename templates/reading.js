// A gamebook on a screen: one entry at a time, with the reader's pages a tap away.
// The trail is kept in this browser and never in the address, so an old link rewinds nothing.
(() => {
  const entries = all(main, '.entry[id^="entry-"]');
  if (!entries.length) return;
  const DOUBLE_TAP = 450;
  const pages = parts.filter((part) => !part.querySelector('.entry[id^="entry-"]'));
  const numbered = (number) => entries.find((entry) => entry.id === `entry-${number}`);
  const trail = () => (load(bookKey).trail || []).filter(numbered);
  const titleOf = (part) => part.querySelector("h1, h2")?.textContent.replace("◊", "") || "Page";
  let shown = [], turnedAt = -DOUBLE_TAP;

  const here = button("Begin", () => (trail().length ? showEntry() : turnTo(1)));
  const back = button("‹ Back", () => turn((numbers) => numbers.slice(0, -1)));
  const tray = make("div", { className: "tray", hidden: true });
  const nextLine = make("div", { className: "box framed next-line" });

  function view(visible, entry) {
    parts.forEach((part) => part.classList.toggle("away", !visible.includes(part)));
    entries.forEach((other) => other.classList.toggle("unread", other !== entry));
    visible.forEach((part) => all(part, "textarea").forEach(fit));
    shown = trail();
    here.textContent = shown.length ? `Entry ${shown.at(-1)}` : "Begin";
    back.disabled = shown.length < 2;
    tray.hidden = true;
    scrollTo(0, 0);
  }

  function showEntry() {
    const entry = numbered(trail().at(-1));
    if (!entry) return view(parts.slice(0, 2));
    view([entry.closest(".part")], entry);
    const password = entry.querySelector("[data-password]")?.dataset.password;
    if (password) entry.append(lineFor(password));
  }

  // A tab that is behind another only catches up, and the second tap of two does nothing.
  function turn(change) {
    if (performance.now() - turnedAt < DOUBLE_TAP) return;
    turnedAt = performance.now();
    if (String(shown) === String(trail())) store(bookKey, { trail: change(trail()) });
    showEntry();
  }
  const turnTo = (number) =>
    turn((numbers) => (numbers.at(-1) === number ? numbers : [...numbers, number]));

  // What to type for the next book, from what is ticked and written on the reader's pages.
  function lineFor(password) {
    const value = (key) => {
      const holder = main.querySelector(`[data-holds="${key}"]`);
      const typed = holder?.querySelector(".field");
      if (typed) return Number((typed.value.match(/\d+(?!.*\d)/) || [holder.dataset.start || 0])[0]);
      return holder ? all(holder, "input:checked").length : 0;
    };
    const numbers = all(main, "[data-blank]").map((row) => value(row.dataset.blank));
    const words = all(main, "[data-kept]").map((word) => word.dataset.kept)
      .filter((word) => main.querySelector(`[data-word="${word}"] input:checked`));
    const line = [password, ...numbers, numbers.reduce((sum, n) => sum + n, 0), ...words].join(" ");
    nextLine.replaceChildren(
      make("p", {}, "Once your sheet and record are up to date, this makes the next book:"),
      make("p", { className: "typed" }, main.querySelector("#afterwards .typed").textContent.replace("…", line)),
      button("Save my notes", saveNotes));
    return nextLine;
  }

  function saveNotes() {
    const lines = [document.title, `Entries read: ${trail().join(", ")}`];
    for (const control of all(main, "input, textarea")) {
      const entry = control.closest(".entry"), prompt = entry?.querySelector(".prompt");
      const about = `${entry ? `${entry.id.replace("entry-", "Entry ")}. ` : ""}${prompt?.textContent || control.ariaLabel}`;
      if (control.type !== "checkbox" && control.value.trim()) lines.push("", about, control.value);
      else if (control.checked && !entry) lines.push(`Ticked: ${control.ariaLabel}`);
    }
    if (nextLine.isConnected) lines.push("", nextLine.querySelector(".typed").textContent);
    const href = URL.createObjectURL(new Blob([lines.join("\n")], { type: "text/plain" }));
    make("a", { href, download: `${document.title} notes.txt` }).click();
  }

  function openTray(name, ...contents) {
    tray.hidden = !tray.hidden && tray.dataset.name === name;
    tray.dataset.name = name;
    tray.replaceChildren(...contents);
  }

  function openDice() {
    const result = make("output", { ariaLive: "polite" });
    const roll = (faces) => {
      const earlier = result.textContent.split("  ").slice(0, 2).join("  ");
      result.textContent = `d${faces}: ${1 + Math.floor(Math.random() * faces)}  ${earlier}`;
    };
    const dice = (main.querySelector("[data-dice]")?.dataset.dice || "100 20 10 6").split(" ");
    openTray("dice", result, ...dice.map((faces) => button(`d${faces}`, () => roll(faces))));
  }

  function openMore() {
    const number = make("input", { type: "number", min: 1, max: entries.length, ariaLabel: "Turn to entry", placeholder: "Turn to" });
    number.onchange = () => numbered(number.value) && turnTo(Number(number.value));
    openTray("more",
      make("p", { className: "small" }, `Your trail: ${trail().join(" › ") || "none yet"}`),
      ...pages.map((part) => button(titleOf(part), () => view([part]))),
      number, button("Save my notes", saveNotes));
  }

  main.addEventListener("click", (event) => {
    const target = targetOf(event);
    if (!target) return;
    event.preventDefault();
    if (entries.includes(target)) turnTo(Number(target.id.replace("entry-", "")));
    else view([target.closest(".part")]);
  });
  const catchUp = () => String(shown) !== String(trail()) && showEntry();
  addEventListener("storage", catchUp);
  addEventListener("pageshow", catchUp);
  addEventListener("cleared", catchUp);

  const near = [["sheet", "Sheet"], ["record", "Record"]].filter(([id]) => document.getElementById(id));
  const pageButtons = near.map(([id, name]) => button(name, () => view([document.getElementById(id).closest(".part")])));
  const bar = make("div", {}, back, here, ...pageButtons, button("Dice", openDice), button("More", openMore));
  document.body.append(make("nav", { className: "reading" }, tray, bar));
  showEntry();
})();
