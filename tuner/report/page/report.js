// Draws the report from its data. Text enters the page only as text nodes, so none of it can become markup.
"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const rowsAtOnce = 100;
const mostPoints = 2000;
const mostCurves = 40;

const byId = (id) => document.getElementById(id);
const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);
const greatest = (values) => values.reduce((a, b) => Math.max(a, b), -Infinity);
const least = (values) => values.reduce((a, b) => Math.min(a, b), Infinity);
const cost = (row) => row.weight * row.time;
const figure = (value, digits = 3) => value.toLocaleString("en", { maximumSignificantDigits: digits });
const whole = (value) => value.toLocaleString("en");
const counted = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value) node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}
const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// One device's figures say nothing of another's, so the page shows the one that its address names.
const devices = [...new Set(data.rows.map((row) => row.device))];
const device = devices.find((name) => `#${name}` === location.hash) ?? devices[0];
for (const part of ["rows", "effects", "failures"]) data[part] = data[part].filter((each) => each.device === device);
const emulated = data.rows.some((row) => row.emulated);

const winners = data.rows.filter((row) => row.time > 0).sort((a, b) => cost(b) - cost(a));
const totalCost = sum(winners, cost);
for (const row of winners) row.share = (100 * cost(row)) / totalCost;
let chosen = winners[0];

function drawHeadlines() {
  const headline = (id, value, words) => html("div", { id }, html("strong", {}, value), html("p", {}, words));
  const speedUp = (key, rival) => {
    const known = winners.filter((row) => row[key] > 0);
    if (known.length === 0) return headline(key, "–", `not measured against ${rival}`);
    const ratio = sum(known, (row) => cost(row) * row[key]) / sum(known, cost);
    const scope = known.length < data.rows.length ? `, on ${counted(known.length, "problem")}` : "";
    return headline(key, `${ratio.toFixed(2)}×`, `over ${rival}, weighted by calls${scope}`);
  };
  const failed = sum(data.failures, (group) => group.count);
  document.title = byId("title").textContent = `Temper: ${data.title}`;
  byId("devices").append(...devices.map((name) => (name === device ? html("strong", {}, name) : html("a", { href: `#${name}` }, name))));
  byId("caveat").hidden = !emulated;
  byId("headlines").append(
    speedUp("overDefault", "the default kernels"),
    speedUp("overVendor", "the vendor library"),
    headline("solved", `${whole(winners.length)} of ${whole(data.rows.length)}`, "problems have a verified winner"),
    headline("tried", whole(sum(data.rows, (row) => row.tried)), `candidates tried; ${counted(failed, "failure")}`),
  );
}

/** Round numbers between two positive ones, evenly spread on a logarithmic axis. */
function logTicks(low, high) {
  const decades = Math.log10(high / low);
  if (decades < 0.8) return linearTicks(low, high);
  const ticks = [];
  for (let power = Math.floor(Math.log10(low)); power <= Math.log10(high); power += Math.ceil(decades / 8)) {
    for (const digit of decades > 2.5 ? [1] : [1, 2, 5]) ticks.push(digit * 10 ** power);
  }
  return ticks.filter((tick) => tick >= low && tick <= high);
}

function linearTicks(low, high, finest = 0) {
  const unit = 10 ** Math.floor(Math.log10((high - low) / 4));
  const step = Math.max(finest, unit * [1, 2, 5, 10].find((factor) => (high - low) / (factor * unit) <= 7));
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => (first + i) * step);
}

const logAxis = (label, low, high) => ({ label, ticks: logTicks(low, high), at: (v) => Math.log(v / low) / Math.log(high / low) });
const countAxis = (label, high) => ({ label, ticks: linearTicks(0, high, 1), at: (v) => v / high });

/** Draws two axes, and gives the functions that place values on them. */
function chart(id, across, up) {
  const [width, height, left, right, top, bottom] = [580, 260, 64, 568, 8, 222];
  const x = (value) => (left + across.at(value) * (right - left)).toFixed(1);
  const y = (value) => (bottom - up.at(value) * (bottom - top)).toFixed(1);
  const plot = svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `${up.label} against ${across.label}` });
  for (const tick of across.ticks) {
    plot.append(
      svg("line", { class: "grid", x1: x(tick), x2: x(tick), y1: top, y2: bottom }),
      svg("text", { x: x(tick), y: bottom + 15, "text-anchor": "middle" }, figure(tick)),
    );
  }
  for (const tick of up.ticks) {
    plot.append(
      svg("line", { class: "grid", x1: left, x2: right, y1: y(tick), y2: y(tick) }),
      svg("text", { x: left - 6, y: y(tick), dy: 4, "text-anchor": "end" }, figure(tick)),
    );
  }
  plot.append(
    svg("text", { x: (left + right) / 2, y: height - 4, "text-anchor": "middle" }, across.label),
    svg("text", { transform: `translate(11 ${(top + bottom) / 2}) rotate(-90)`, "text-anchor": "middle" }, up.label),
  );
  byId(id).replaceChildren(plot);
  return { plot, x, y };
}

