// Runs before the page is drawn, so that a chosen theme shows from the start.

try {
  const chosen = localStorage.getItem("grad-harness-theme");
  if (chosen) document.documentElement.dataset.theme = chosen;
} catch {
  // A browser may refuse storage, as in a sandboxed frame. The system's theme then applies.
}

document.addEventListener("click", (event) => {
  if (event.target.id !== "theme") return;
  const root = document.documentElement.dataset;
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.theme = (root.theme ?? preferred) === "dark" ? "light" : "dark";
  try {
    localStorage.setItem("grad-harness-theme", root.theme);
  } catch {
    // Without storage, the choice lasts until the page is loaded again.
  }
});
