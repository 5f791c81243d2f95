import { AXIS_WIDTH, INK, LINE_HEIGHT, Scale, Sheet, clamp } from "./sheet.js";

/** @typedef {import("./model.js").Figure} Figure */
/** @typedef {import("./model.js").Point} Point */
/** @typedef {import("./model.js").Run} Run */
/** @typedef {{title: string, height: number, of: (run: Run) => number[]}} Curve */

/** @type {Curve[]} */
const CURVES = [
  { title: "height (m)", height: 100, of: (run) => run.values("y") },
  { title: "vertical speed (m/s)", height: 60, of: (run) => run.values("vy") },
  { title: "horizontal speed (m/s)", height: 60, of: (run) => run.horizontalSpeeds },
];
const STRIP_GAP = 6;
const BAND_HEIGHT = 17;
/** A run's states and, below them, its presses. */
const STRIP_HEIGHT = 31;
const MARK_WIDTH = 8;

const FIRST_SPAN_SECONDS = 20;
const LEAST_SPAN_SECONDS = 0.05;

/**
 * A range with room around it for every run's values in `rows`.
 * @param {Curve} curve
 * @param {Map<Run, Point>} rows
 * @returns {Point}
 */
function rangeOf(curve, rows) {
  let low = Infinity;
  let high = -Infinity;
  for (const [run, [first, last]] of rows) {
    for (const value of curve.of(run).slice(first, last + 1)) {
      low = Math.min(low, value);
      high = Math.max(high, value);
    }
  }
  const middle = (low + high) / 2;
  const half = 0.6 * Math.max(high - low, high === low ? 1 : 0.01, Math.abs(middle) * 2e-5);
  return [middle - half, middle + half];
}

