// Whatever a pencil would do on paper. A template asks for it by class:
//   .ticks, or a bare ☐     boxes to tick          .mark, .rolled td    a number to cross off
//   .ring                   something to ring      .crossed             a box that paper does not need
//   .line, .open, ___       somewhere to write     .coins b             a number to write over
//   data-words="A,B"        a box for each word, on a page whose reader must keep them in mind
const BLANKS = ".line, .coins b, .tracker tbody td, .tracker tbody th, .laps td, .figures b, .attributes b, .skills th + td, .tallies i, .open";
const WRITE_INS = ".write-in, .slot, .bout .line, p.label.line";

const tick = (ariaLabel, className, defaultChecked = false) =>
  make("input", { type: "checkbox", className, ariaLabel, defaultChecked });
const field = (ariaLabel, defaultValue = "") => make("input", { type: "text", className: "field", ariaLabel, defaultValue });
const notes = (ariaLabel, rows) => make("textarea", { className: "jotted", ariaLabel, rows, placeholder: " " });

// Each run of text that matches becomes an element of that class.
function wrapText(part, pattern, className) {
  const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT), found = [];
  while (walker.nextNode()) {
    const text = walker.currentNode;
    if (pattern.test(text.data) && !text.parentElement.closest(".ticks, svg, style")) found.push(text);
  }
  for (const text of found) {
    text.replaceWith(...text.data.split(pattern).map((piece, n) => (n % 2 ? make("span", { className }, piece) : piece)));
  }
}

// The words after a lone box tick it too.
function labelled(ticks) {
  const words = [];
  for (let node = ticks; (node = node.nextSibling) && !node.matches?.(".ticks, .gap, .option, p, div");) words.push(node);
  if (!wordsOf(...words) || wordsBefore(ticks)) return "";
  const label = make("label", { className: "ticked" });
  ticks.before(label);
  label.append(ticks, ...words);
  label.classList.toggle("alone", wordsOf(label) === wordsOf(label.parentElement));
  return wordsOf(...words);
}

function addTicks(part) {
  for (const row of all(part, "[data-words]")) {
    row.append(...row.dataset.words.split(",").flatMap((word) =>
      [make("span", { className: "option unprinted" }, make("span", { className: "ticks" }, "☐"), ` ${word}`), " "]));
  }
  for (const thing of all(part, ".crossed")) thing.prepend(make("span", { className: "ticks unprinted" }, "☐"), " ");
  for (const ticks of all(part, ".ticks")) {
    if (ticks.closest("nav, .hint")) continue; // those are ratings, to be read
    const marks = [...ticks.textContent.trim()];
    const name = nameOf(ticks, marks.length === 1 ? labelled(ticks) : "");
    ticks.replaceChildren(...marks.map((mark, n) =>
      tick(marks.length > 1 ? `${name}, ${n + 1} of ${marks.length}` : name, "○●".includes(mark) ? "pip" : "", "☒●".includes(mark))));
  }
  for (const mark of all(part, ".mark, .rolled td")) {
    const scale = mark.closest(".sanity") ? "Sanity" : headingAbove(mark);
    mark.append(tick(`${scale} ${wordsOf(mark)}`, "over"));
  }
  for (const ring of all(part, ".ring, .levels b")) {
    ring.append(tick(`Ring ${nameOf(ring)} ${wordsOf(ring)}`.trim(), "over around"));
  }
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
  for (const space of all(part, BLANKS)) {
    if (space.textContent.trim() || space.children.length) continue;
    space.replaceChildren(space.matches(".open:not(.number)") ? notes(nameOf(space), 1) : field(nameOf(space)));
  }
  for (const number of all(part, ".coins b")) {
    if (!number.children.length) number.replaceChildren(field(wordsOf(number.previousElementSibling) || nameOf(number), number.textContent));
  }
  // These have something printed in them, and room beside it.
  for (const cell of all(part, ".tracker .named")) {
    cell.insertBefore(field(nameOf(cell)), cell.querySelector("p"));
  }
  for (const cell of all(part, ".tracker .tiring")) if (!cell.children.length) cell.append(field(`${nameOf(cell)}, Fatigue`));
  for (const label of all(part, WRITE_INS)) label.append(notes(wordsOf(label.firstChild), 1));
  for (const gap of all(part, ".gap")) {
    const size = Math.ceil(gap.textContent.length * 0.7), name = nameOf(gap, wordsBefore(gap));
    gap.replaceWith(Object.assign(field(name), { className: "field short", size }));
  }
  if (part.querySelector(".spare")) {
    part.append(make("label", { className: "label jottings" }, "Notes", notes("Notes", 4)));
  }
}

function addMarks(part) {
  wrapText(part, /([☐☒]+)/, "ticks");
  wrapText(part, /(_{3,})/, "gap");
  addTicks(part);
  addFields(part);
}

// On a phone a table that fits stays a table. Any other becomes a list, with each value under its heading.
const LETTERS_ACROSS = 52, LEAST_FOR_PROSE = 20;
function keepHeadings(part) {
  for (const table of all(part, "table.stacks")) {
    const widths = [];
    for (const cell of all(table, "td, th")) {
      const text = wordsOf(cell), longestWord = Math.max(...text.split(" ").map((word) => word.length));
      const wraps = cell.closest("thead") || text.length <= LEAST_FOR_PROSE;
      widths[cell.cellIndex] = Math.max(widths[cell.cellIndex] || 0, longestWord, wraps ? 0 : LEAST_FOR_PROSE);
      if (cell.nodeName !== "TD" || cell.dataset.name || cell.closest("thead") || !cell.textContent.trim()) continue;
      if (columnHeading(cell)) cell.dataset.heading = `${columnHeading(cell)}:`;
    }
    const fits = widths.reduce((sum, width) => sum + width + 1, 0) <= LETTERS_ACROSS;
    table.classList.toggle("fits", fits && table.matches(".grid") && !table.querySelector(".ticks"));
  }
}
