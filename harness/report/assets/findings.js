// The list of findings: its filters, and the figures and script that an opened one shows.

const FIRST_FINDINGS = 12;
const findings = [...document.querySelectorAll(".finding")];
let showsAllFindings = false;

function idOf(finding) {
  return finding.id.slice("finding-".length);
}

// How well a finding matches a word, from 1 for its own op down to 4, or 0 for not at all.
// Prose matches only from the start of a word, so that "where" does not find "elsewhere".
function rankOf(finding, word) {
  const { ops, folded, dtypes, origin } = finding.dataset;
  if (searchWords(ops).includes(word)) return 1;
  if (searchWords(folded).includes(word)) return 2;
  if ([ops, folded, dtypes, origin, idOf(finding)].join(" ").toLowerCase().includes(word)) return 3;
  const parts = finding.firstElementChild.textContent.toLowerCase().split(word);
  return parts.slice(0, -1).some((before) => !/[a-z]$/.test(before)) ? 4 : 0;
}

function filterFindings({ find = "", kind = "", harm = "" }) {
  if (!findings.length) return;
  byId("find").value = find;
  byId("kind").value = kind;
  for (const button of document.querySelectorAll("#harms button")) {
    button.ariaPressed = button.value === harm;
  }
  const words = searchWords(find);
  const sum = (ranks) => ranks.reduce((total, rank) => total + rank, 0);
  const matches = findings
    .filter(({ dataset }) => (!kind || dataset.kind === kind) && (!harm || dataset.harm === harm))
    .map((finding) => [finding, words.map((word) => rankOf(finding, word))])
    .filter(([, ranks]) => ranks.every(Boolean))
    .sort(([, a], [, b]) => sum(a) - sum(b))
    .map(([finding]) => finding);
  setChildren(byId("finding-list"), [...new Set([...matches, ...findings])]);
  const shown = new Set(showsAllFindings ? matches : matches.slice(0, FIRST_FINDINGS));
  for (const finding of findings) finding.hidden = !shown.has(finding);
  byId("found").textContent = `${shown.size} of ${findings.length} shown`;
  byId("all-findings").hidden = shown.size === matches.length;
  byId("all-findings").textContent = `Show ${matches.length - shown.size} more`;
}

function showAllFindings() {
  showsAllFindings = true;
  filterFindings(readState());
}

function revealFinding(finding) {
  if (finding.hidden) showAllFindings();
}

async function showAttached(finding) {
  const packed = finding.querySelector(".attached");
  if (!packed) return;
  packed.remove();
  const { heatMap, curve, script } = await unpack(packed);
  const figures = [heatMap && heatMapFigure(heatMap), curve && curveFigure(curve)];
  finding.querySelector(".body").append(element("div", {}, ...figures));
  if (!script) return;
  const text = element(
    "div",
    { className: "script" },
    element("pre", { tabIndex: 0 }, element("code", {}, script)),
    element("button", { className: "copy" }, "Copy"),
  );
  const title = element("summary", {}, "Show the script");
  finding.querySelector(".repro").append(element("details", { className: "more" }, title, text));
}

for (const finding of findings) {
  finding.addEventListener("toggle", () => showAttached(finding));
  if (finding.open) queueMicrotask(() => showAttached(finding));
}
byId("find")?.addEventListener("input", (event) => update({ find: event.target.value }));
byId("kind")?.addEventListener("change", (event) => update({ kind: event.target.value }));
byId("harms")?.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button) update({ harm: button.ariaPressed === "true" ? "" : button.value });
});
byId("all-findings").addEventListener("click", () => {
  showAllFindings();
  const next = byId("finding-list").children[FIRST_FINDINGS];
  next.firstElementChild.focus(); // the button is gone, and the keyboard must not lose its place
});
