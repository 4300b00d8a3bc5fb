// What every page has: state in the URL fragment, a matrix with filters, and the theme.
// Each page supplies render(). Text from a run only ever enters a page as text nodes.

const byId = (id) => document.getElementById(id);
const rows = [...document.querySelectorAll("#matrix tr[data-op]")];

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

function filterMatrix({ q = "", show = "" }) {
  byId("search").value = q;
  byId("show").value = show;
  const words = q.toLowerCase().split(/\s+/);
  for (const row of rows) {
    const name = `${row.dataset.op} ${row.parentNode.dataset.family}`.toLowerCase();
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
  const visible = rows.filter((row) => !row.hidden);
  let cell = event.target.closest("td, th");
  let [row, column] = [visible.indexOf(cell.parentNode), cell.cellIndex];
  do {
    row += down;
    column += right;
    cell = visible[row]?.cells[column];
  } while (cell && !cell.querySelector("a"));
  cell?.querySelector("a").focus();
  event.preventDefault();
}

function toggleTheme() {
  const root = document.documentElement.dataset;
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.theme = (root.theme ?? preferred) === "dark" ? "light" : "dark";
}

byId("theme").addEventListener("click", toggleTheme);
byId("search").addEventListener("input", (event) => update({ q: event.target.value }));
byId("show").addEventListener("change", (event) => update({ show: event.target.value }));
byId("matrix").addEventListener("keydown", moveInMatrix);
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && !event.target.closest("input, dialog")) {
    event.preventDefault();
    byId("search").focus();
  }
});
