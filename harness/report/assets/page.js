// The URL fragment holds all the state, so that every view has a link:
// find and kind filter the findings, and q and show the matrix;
// op, dtype, verdict, page and case choose the cases listed.

const PAGE_SIZE = 50;
const settings = JSON.parse(byId("settings").textContent);
const dialog = byId("cases");
const unpacked = new Map();

function unpack(node) {
  const bytes = Uint8Array.from(atob(node.textContent), (char) => char.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}

async function casesOf(op) {
  const table = await unpack(document.querySelectorAll(".packed")[settings.ops.indexOf(op)]);
  const cases = table.id.map((id, i) => ({
    id: table.shortIds ? `${op}-${table.dtype[i]}-${id}` : id,
    dtype: table.dtype[i],
    rank: table.rank[i],
    verdict: settings.worstFirst[table.rank[i]],
    call: table.call[i],
    triggers: table.triggers[i],
    used: table.used[i],
    problems: table.problems[i],
  }));
  const terse = (item) => item.problems === null;
  return cases.sort((a, b) => a.rank - b.rank || b.used - a.used || terse(a) - terse(b));
}

function boundUsed(used) {
  if (used === null) return "";
  if (used > 1) return `error ${times(used)} the bound`;
  return `uses ${used > 0 && used < 0.01 ? "<1" : Math.round(used * 100)}% of the bound`;
}

function problemNodes(problems) {
  if (problems === null) {
    const notice = "Details are left out to keep this page small. They are in results.json.";
    return [element("p", { className: "muted" }, notice)];
  }
  return problems.flatMap(([heading, details]) => [
    element("p", {}, heading),
    details && element("pre", {}, details),
  ]);
}

function caseCard(item, state) {
  const { id, verdict } = item;
  return element(
    "article",
    { className: `case ${verdict}${id === state.case ? " chosen" : ""}` },
    element(
      "div",
      { className: "spread" },
      element("span", { className: "badge" }, `${settings.symbols[verdict]} ${verdict}`),
      element("a", { href: link({ ...state, page: "", case: id }) }, id),
      element("span", { className: "muted" }, boundUsed(item.used)),
    ),
    element("p", {}, element("code", {}, item.call)),
    item.triggers && element("p", { className: "muted" }, element("code", {}, item.triggers)),
    ...problemNodes(item.problems),
    settings.rerun &&
      element(
        "p",
        { className: "command muted" },
        element("code", {}, `${settings.rerun} --case ${id}`),
        element("button", { className: "copy" }, "Copy"),
      ),
  );
}

function fillSelect(select, values, chosen = "") {
  const options = [...new Set([...values, chosen])].filter(Boolean);
  select.replaceChildren(new Option("all", ""), ...options.map((value) => new Option(value)));
  select.value = chosen;
}

function listCases(all, state) {
  const cases = all.filter((item) =>
    ["dtype", "verdict"].every((key) => !state[key] || item[key] === state[key]),
  );
  const pages = Math.max(1, Math.ceil(cases.length / PAGE_SIZE));
  const chosen = cases.findIndex((item) => item.id === state.case);
  const wanted = chosen < 0 ? parseInt(state.page) || 1 : Math.floor(chosen / PAGE_SIZE) + 1;
  const page = Math.min(Math.max(wanted, 1), pages);
  const start = (page - 1) * PAGE_SIZE;
  const shown = cases.slice(start, start + PAGE_SIZE);

  byId("cases-title").textContent = state.op;
  fillSelect(byId("case-dtype"), all.map((item) => item.dtype).sort(), state.dtype);
  fillSelect(byId("case-verdict"), all.map((item) => item.verdict), state.verdict);
  byId("range").textContent = shown.length
    ? `${start + 1} to ${start + shown.length} of ${cases.length}, worst first`
    : "No such cases";
  Object.assign(byId("previous"), { disabled: page === 1, value: page - 1 });
  Object.assign(byId("next"), { disabled: page === pages, value: page + 1 });
  byId("case-list").replaceChildren(...shown.map((item) => caseCard(item, state)));
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  dialog.querySelector(".chosen")?.scrollIntoView();
  dialog.querySelector(".chosen a")?.focus();
}

async function render() {
  const fragment = location.hash;
  const state = readState();
  filterMatrix(state);
  filterFindings(state);
  if (!settings.ops.includes(state.op)) {
    dialog.close();
    return;
  }
  if (!unpacked.has(state.op)) unpacked.set(state.op, casesOf(state.op));
  const cases = await unpacked.get(state.op);
  if (location.hash === fragment) listCases(cases, state);
}

function followFragment() {
  render();
  const { op, q, show } = readState();
  const target = byId(location.hash.slice(1));
  for (let node = target; node; node = node.parentElement) {
    if (node.matches("details")) node.open = true;
  }
  if (target?.matches(".finding")) revealFinding(target);
  if (target) target.scrollIntoView();
  else if (!op && (q || show) && !dialog.open) byId("ops").scrollIntoView({ block: "nearest" });
}

// A link in the matrix keeps the filters, so that closing the list returns to the same view.
function chooseInMatrix(event) {
  const anchor = event.target.closest("a");
  if (!anchor || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  update(Object.fromEntries(new URLSearchParams(anchor.hash.slice(1))), { remember: true });
}

function closeCases() {
  update({ op: "", dtype: "", verdict: "", page: "", case: "" }, { remember: true });
}

async function copyCode(button) {
  const code = button.parentNode.querySelector("code");
  getSelection().selectAllChildren(code);
  try {
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = "Copied";
  } catch {
    button.textContent = "Selected"; // browsers keep the clipboard from pages served over http
  }
  setTimeout(() => (button.textContent = "Copy"), 1500);
}

byId("matrix").addEventListener("click", chooseInMatrix);
byId("close").addEventListener("click", closeCases);
for (const key of ["dtype", "verdict"]) {
  byId(`case-${key}`).addEventListener("change", (event) =>
    update({ [key]: event.target.value, page: "", case: "" }),
  );
}
for (const id of ["previous", "next"]) {
  byId(id).addEventListener("click", (event) => update({ page: event.target.value, case: "" }));
}
dialog.addEventListener("cancel", closeCases);
dialog.addEventListener("click", (event) => {
  if (event.target === dialog && event.offsetX < 0) closeCases();
});
document.addEventListener("click", (event) => {
  if (event.target.matches(".copy")) copyCode(event.target);
});
addEventListener("hashchange", followFragment);
followFragment();
