// A long page's contents, from its own headings, behind a button that is always in reach.
// A gamebook has none, since they would give its story away: reading.js lists the reader's pages.
(() => {
  if (main.querySelector('.entry[id^="entry-"]')) return;
  const LONG = 2.5, FEW_HEADINGS = 40;
  let targets = 0;

  // In a frame, a link to "#here" would lead to the address of the page around it.
  addEventListener("click", (event) => {
    const target = targetOf(event);
    if (!target) return;
    event.preventDefault();
    show(false);
    if (window === top) location.hash = target.id;
    target.scrollIntoView();
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
  });

  const linkTo = (target, text) => make("a", { href: `#${(target.id ||= `heading-${++targets}`)}` }, text);
  const showing = (part, selector) => all(part, selector).filter((heading) => wordsOf(heading) && heading.getClientRects().length);

  // A part with a title has its headings under that. In any other, each heading stands alone.
  function itemsOf(part, whole) {
    const [title] = showing(part, "h1");
    const headings = title && !whole ? [] : showing(part, "h2, .heading h3");
    if (!title && !headings.length) return [make("li", {}, linkTo(part, part.dataset.label))];
    if (!title) return headings.map((heading) => make("li", {}, linkTo(heading, wordsOf(heading))));
    const under = (headings.length || !whole ? headings : showing(part, "h3")).map((one) => make("li", {}, linkTo(one, wordsOf(one))));
    const kind = part.dataset.label.split(" · ").at(-1);
    const link = linkTo(title, wordsOf(title));
    if (parts.length > 1 && kind !== wordsOf(title)) link.append(" ", make("small", {}, kind));
    return [make("li", {}, link, make("ul", {}, ...under))];
  }

  const list = make("ul", { hidden: true });
  const toggle = make("button", { type: "button", ariaExpanded: "false", onclick: () => show(list.hidden) }, "Contents");
  const nav = make("nav", { className: "contents-list", ariaLabel: "Contents" }, toggle, list);

  function show(open) {
    list.hidden = !open;
    toggle.ariaExpanded = String(open);
    if (!open) return;
    const here = parts.find((part) => part.getBoundingClientRect().bottom > innerHeight / 3) || parts.at(-1);
    const few = all(main, "h2").length <= FEW_HEADINGS;
    const items = parts.map((part) => itemsOf(part, few || part === here));
    list.replaceChildren(...items.flat());
    const [current] = items[parts.indexOf(here)];
    current.firstChild.ariaCurrent = "location";
    list.scrollTop = current.offsetTop - list.clientHeight / 3;
  }
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || list.hidden) return;
    show(false);
    toggle.focus();
  });
  main.addEventListener("click", () => show(false));

  document.body.prepend(nav);
  new ResizeObserver(() => (nav.hidden = main.offsetHeight < LONG * innerHeight)).observe(main);
})();