/** The heaviest of the rows, and last of all, so that it is drawn on top, the chosen one. */
function heaviest(rows, count) {
  const others = rows.slice(0, count).filter((row) => row !== chosen);
  return rows.includes(chosen) ? [...others, chosen] : others;
}

function drawRoofline() {
  const rows = winners.filter((row) => row.tflops > 0 && row.bandwidth > 0);
  if (rows.length === 0) {
    byId("roofline-note").textContent = "No winner has a count of FLOPs.";
    return;
  }
  const intensity = (row) => (1000 * row.tflops) / row.bandwidth;
  const rates = rows.map((row) => row.tflops);
  const peak = data.peakTflops ?? greatest(rates);
  const bandwidth = data.peakBandwidth ?? greatest(winners.map((row) => row.bandwidth));
  const ridge = (1000 * peak) / bandwidth;
  const roof = (value) => Math.min(peak, (value * bandwidth) / 1000);
  const low = Math.min(ridge, least(rows.map(intensity))) / 2;
  const high = Math.max(ridge, greatest(rows.map(intensity))) * 2;
  const { plot, x, y } = chart(
    "roofline",
    logAxis("FLOP for each byte", low, high),
    logAxis("TFLOP/s", Math.min(roof(low), least(rates) / 1.5), Math.max(peak, greatest(rates)) * 1.5),
  );
  plot.append(svg("polyline", { class: "roof", points: [low, ridge, high].map((v) => `${x(v)},${y(roof(v))}`).join(" ") }));
  for (const row of heaviest(rows, mostPoints)) {
    const look = { class: row === chosen ? "point chosen" : "point", r: 3 + 0.7 * Math.sqrt(row.share) };
    const place = { cx: x(intensity(row)), cy: y(row.tflops) };
    plot.append(svg("circle", { ...look, ...place, click: () => choose(row) }, svg("title", {}, row.problem)));
  }
  const origin = (given) => (given ? "as given" : "the best seen here");
  byId("roofline-note").textContent =
    `Roofs: ${figure(peak)} TFLOP/s (${origin(data.peakTflops)}) and ${figure(bandwidth)} GB/s ` +
    `(${origin(data.peakBandwidth)}). Larger points take more of the workload's time.` +
    (rows.length > mostPoints ? ` The ${whole(mostPoints)} heaviest are drawn.` : "");
}

function drawProgress() {
  const rows = heaviest(winners.filter((row) => row.progress.length > 0), mostCurves);
  if (rows.length === 0) {
    byId("progress-note").textContent = "No candidate was timed.";
    return;
  }
  const best = (row) => row.progress.at(-1)[1];
  const worst = greatest(rows.map((row) => row.progress[0][1] / best(row)));
  const { plot, x, y } = chart(
    "progress",
    countAxis("candidates tried", greatest(rows.map((row) => row.tried))),
    logAxis("best so far, over the best found", 0.98, Math.max(1.1, worst * 1.05)),
  );
  for (const row of rows) {
    const steps = row.progress.map(([tried, time], i) => `${i === 0 ? "M" : "H"}${x(tried)} ${i === 0 ? "" : "V"}${y(time / best(row))}`);
    const look = { class: row === chosen ? "curve chosen" : "curve", d: `${steps.join(" ")} H${x(row.tried)}` };
    plot.append(svg("path", look, svg("title", {}, row.problem)));
  }
  byId("progress-note").textContent =
    `A line for each ${winners.length > mostCurves ? `of the ${mostCurves} heaviest problems` : "problem"}. ` +
    `Marked: ${chosen.problem}. Click a row to mark it, and to see all its parameters.`;
}

/** A table that sorts by any column, and shows more rows on request. Returns the function that draws it. */
function sortableTable(id, columns, order, decorate = () => ({})) {
  let shown = rowsAtOnce;
  let rows = [];
  const compare = (a, b) => {
    const [first, second] = [a[order.key], b[order.key]];
    if (first === undefined || second === undefined) return (first === undefined) - (second === undefined);
    const sign = typeof first === "number" ? first - second : collator.compare(first, second);
    return order.descending ? -sign : sign;
  };
  const heading = ({ key, title, format }) => {
    const sort = () => {
      order = { key, descending: order.key === key ? !order.descending : Boolean(format) };
      draw();
      byId(`${id}-${key}`).focus();
    };
    const direction = order.key === key && (order.descending ? "descending" : "ascending");
    return html("th", { class: format && "number", "aria-sort": direction }, html("button", { id: `${id}-${key}`, click: sort }, title));
  };
  const cell = (row, { key, format, look = () => "" }) =>
    html("td", { class: `${format ? "number " : ""}${look(row)}` }, row[key] === undefined ? "" : (format ?? String)(row[key]));
  const showMore = () => {
    shown += 5 * rowsAtOnce;
    draw();
  };
  function draw(given = rows) {
    rows = given;
    const body = [...rows].sort(compare).slice(0, shown).map((row) => html("tr", decorate(row), ...columns.map((column) => cell(row, column))));
    byId(id).replaceChildren(html("table", {}, html("thead", {}, html("tr", {}, ...columns.map(heading))), html("tbody", {}, ...body)));
    if (rows.length > shown) byId(id).append(html("button", { class: "more", click: showMore }, `Show more of the other ${whole(rows.length - shown)}`));
  }
  return draw;
}

