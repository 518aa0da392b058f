// Draws the profile's spans on a canvas the size of the view, so that the cost follows what is visible.
"use strict";

const ROW = 18, GAP = 6, RULER = 24, LABELS = 210, FIELDS = 5;
const COLOURS = {unclosed: "#f0b7a4", point: "#7a3ec8", wait: "#c9ced6", transfer: "#8fd3e8", fault: "#ff6b6b"};
const data = JSON.parse(document.getElementById("data").textContent);
const frame = document.getElementById("timeline");
const canvas = frame.querySelector("canvas");
const pen = canvas.getContext("2d");

let height = RULER, last = 1;
for (const lane of data.lanes) {
    lane.top = height;
    lane.bottom = height += Math.max(lane.rows, 1) * ROW + GAP;
    for (let at = 0, time = 0; at < lane.spans.length; at += FIELDS) {
        lane.spans[at] = time += lane.spans[at];
        last = Math.max(last, time + lane.spans[at + 1]);
    }
}
const view = {start: 0, length: last};
const cyclesPerPixel = () => view.length / (frame.clientWidth - LABELS - GAP);
const xOf = (time) => LABELS + (time - view.start) / cyclesPerPixel();
const timeOf = (x) => view.start + (x - LABELS) * cyclesPerPixel();

// Calls `visit` for each of the lane's spans that touches the times from `start` to `end`.
function visitSpans(lane, start, end, visit) {
    const spans = lane.spans;
    for (let at = 0; at < spans.length && spans[at] <= end; at += FIELDS) {
        if (spans[at] + spans[at + 1] >= start) {
            visit({start: spans[at], length: spans[at + 1], zone: spans[at + 2], kind: data.kinds[spans[at + 3]],
                   row: spans[at + 4]});
        }
    }
}

function drawText(text, x, y, room, colour) {
    const fits = Math.floor(room / 6.7);
    if (fits > 2) {
        pen.fillStyle = colour;
        pen.fillText(text.length > fits ? `${text.slice(0, fits - 1)}\u2026` : text, x, y);
    }
}

function drawLane(lane, top, ink) {
    const scale = 1 / cyclesPerPixel(), width = frame.clientWidth, drawnTo = [];
    drawText(lane.name, 4, top + 13, LABELS - 8, ink);
    visitSpans(lane, view.start, view.start + view.length, (span) => {
        const x = LABELS + (span.start - view.start) * scale, least = span.kind === "fault" ? 4 : 1;
        const left = Math.max(x, LABELS), right = Math.max(Math.min(x + span.length * scale, width), left + least);
        if (right > (drawnTo[span.row] ?? 0) + 0.5 || span.kind === "fault") {
            drawnTo[span.row] = right;
            pen.fillStyle = COLOURS[span.kind] ?? `hsl(${40 + (span.zone * 47) % 240} 60% 74%)`;
            pen.fillRect(left, top + span.row * ROW, Math.max(right - left - 1, least), ROW - 1);
            drawText(data.zones[span.zone].name, left + 3, top + span.row * ROW + 13, right - left - 6, "#1c2128");
        }
    });
}

function draw() {
    const width = frame.clientWidth, shown = frame.clientHeight, style = getComputedStyle(document.body);
    Object.assign(canvas, {width: width * devicePixelRatio, height: shown * devicePixelRatio});
    Object.assign(canvas.style, {width: `${width}px`, height: `${shown}px`});
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.font = "11px ui-monospace, monospace";
    for (const lane of data.lanes) {
        if (lane.bottom > frame.scrollTop && lane.top < frame.scrollTop + shown) {
            drawLane(lane, lane.top - frame.scrollTop, style.color);
            pen.fillStyle = "#8884";
            pen.fillRect(0, lane.bottom - frame.scrollTop - GAP / 2, width, 1);
        }
    }
    pen.clearRect(0, 0, width, RULER - 2);
    drawText("chip: core, RISC \\ cycles", 4, 14, LABELS, style.color);
    const rough = Math.max(cyclesPerPixel() * 120, 1), decade = 10 ** Math.floor(Math.log10(rough));
    const step = [1, 2, 5, 10].find((factor) => factor * decade >= rough) * decade;
    for (let time = Math.ceil(view.start / step) * step; xOf(time) < width; time += step) {
        drawText(time.toLocaleString("en"), xOf(time) + 4, 14, 200, style.color);
        pen.fillRect(xOf(time), 4, 1, RULER - 8);
    }
}

function show(start, length) {
    view.length = Math.min(Math.max(length, 10), last);
    view.start = Math.min(Math.max(start, 0), last - view.length);
    draw();
}

function zoom(factor, around = view.start + view.length / 2) {
    show(around - (around - view.start) * factor, view.length * factor);
}

function spanUnder(event) {
    const y = event.offsetY + frame.scrollTop, time = timeOf(event.offsetX), slack = 2 * cyclesPerPixel();
    const lane = data.lanes.find((each) => y >= each.top && y < each.bottom);
    let found;
    if (lane) {
        visitSpans(lane, time - slack, time + slack, (span) => {
            found = span.row === Math.floor((y - lane.top) / ROW) ? span : found;
        });
    }
    return found;
}

function describe(span) {
    const zone = data.zones[span.zone];
    const microseconds = data.megahertz ? ` (${(span.length / data.megahertz).toFixed(3)} \u00b5s)` : "";
    return `${span.kind}: ${zone.name}, from cycle ${span.start} for ${span.length}${microseconds}` +
        (zone.file ? `, at ${zone.file}:${zone.line}` : "");
}

canvas.addEventListener("mousemove", (event) => {
    if (event.buttons) {
        show(view.start - event.movementX * cyclesPerPixel(), view.length);
    }
    const span = spanUnder(event);
    document.getElementById("pointed").textContent = span ? describe(span) : "";
});
canvas.addEventListener("dblclick", (event) => {
    const span = spanUnder(event);
    if (span) {
        show(span.start - span.length / 10, span.length * 1.2);
    }
});
canvas.addEventListener("wheel", (event) => {
    if (event.ctrlKey) {
        event.preventDefault();
        zoom(event.deltaY > 0 ? 1.3 : 1 / 1.3, timeOf(event.offsetX));
    }
}, {passive: false});
document.getElementById("in").addEventListener("click", () => zoom(0.5));
document.getElementById("out").addEventListener("click", () => zoom(2));
document.getElementById("all").addEventListener("click", () => show(0, last));
frame.addEventListener("scroll", draw);
addEventListener("resize", draw);
frame.firstElementChild.style.height = `${height}px`;
draw();
