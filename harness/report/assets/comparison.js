function render() {
  reportMissing("");
  const { q, show } = readState();
  filterMatrix({ q, show });
}

function followFragment() {
  render();
  showTarget();
}

addEventListener("hashchange", followFragment);
followFragment();
