// What a screen reader calls each box and blank, from the words around it.
const LONGEST_NAME = 60;
const textOf = (node) => (node.nodeName === "BR" ? " " : node.data ?? [...node.childNodes].map(textOf).join(""));
const wordsOf = (...nodes) => nodes.filter(Boolean).map(textOf).join("")
  .replace(/[☐☒○●◊_]/g, "").replace(/\s+/g, " ").replace(/^[ .,:;·/]+|[ .,:;·/]+$/g, "");

function columnHeading(cell) {
  const heads = cell.closest("table").tHead?.rows[0]?.cells ?? [];
  let column = 0;
  for (let before = cell; (before = before.previousElementSibling);) column += before.colSpan;
  return cell.colSpan > 1 ? "" : wordsOf(heads[column]);
}

function rowHeading(cell) {
  const heads = all(cell.parentElement, "th");
  const head = heads.findLast((one) => one.cellIndex <= cell.cellIndex) || heads[0];
  const own = [...(head?.childNodes ?? [])].filter((node) => node.nodeName !== "P");
  return wordsOf(...own) || `Row ${cell.parentElement.sectionRowIndex + 1}`;
}

// The words that lead up to it, since the last box or blank.
function wordsBefore(node) {
  const before = [];
  while ((node = node.previousSibling) && !node.matches?.(".ticks, .option, label, .field, p, div")) before.unshift(node);
  return wordsOf(...before).split(/[.·] /).at(-1);
}

function headingAbove(element) {
  for (let at = element; !at.matches(".part"); at = at.previousElementSibling || at.parentElement) {
    const heading = at.matches("h1, h2, h3, .label") ? at : at.matches(".heading, header") && at.querySelector("h1, h2");
    if (heading && wordsOf(heading)) return wordsOf(heading);
  }
  return "Notes";
}

// `own` is what is written beside it, if anything is.
function nameOf(element, own = "") {
  const cell = element.closest("td, th"), block = element.closest(".stat-block, .hand, section.whole, .card");
  const names = [wordsOf(block?.querySelector(".heading > :first-child") || block?.querySelector("h2, b:not(.cue)"))];
  if (cell) {
    const column = columnHeading(cell);
    names.push(rowHeading(cell), own || (/^\d+$/.test(column) ? `${cell.closest("table").dataset.columns || "Column"} ${column}` : column));
  } else {
    const caption = element.closest(".figures > div, .attributes > div")?.querySelector("span");
    const lead = element.previousElementSibling?.matches("p") && element.matches("div") && element.previousElementSibling;
    names.push(own || wordsOf(caption) || wordsBefore(element) || wordsOf(lead) || headingAbove(element));
  }
  return [...new Set(names)].filter(Boolean).map((name) => name.slice(0, LONGEST_NAME)).join(", ");
}