const collator = new Intl.Collator("en", { numeric: true });
const ratioColumn = (key, title) => ({ key, title, format: (value) => value.toFixed(2), look: (row) => (row[key] < 0.995 ? "loss" : "") });
for (const row of data.rows) {
  row.name ??= `none (${row.failure})`;
  if (row.solver) row.solver += `, ${figure(row.solverTime, 4)} µs`;
}

const drawWinners = sortableTable(
  "winners",
  [
    { key: "problem", title: "Problem", look: () => "problem" },
    data.rows.some((row) => row.tag) && { key: "tag", title: "Tag" },
    { key: "weight", title: "Calls", format: whole },
    { key: "time", title: emulated ? "CPU µs" : "µs", format: (value) => figure(value, 4) },
    { key: "share", title: "% of time", format: (value) => value.toFixed(1) },
    { key: "tflops", title: "TFLOP/s", format: figure },
    { key: "bandwidth", title: "GB/s", format: figure },
    ratioColumn("overDefault", "vs default"),
    winners.some((row) => row.overVendor) && ratioColumn("overVendor", "vs vendor"),
    { key: "tried", title: "Tried", format: whole },
    { key: "registers", title: "Registers", format: whole },
    { key: "lds", title: "LDS KiB", format: (bytes) => figure(bytes / 1024) },
    { key: "occupancy", title: "Waves/SIMD", format: whole },
    { key: "name", title: "Winner", look: (row) => (row.failure ? "loss" : "kernel") },
    winners.some((row) => row.solver) && { key: "solver", title: "Faster solver", look: () => "faint" },
  ].filter(Boolean),
  { key: "share", descending: true },
  (row) => ({ class: row === chosen && "chosen", click: () => row.time && choose(row) }),
);

function filterWinners() {
  const words = byId("filter").value.toLowerCase().split(/\s+/);
  const text = (row) => `${row.problem} ${row.tag} ${row.name} ${row.kernel ?? ""}`.toLowerCase();
  drawWinners(data.rows.filter((row) => words.every((word) => text(row).includes(word))));
}

function choose(row) {
  chosen = row;
  drawRoofline();
  drawProgress();
  filterWinners();
  byId("parameters").textContent = row?.kernel ?? "";
}

function drawEffects() {
  const tables = new Map();
  for (const { template, parameter, share, best, candidates } of data.effects) {
    if (!tables.has(template)) tables.set(template, html("table", {}));
    const cells = [parameter, html("meter", { value: share }), `${(100 * share).toFixed(0)}%`, share < 0.01 ? "" : `best at ${best}`];
    tables.get(template).append(html("tr", { title: counted(candidates, "candidate") }, ...cells.map((cell) => html("td", {}, cell))));
  }
  for (const [template, table] of tables) byId("effects").append(html("div", {}, html("h3", {}, template), table));
  if (tables.size === 0) byId("effects").append(html("p", {}, "Too few candidates were timed to tell."));
}

function drawFailures() {
  const columns = [
    { key: "count", title: "Count", format: whole },
    { key: "status", title: "Status" },
    { key: "message", title: "Cause, as the first one had it" },
    { key: "problem", title: "Its problem", look: () => "faint" },
    { key: "kernel", title: "Its kernel", look: () => "faint" },
  ];
  if (data.failures.length === 0) byId("failures").append(html("p", {}, "None."));
  else sortableTable("failures", columns, { key: "count", descending: true })(data.failures);
}

function drawAttachments() {
  byId("attachments").hidden = data.attachments.length === 0;
  for (const { name, text } of data.attachments) {
    const link = html("a", { download: name, href: URL.createObjectURL(new Blob([text])) }, "Save");
    byId("attachments").append(html("details", {}, html("summary", {}, name), link, html("pre", {}, text)));
  }
}

window.addEventListener("hashchange", () => location.reload());
byId("filter").addEventListener("input", filterWinners);
drawHeadlines();
choose(chosen);
drawEffects();
drawFailures();
drawAttachments();