/** Curves, states and presses over a span of time that can be zoomed, with a cursor. */
export class Timeline {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLElement} cursor
   * @param {Figure} figure
   */
  constructor(canvas, cursor, figure) {
    this.canvas = canvas;
    this.cursor = cursor;
    this.figure = figure;
    this.curves = CURVES.filter(
      (curve, i) => i === 0 || figure.runs.some((run) => curve.of(run).some((value) => value !== 0)));
    this.whole = Math.max(figure.seconds, LEAST_SPAN_SECONDS);
    // Where frames were left out, a close view would show gaps.
    const isSparse = figure.runs.some((run) => run.frames[run.frames.length - 1] >= run.frames.length);
    this.span = isSparse ? this.whole : Math.min(this.whole, FIRST_SPAN_SECONDS);
    this.x = new Scale([0, this.span], [0, 1]);
    const curvesHeight = this.curves.reduce((sum, curve) => sum + LINE_HEIGHT + curve.height, 0);
    canvas.style.height = `${curvesHeight + STRIP_GAP + figure.runs.length * STRIP_HEIGHT + LINE_HEIGHT}px`;
  }

  /** @param {number} clientX */
  timeAt(clientX) {
    return clamp(this.x.valueAt(clientX - this.canvas.getBoundingClientRect().left), this.x.low, this.x.high);
  }

  /**
   * Moves the cursor, and the span too if the cursor would leave it.
   * @param {number} time
   */
  pointAt(time) {
    const slack = this.span / this.canvas.clientWidth;
    if (time < this.x.low - slack || time > this.x.high + slack) this.draw(time);
    this.cursor.style.transform = `translateX(${this.x.pixelOf(time)}px)`;
  }

  /**
   * @param {number} factor
   * @param {number} time
   */
  zoom(factor, time) {
    this.span = clamp(this.span / factor, LEAST_SPAN_SECONDS, this.whole);
    this.draw(time);
    this.pointAt(time);
  }

  /** @param {number} time The span goes around it. */
  draw(time) {
    const sheet = new Sheet(this.canvas);
    const start = clamp(time - this.span / 3, 0, this.whole - this.span);
    this.x = new Scale([start, start + this.span], [AXIS_WIDTH, sheet.width - 1]);
    /** @type {Map<Run, Point>} */
    const rows = new Map(this.figure.runs.map(
      (run) => [run, [run.rowAt(start), Math.min(run.rowAt(start + this.span) + 1, run.times.length - 1)]]));

    let top = 0;
    for (const curve of this.curves) {
      top += LINE_HEIGHT;
      const y = new Scale(rangeOf(curve, rows), [top + curve.height, top]);
      sheet.panel(this.x, y, curve.title, () => {
        for (const [run, range] of rows) sheet.line(this.pointsOf(run, curve.of(run), range, y), run.pen);
      });
      top += curve.height;
    }
    top += STRIP_GAP;
    this.drawDifference(sheet, top);
    for (const [run, range] of rows) {
      sheet.line([[8, top + BAND_HEIGHT / 2], [AXIS_WIDTH - 8, top + BAND_HEIGHT / 2]], run.pen);
      this.drawStates(sheet, run, range, top);
      this.drawPresses(sheet, run, top + BAND_HEIGHT + 2);
      top += STRIP_HEIGHT;
    }
    sheet.bottomAxis(this.x, "time (s)");
  }

  /**
   * The lowest and the highest point in each column of pixels.
   * @param {Run} run
   * @param {number[]} values
   * @param {Point} rows
   * @param {Scale} y
   */
  pointsOf(run, values, [first, last], y) {
    /** @type {(row: number) => number} */
    const pixelOf = (row) => this.x.pixelOf(run.times[row]);
    /** @type {Point[]} */
    const points = [];
    for (let row = first; row <= last;) {
      let lowest = row;
      let highest = row;
      for (const column = Math.floor(pixelOf(row)); row <= last && Math.floor(pixelOf(row)) === column; row++) {
        if (values[row] < values[lowest]) lowest = row;
        if (values[row] > values[highest]) highest = row;
      }
      for (const kept of new Set([Math.min(lowest, highest), Math.max(lowest, highest)])) {
        points.push([pixelOf(kept), y.pixelOf(values[kept])]);
      }
    }
    return points;
  }

  /**
   * @param {Sheet} sheet
   * @param {number} bottom
   */
  drawDifference(sheet, bottom) {
    const { difference } = this.figure;
    if (!difference || difference.time < this.x.low || difference.time > this.x.high) return;
    const x = this.x.pixelOf(difference.time);
    sheet.line([[x, LINE_HEIGHT], [x, bottom]], { colour: INK, width: 1, dashes: [3, 3] });
    const end = this.x.to - sheet.widthOf(CURVES[0].title) - 16;
    sheet.text(difference.text, [clamp(end - sheet.widthOf(difference.text), 0, x), LINE_HEIGHT - 7], "left", INK);
  }

  /**
   * @param {Sheet} sheet
   * @param {Run} run
   * @param {Point} rows
   * @param {number} top
   */
  drawStates(sheet, run, [first, last], top) {
    /** @type {(row: number) => number} */
    const edgeOf = (row) => clamp(this.x.pixelOf(run.times[Math.min(row, last)]), this.x.from, this.x.to);
    let drawnTo = -Infinity;
    for (let row = first, end = first; row <= last; row = end) {
      while (end <= last && run.visits[end] === run.visits[row]) end++;
      const [left, right] = [edgeOf(row), edgeOf(end)];
      if (right <= drawnTo) continue;
      drawnTo = Math.max(left + 1, right - (right - left > 6 ? 1 : 0));
      const colour = this.figure.roleColours[run.values("role")[row]];
      sheet.rectangle([left, top], [drawnTo, top + BAND_HEIGHT], null, colour);
      const name = run.textAt("state", row);
      if (sheet.widthOf(name) + 4 < right - left) sheet.text(name, [(left + right) / 2, top + 9], "center", INK);
    }
  }

  /**
   * @param {Sheet} sheet
   * @param {Run} run
   * @param {number} top
   */
  drawPresses(sheet, run, top) {
    /** @type {{x: number, buttons: Set<string>}[]} Presses that would overlap share a mark. */
    const marks = [];
    for (const [row, , button] of run.events) {
      const x = this.x.pixelOf(run.times[row]);
      if (button === undefined || x < this.x.from || x > this.x.to) continue;
      if (marks.length === 0 || x >= marks[marks.length - 1].x + MARK_WIDTH) marks.push({ x, buttons: new Set() });
      marks[marks.length - 1].buttons.add(button);
    }
    marks.forEach(({ x, buttons }, i) => {
      sheet.line([[x, top], [x + MARK_WIDTH / 2, top + 7], [x - MARK_WIDTH / 2, top + 7]], null, INK);
      const names = [...buttons].join(", ");
      if (x + 12 + sheet.widthOf(names) < (marks[i + 1]?.x ?? sheet.width)) sheet.text(names, [x + 7, top + 5]);
    });
  }
}
