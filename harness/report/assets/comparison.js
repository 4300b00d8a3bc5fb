function render() {
  filterMatrix(readState());
}

addEventListener("hashchange", render);
render();
