// The dialog that lists an op's findings and cases.

const PAGE_SIZE = 50;
const dialog = byId("cases");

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
    findings: table.findings[i],
    excuses: table.excuses[i],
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

function findingLink(id) {
  const title = byId(`finding-${id}`)?.querySelector(".title").textContent;
  if (!title) return `${id}, which is in results.json but left out to keep this page small`;
  return element("a", { href: `#finding-${id}` }, title);
}

// Older results do not tie a case to its findings, so there the findings of its op stand in.
function findingsOfOp(op, failing) {
  const has = (names, name) => names.split(" ").includes(name);
  const isOwn = ({ dataset }) =>
    has(dataset.folded, op) ||
    (has(dataset.ops, op) && failing.some((item) => has(dataset.dtypes, item.dtype)));
  return failing.length ? findings.filter(isOwn) : [];
}

function listFindings(cases, op) {
  const named = Map.groupBy(cases.flatMap((item) => item.findings), (id) => id);
  const places = new Map(findings.map((finding, place) => [idOf(finding), place]));
  const place = (id) => places.get(id) ?? places.size;
  const failing = cases.filter((item) => settings.failing.includes(item.verdict));
  const ids = named.size
    ? [...named.keys()].sort((a, b) => place(a) - place(b))
    : findingsOfOp(op, failing).map((finding) => idOf(finding));
  const items = ids.map((id) => {
    const count = named.has(id) && ` in ${named.get(id).length} of these cases`;
    return element("li", {}, findingLink(id), element("span", { className: "muted" }, count));
  });
  byId("case-findings").hidden = !ids.length;
  byId("case-findings").replaceChildren(element("h3", {}, "Findings"), element("ul", {}, ...items));
}

function caseCard(item, state) {
  const { id, verdict } = item;
  return element(
    "article",
    { className: `case ${verdict}${id === state.case ? " chosen" : ""}` },
    element(
      "div",
      { className: "spread" },
      element("span", { className: "badge" }, `${settings.symbols[verdict]} ${verdict.replace("-", " ")}`),
      element("a", { href: link({ ...state, page: "", case: id }) }, id),
      element("span", { className: "muted" }, boundUsed(item.used)),
    ),
    element("p", {}, element("code", {}, item.call)),
    item.triggers && element("p", { className: "muted" }, element("code", {}, item.triggers)),
    ...item.findings.map((found) => element("p", { className: "cause" }, "Finding ", findingLink(found))),
    ...item.excuses.map((excuse) => element("p", { className: "cause" }, excuse)),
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
  listFindings(cases, state.op);
  if (state.case && !all.some((item) => item.id === state.case)) {
    byId("range").textContent = `Not found: ${state.op} has no case "${state.case}".`;
  }
  byId("case-list").replaceChildren(...shown.map((item) => caseCard(item, state)));
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  dialog.querySelector(".chosen")?.scrollIntoView();
  dialog.querySelector(".chosen a")?.focus();
}
