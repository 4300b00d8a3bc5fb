// A finding's two figures, as SVG. Errors are in units of the tight bound.

const WIDTH = 464;
const CAPPED = 1e9;
const HEAT_STEPS = [
  [1, "within"],
  [1e2, "to 100×"],
  [1e4, "to 1e4×"],
  [1e6, "to 1e6×"],
  [Infinity, "more, or NaN"],
];

function times(used) {
  if (used >= CAPPED) return "at least 1e9×";
  return `${used < 1000 ? +used.toPrecision(3) : used.toExponential(1).replace("+", "")}×`;
}

function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function label(x, y, text, anchor = "middle") {
  return shape("text", { x, y, "text-anchor": anchor }, text);
}

function cross(x, y, radius, className, ...children) {
  const side = 2 * radius;
  const d = `M${x - radius} ${y - radius}l${side} ${side}m0 ${-side}l${-side} ${side}`;
  return shape("path", { d, class: className }, ...children);
}

function figure(className, title, caption, height, parts, ...after) {
  const size = { viewBox: `0 0 ${WIDTH} ${height}`, width: WIDTH, height };
  return element(
    "figure",
    { className },
    element("figcaption", {}, element("b", {}, title), element("br"), caption),
    shape("svg", { ...size, role: "img", "aria-label": `${title}. ${caption}` }, ...parts),
    ...after,
  );
}

function heatMapFigure({ operand, shape: sizes, cells }) {
  const [left, top] = [34, 14];
  const [height, width] = [cells.length, Math.max(...cells.map((row) => row.length))];
  const across = sizes.at(-1) ?? 1;
  const down = sizes.slice(0, -1).reduce((product, size) => product * size, 1);
  const pooled = across > width || down > height;
  const cellWidth = Math.min(22, (WIDTH - left - 8) / width);
  const cellHeight = Math.min(Math.max(cellWidth, 14), 22, 200 / height);
  const parts = cells.flatMap((row, r) =>
    row.flatMap((used, c) => {
      const [x, y] = [left + c * cellWidth, top + r * cellHeight];
      const heat = `heat${HEAT_STEPS.findIndex(([limit]) => used <= limit)}`;
      const size = { width: cellWidth - 1, height: cellHeight - 1 };
      const first = `row ${Math.floor((r * down) / height)}, column ${Math.floor((c * across) / width)}`;
      const tip = shape("title", {}, `${pooled ? "near " : ""}${first}: ${times(used)} the bound`);
      const cell = shape("rect", { x, y, ...size, class: heat }, tip);
      if (used <= 1) return [cell];
      const radius = Math.min(size.width, size.height) / 5;
      return [cell, cross(x + size.width / 2, y + size.height / 2, radius, `cross ${heat}`)];
    }),
  );
  parts.push(label(left + cellWidth / 2, 10, "0"), label(left - 4, top + cellHeight / 2 + 3, "0", "end"));
  if (width > 1) parts.push(label(left + (width - 0.5) * cellWidth, 10, across - 1));
  if (height > 1) parts.push(label(left - 4, top + (height - 0.5) * cellHeight + 3, down - 1, "end"));

  const all = cells.flat();
  const caption =
    `${operand}, shape [${sizes.join(", ")}]: ${all.filter((used) => used > 1).length} of ` +
    `${all.length} ${pooled ? "blocks" : "elements"} beyond the tight bound, ` +
    `the worst by ${times(Math.max(...all))}.` +
    (sizes.length > 2 ? " Leading axes run down, the last across." : "");
  const legend = HEAT_STEPS.map(([, words], step) =>
    element("span", {}, element("i", { className: `heat${step}`, ariaHidden: "true" }, "×"), words),
  );
  return figure(
    "heat-map",
    "Where the example is wrong",
    caption,
    top + height * cellHeight + 4,
    parts,
    element("div", { className: "legend" }, ...legend),
  );
}

function power(exponent) {
  return Math.abs(exponent) <= 2 ? String(+`1e${exponent}`) : `1e${exponent}`;
}

// Negative inputs, zero and positive inputs each get a stretch of the axis. Along a stretch runs
// asinh of the exponent, so that 1e-38 and 1e38 fit while the decades around 1 keep their room.
function inputAxis(inputs, left, right) {
  const exponents = inputs.filter(Boolean).map((x) => Math.log10(Math.abs(x)));
  const low = exponents.length ? Math.floor(Math.min(...exponents)) : 0;
  const high = Math.max(Math.ceil(Math.max(...exponents)), low + 1);
  const signs = [-1, 1].filter((sign) => inputs.some((x) => Math.sign(x) === sign));
  const gap = 30;
  const zero = signs.length === 1 ? (signs[0] > 0 ? left : right) : (left + right) / 2;
  const length = (right - left) / Math.max(signs.length, 1) - gap;
  const [from, to] = [Math.asinh(low), Math.asinh(high)];
  const at = (sign, exponent) => zero + sign * (gap + (length * (Math.asinh(exponent) - from)) / (to - from));

  const ticks = [[zero, "0"]];
  const candidates = [0, high, low, 1, -1, 2, -2, 3, -3, 4, -4, 10, -10, 30, -30, 100, -100];
  for (const exponent of candidates.filter((one) => one >= low && one <= high)) {
    for (const sign of signs) {
      const [x, text] = [at(sign, exponent), (sign < 0 ? "−" : "") + power(exponent)];
      const clear = ([other, words]) => Math.abs(other - x) > 3.2 * (words.length + text.length) + 4;
      if (ticks.every(clear)) ticks.push([x, text]);
    }
  }
  return { ticks, place: (x) => (x ? at(Math.sign(x), Math.log10(Math.abs(x))) : zero) };
}

function curveFigure(points) {
  const [left, right, top, bottom] = [48, WIDTH - 22, 8, 140];
  const { ticks, place } = inputAxis(points.map(([x]) => x), left + 8, right);
  const lowest = -2;
  const highest = Math.max(1, Math.ceil(Math.log10(Math.max(...points.map(([, used]) => used)))));
  const level = (exponent) => bottom - ((bottom - top) * (Math.max(exponent, lowest) - lowest)) / (highest - lowest);
  const rule = (x1, y1, x2, y2, className) => shape("line", { x1, y1, x2, y2, class: className });

  const parts = ticks.flatMap(([x, text]) => [rule(x, top, x, bottom + 4, "grid"), label(x, bottom + 17, text)]);
  for (let exponent = lowest; exponent <= highest; exponent += highest > 3 ? 2 : 1) {
    const y = level(exponent);
    const text = exponent === 0 ? "bound" : `${exponent === lowest ? "≤" : ""}${power(exponent)}×`;
    parts.push(rule(left, y, right, y, exponent === 0 ? "bound" : "grid"), label(left - 3, y + 4, text, "end"));
  }
  for (const [input, used] of points) {
    const [x, y] = [place(input), level(Math.log10(used))];
    const tip = shape("title", {}, `input ${input}: ${times(used)} the bound`);
    parts.push(used > 1 ? cross(x, y, 2.4, "beyond", tip) : shape("circle", { cx: x, cy: y, r: 2, class: "within" }, tip));
  }
  const wrong = points.filter(([, used]) => used > 1).sort((a, b) => b[1] - a[1]);
  const caption =
    `${wrong.length} of ${points.length} inputs beyond the tight bound (×)` +
    `${wrong.length ? `, the worst at ${wrong[0][0]}` : ""}. The input axis is a compressed log scale.`;
  return figure("curve", "Error against input", caption, bottom + 22, parts);
}
