// What every page has: state in the URL fragment, and a matrix with filters.
// Each page supplies render(). Text from a run only ever enters a page as text nodes.

const byId = (id) => document.getElementById(id);
const rows = [...document.querySelectorAll("#matrix tr[data-op]")];
const familyOf = new Map(rows.map((row) => [row, row.parentNode]));

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

function readState() {
  const fragment = location.hash.slice(1);
  return fragment.includes("=") ? Object.fromEntries(new URLSearchParams(fragment)) : {};
}

function link(state) {
  return `#${new URLSearchParams(Object.entries(state).filter(([, value]) => value))}`;
}

function update(changes, { remember = false } = {}) {
  history[remember ? "pushState" : "replaceState"](null, "", link({ ...readState(), ...changes }));
  render();
}

function searchWords(text) {
  return text.toLowerCase().split(/\s+/).filter(Boolean);
}

// Moving a node takes the focus from it, so nothing is moved where the order is already right.
function setChildren(parent, nodes) {
  const { children } = parent;
  const isSame = nodes.length === children.length && nodes.every((node, i) => node === children[i]);
  if (!isSame) parent.replaceChildren(...nodes);
}

function reportMissing(what) {
  Object.assign(byId("not-found"), { hidden: !what, textContent: what && `Not found: ${what}` });
  if (what) scrollTo(0, 0);
}

// Scrolls to the element that the fragment names, or to the matrix if the fragment filters it.
function showTarget() {
  const name = location.hash.slice(1);
  const { q, show, sort } = readState();
  const target = byId(name) ?? (q || show || sort ? byId("ops") : null);
  for (let node = target; node; node = node.parentElement) {
    if (node.matches("details")) node.open = true;
  }
  target?.scrollIntoView();
  if (!target && name && !name.includes("=")) reportMissing(`this page has no "${name}".`);
}

// Rows leave their families for the top of the matrix: all when it is sorted, and otherwise the
// op that a search names exactly.
function arrangeMatrix(words, sort) {
  const ranked = sort
    ? rows.toSorted((a, b) => b.dataset.used - a.dataset.used)
    : rows.filter((row) => words.includes(row.dataset.op.toLowerCase()));
  setChildren(byId("ranked"), ranked);
  for (const [family, members] of Map.groupBy(rows, (row) => familyOf.get(row))) {
    setChildren(family, [family.rows[0], ...members.filter((row) => !ranked.includes(row))]);
  }
}

function filterMatrix({ q = "", show = "", sort = "" }) {
  byId("search").value = q;
  byId("show").value = show;
  const words = searchWords(q);
  arrangeMatrix(words, sort);
  for (const row of rows) {
    const name = `${row.dataset.op} ${familyOf.get(row).dataset.family}`.toLowerCase();
    const hasVerdict = !show || row.dataset.verdicts.split(" ").includes(show);
    row.hidden = !(hasVerdict && words.every((word) => name.includes(word)));
  }
  for (const family of byId("matrix").tBodies) {
    family.hidden = !family.querySelector("tr[data-op]:not([hidden])");
  }
  byId("shown").textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length} ops`;
}

function moveInMatrix(event) {
  const steps = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  if (!(event.key in steps) || event.altKey || event.metaKey || event.ctrlKey) return;
  const [down, right] = steps[event.key];
  const visible = [...byId("matrix").querySelectorAll("tr[data-op]:not([hidden])")];
  let cell = event.target.closest("tbody :is(td, th)");
  if (!cell) return;
  let [row, column] = [visible.indexOf(cell.parentNode), cell.cellIndex];
  do {
    row += down;
    column += right;
    cell = visible[row]?.cells[column];
  } while (cell && !cell.querySelector("a"));
  cell?.querySelector("a").focus();
  event.preventDefault();
}

byId("search").addEventListener("input", (event) => update({ q: event.target.value }));
byId("show").addEventListener("change", (event) => update({ show: event.target.value }));
byId("matrix").addEventListener("keydown", moveInMatrix);
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && !event.target.closest("input, dialog")) {
    event.preventDefault();
    byId("search").focus();
  }
});
