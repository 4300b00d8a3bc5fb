// The URL fragment holds all the state, so that every view has a link:
// find, kind and harm filter the findings, and q, show and sort arrange the matrix;
// op, dtype, verdict, page and case choose the cases listed.

const NO_CASES = { op: "", dtype: "", verdict: "", page: "", case: "" };
const settings = JSON.parse(byId("settings").textContent);
const unpacked = new Map();
let beneathCases = null; // the fragment and scroll position of the view from which the cases were opened

function unpack(node) {
  const bytes = Uint8Array.from(atob(node.textContent), (char) => char.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}

async function render() {
  const fragment = location.hash;
  const state = readState();
  const isKnownOp = settings.ops.includes(state.op);
  reportMissing(state.op && !isKnownOp ? `this run has no case of "${state.op}".` : "");
  filterMatrix(state);
  byId("sort").parentNode.ariaSort = state.sort ? "descending" : "none";
  filterFindings(state);
  if (!isKnownOp) {
    dialog.close();
    return;
  }
  if (!unpacked.has(state.op)) unpacked.set(state.op, casesOf(state.op));
  const cases = await unpacked.get(state.op);
  if (location.hash === fragment) listCases(cases, state);
}

function showFinding(id) {
  const finding = byId(`finding-${id}`);
  if (finding) {
    revealFinding(finding);
    showTarget();
  } else {
    const omitted = " Some were left out to keep it small, and are in results.json.";
    reportMissing(`this page has no finding "${id}".${settings.omittedFindings ? omitted : ""}`);
  }
}

function followFragment() {
  const beneath = dialog.open ? beneathCases : null;
  render();
  const { op, find, kind, harm } = readState();
  if (op) return;
  beneathCases = null;
  if (beneath?.fragment === location.hash) scrollTo(0, beneath.scrollY);
  else if (location.hash.startsWith("#finding-")) showFinding(location.hash.replace("#finding-", ""));
  else if (find || kind || harm) byId("findings").scrollIntoView();
  else showTarget();
}

// A link that sets some state keeps the rest, so that closing the cases returns to the same view.
function followLink(event) {
  const anchor = event.target.closest("a[href^='#'][href*='=']");
  if (!anchor || dialog.open || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const changes = Object.fromEntries(new URLSearchParams(anchor.hash.slice(1)));
  if (changes.op) beneathCases = { fragment: location.hash, scrollY };
  update({ ...NO_CASES, ...changes }, { remember: true });
  if (!changes.op) showTarget();
}

function closeCases() {
  history.pushState(null, "", beneathCases?.fragment || link({ ...readState(), ...NO_CASES }));
  beneathCases = null;
  render();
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

document.addEventListener("click", followLink);
byId("sort").addEventListener("click", () => update({ sort: readState().sort ? "" : "bound" }));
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
