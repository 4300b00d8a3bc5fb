// The list of findings: its filters, and the figures and script that an opened one shows.

const FIRST_FINDINGS = 12;
const findings = [...document.querySelectorAll(".finding")];
let showsAllFindings = false;

function filterFindings({ find = "", kind = "" }) {
  if (!byId("find")) return;
  byId("find").value = find;
  byId("kind").value = kind;
  const words = find.toLowerCase().split(/\s+/);
  const matches = findings.filter(({ dataset, firstElementChild }) => {
    const text = `${dataset.terms} ${firstElementChild.textContent}`.toLowerCase();
    return (!kind || dataset.kind === kind) && words.every((word) => text.includes(word));
  });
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
byId("all-findings")?.addEventListener("click", () => {
  const last = findings.findLast((finding) => !finding.hidden);
  showAllFindings();
  const next = findings.slice(findings.indexOf(last) + 1).find((finding) => !finding.hidden);
  next.firstElementChild.focus(); // the button is gone, and the keyboard must not lose its place
});
