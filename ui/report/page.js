// The script of report.html: tabs, search, filters and pages. It only chooses which markup is in sight.

const PAGE_SIZE = 50;
const ROWS_INDEXED_AT_ONCE = 25;
/** The tags within a sentence, and the words that every timeline and every link repeats. */
const NOT_SEARCHED = /<\/?(?:code|mark)>|<div class="wait"[^]*?<\/div>|<a class="permalink".*/g;
/** @type {Record<string, string>} */
const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', nbsp: " ", "#x27": "'", "#x2f": "/" };

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} within
 * @returns {T[]}
 */
function all(selector, kind, within = document) {
  return [...within.querySelectorAll(selector)].flatMap((found) => (found instanceof kind ? [found] : []));
}

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 */
function one(selector, kind) {
  const element = document.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`The report has no ${selector}`);
}

/** @type {(selector: string, act: (element: HTMLElement) => void) => void} */
const onClick = (selector, act) => {
  for (const element of all(selector, HTMLElement)) element.addEventListener("click", () => act(element));
};

/** Without letter case and accents. @param {string} text */
const folded = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toUpperCase();

/** The text of some markup, folded. @param {string} markup */
function searchable(markup) {
  const text = markup.replace(NOT_SEARCHED, "").replace(/(?:<[^>]*>\s*)+/g, " ");
  return folded(text.replace(/&([#\w]+);/g, (whole, /** @type {string} */ name) => ENTITIES[name] ?? whole));
}

/** Its words, and its phrases in quotation marks. @param {string} query */
const termsOf = (query) =>
  [
    ...folded(query)
      .replaceAll("`", "")
      .matchAll(/"([^"]+)"|[^\s"]+/g),
  ].map(([word, phrase]) => phrase ?? word);

class Scenario {
  /** What "Expand all" or "Collapse all" asked for while it was out of sight. @type {boolean | undefined} */
  wanted;
  /** @type {string | undefined} */
  #text;
  #lines;

  /**
   * @param {HTMLDetailsElement} element
   * @param {string[]} lines The markup that packed scenarios share, escaped like the rest of the page.
   */
  constructor(element, lines) {
    this.element = element;
    this.#lines = lines;
    this.tone = element.classList[1] ?? "";
    this.requirements = all(".tag", HTMLElement, element.children[0]).map((tag) => tag.textContent);
  }

  #packed() {
    const numbers = this.element.dataset.lines?.split(" ") ?? [];
    return numbers.map((number) => this.#lines[Number(number)]).join("\n");
  }

  text() {
    return (this.#text ??= searchable(this.element.innerHTML + this.#packed()));
  }

  steps() {
    return all(".step", HTMLDetailsElement, this.element);
  }

  /** Brings it up to date for being seen, and flags the steps that hold `terms`. @param {string[]} terms */
  prepare(terms) {
    const { element, wanted } = this;
    this.wanted = undefined;
    element.open = wanted ?? element.open;
    if (element.open && element.dataset.lines) {
      element.insertAdjacentHTML("beforeend", this.#packed());
      delete element.dataset.lines;
    }
    const flag = one("#scenarios", HTMLElement).dataset.hit ?? "";
    for (const step of this.steps()) {
      // Collapsing leaves a failed step as it started, ready for its scenario to be opened again.
      if (wanted !== undefined) step.open = wanted || step.querySelector(".notice") !== null;
      const text = element.open && terms.length > 0 && searchable(step.innerHTML);
      const title = step.querySelector("span");
      if (text && terms.every((term) => text.includes(term))) title?.setAttribute("data-hit", flag);
      else title?.removeAttribute("data-hit");
    }
  }
}

class List {
  lines = all(".lines", HTMLScriptElement).flatMap(({ text }) => text.split("\n").slice(0, -1));
  scenarios = all(".scenario", HTMLDetailsElement).map((element) => new Scenario(element, this.lines));
  search = one("#search", HTMLInputElement);
  requirement = one("#requirement", HTMLSelectElement);
  outcomes = all(".outcomes button", HTMLElement);
  outcome = this.outcomes[0];
  matching = this.scenarios;
  /** @type {Set<Scenario>} */
  shown = new Set();
  page = 0;

  filter() {
    const terms = termsOf(this.search.value);
    const requirement = this.requirement.value;
    const found = this.scenarios.filter(
      (scenario) =>
        (!requirement || scenario.requirements.includes(requirement)) &&
        terms.every((term) => scenario.text().includes(term)),
    );
    for (const button of this.outcomes) {
      const ofOutcome = found.filter(({ tone }) => button.dataset.tones?.includes(tone));
      button.querySelector("small")?.replaceChildren(String(ofOutcome.length));
      button.setAttribute("aria-pressed", String(button === this.outcome));
      if (button === this.outcome) this.matching = ofOutcome;
    }
    one("#nothing", HTMLElement).hidden = this.matching.length > 0 || this.scenarios.length === 0;
    this.turnTo(0);
  }

  clear() {
    this.search.value = this.requirement.value = "";
    this.outcome = this.outcomes[0];
    this.filter();
  }

  /** @param {number} page */
  turnTo(page) {
    const last = Math.max(0, Math.ceil(this.matching.length / PAGE_SIZE) - 1);
    this.page = Math.max(0, Math.min(page, last));
    this.show(this.page * PAGE_SIZE, PAGE_SIZE);
    one("#list", HTMLElement).classList.toggle("paged", last > 0);
    for (const pager of all(".pager", HTMLElement)) {
      pager.hidden = last === 0;
      pager.firstElementChild?.setAttribute("aria-disabled", String(this.page === 0));
      pager.lastElementChild?.setAttribute("aria-disabled", String(this.page === last));
    }
  }

  /** @type {(start: number, count: number, withSteps?: number) => void} */
  show(start, count, withSteps = count) {
    const shown = new Set(this.matching.slice(start, start + count));
    for (const scenario of [...this.shown, ...shown]) {
      scenario.element.classList.toggle("shown", shown.has(scenario));
    }
    this.shown = shown;
    const terms = termsOf(this.search.value);
    for (const scenario of [...shown].slice(0, withSteps)) scenario.prepare(terms);
    const range = one("#range", HTMLOutputElement);
    range.value = (shown.size > 0 ? (range.dataset.text ?? "") : "")
      .replace("%first", String(start + 1))
      .replace("%last", String(start + shown.size))
      .replace("%count", String(this.matching.length));
  }

  /** @param {boolean} open */
  openAll(open) {
    for (const scenario of this.matching) scenario.wanted = open;
    this.turnTo(this.page);
  }

  /** Opens it, and the step with this number, whatever the filters were. @type {(scenario: Scenario, step: number) => void} */
  reveal(scenario, step) {
    if (!this.matching.includes(scenario)) this.clear();
    this.turnTo(Math.floor(this.matching.indexOf(scenario) / PAGE_SIZE));
    scenario.element.open = true;
    scenario.prepare(termsOf(this.search.value));
    const target = scenario.steps()[step - 1] ?? scenario.element;
    target.open = true;
    target.scrollIntoView();
    target.querySelector("summary")?.focus({ preventScroll: true });
  }

  /** Between the reader's actions, so that the first search is quick too. */
  index(start = 0) {
    const end = start + ROWS_INDEXED_AT_ONCE;
    for (const scenario of this.scenarios.slice(start, end)) scenario.text();
    if (end < this.scenarios.length) setTimeout(() => this.index(end));
  }
}

/** @param {List} list */
function connectList(list) {
  list.search.addEventListener("input", () => list.filter());
  list.requirement.addEventListener("change", () => list.filter());
  onClick(".outcomes button", (button) => {
    // A second press lifts the filter.
    list.outcome = button === list.outcome ? list.outcomes[0] : button;
    list.filter();
  });
  onClick("#clear", () => {
    list.clear();
    list.search.focus();
  });
  onClick("#expand", () => list.openAll(true));
  onClick("#collapse", () => list.openAll(false));
  onClick(".pager button", (button) => {
    list.turnTo(list.page + (button.matches(".next") ? 1 : -1));
    if (button.matches(".last *")) one(`.listing .${button.className}`, HTMLElement).focus();
  });
  document.addEventListener(
    "toggle",
    ({ target }) =>
      [...list.shown].find(({ element }) => element === target)?.prepare(termsOf(list.search.value)),
    true,
  );
  addEventListener("beforeprint", () => {
    const withSteps = Number(one("#scenarios", HTMLElement).dataset.unpacked);
    one("#packed", HTMLElement).hidden = list.matching.length <= withSteps;
    list.show(0, Infinity, withSteps);
    for (const links of all(".matrix details", HTMLDetailsElement)) links.open = true;
  });
  addEventListener("afterprint", () => list.turnTo(list.page));
}

/** Follows `#requirements`, `#scenario-12` and `#scenario-12-step-3`. @param {List} list */
function connectLinks(list) {
  const follow = () => {
    const sections = all("main > section", HTMLElement);
    const current = sections.find(({ id }) => `#${id}` === location.hash) ?? sections[0];
    for (const section of sections) {
      section.classList.toggle("current", section === current);
      one(`.tabs [href="#${section.id}"]`, HTMLElement).setAttribute(
        "aria-current",
        String(section === current),
      );
    }
    const [id, step] = location.hash.slice(1).split("-step-");
    const scenario = list.scenarios.find(({ element }) => element.id === id);
    if (scenario) list.reveal(scenario, Number(step));
  };
  for (const link of all("a[data-step]", HTMLAnchorElement)) link.hash += `-step-${link.dataset.step ?? ""}`;
  for (const tab of all(".tabs a", HTMLAnchorElement)) {
    tab.addEventListener("click", (event) => {
      // Following it would scroll the page.
      event.preventDefault();
      history.pushState(null, "", tab.hash);
      follow();
    });
  }
  addEventListener("hashchange", follow);
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === list.search) return;
    event.preventDefault();
    one(".tabs a", HTMLElement).click();
    list.search.select();
    list.search.focus();
  });
  follow();
}

function connectTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const { dataset } = document.documentElement;
  const isDark = () => (dataset.theme ? dataset.theme === "dark" : system.matches);
  const tell = () => one("#theme", HTMLElement).setAttribute("aria-pressed", String(isDark()));
  onClick("#theme", () => {
    dataset.theme = isDark() ? "light" : "dark";
    tell();
  });
  system.addEventListener("change", tell);
  tell();
}

document.documentElement.classList.add("scripted");
document.addEventListener("DOMContentLoaded", () => {
  one("#loading", HTMLElement).remove();
  const list = new List();
  list.filter();
  connectList(list);
  connectLinks(list);
  connectTheme();
  setTimeout(() => list.index());
});
