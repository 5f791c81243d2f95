import { AXIS_WIDTH, INK, LINE_HEIGHT, Scale, Sheet, clamp } from "./sheet.js";

/** @typedef {import("./model.js").Figure} Figure */
/** @typedef {import("./model.js").Point} Point */
/** @typedef {import("./model.js").Run} Run */
/** @typedef {import("./model.js").View} View */

/** If the whole path would need a smaller scale, the view follows the player. */
const LEAST_PIXELS_PER_METRE = 26;
const MARGIN_METRES = 0.5;
/** How much of the path is drawn, before and after the moment shown. */
const TRAIL_ROWS = 600;
const BOX_PEN = { colour: "#7d8791", width: 1 };
const BOX_FILL = "#aab3bc73";
const ASIDE_PEN = { colour: "#ccd2d8", width: 1 };
const ASIDE_FILL = "#aab3bc14";

/** The level from the side or from above, with every run's capsules at one moment. */
export class Scene {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Figure} figure
   * @param {View} view
   */
  constructor(canvas, figure, view) {
    this.canvas = canvas;
    this.figure = figure;
    this.view = view;
    this.isSide = view.up === "y";
    this.x = new Scale([0, 1], [0, 1]);
    this.y = this.x;
    this.pixelsPerMetre = 1;
  }

  /** @param {number} time */
  draw(time) {
    const sheet = new Sheet(this.canvas);
    this.aim(time, [AXIS_WIDTH, LINE_HEIGHT], [sheet.width, sheet.height - LINE_HEIGHT]);
    const title = this.isSide ? "from the side: height (m)" : `from above: ${this.view.up} (m)`;
    sheet.panel(this.x, this.y, title, () => {
      this.drawLevel(sheet, time);
      for (const run of this.figure.runs) this.drawTrail(sheet, run, run.rowAt(time));
      for (const run of this.figure.runs) {
        const row = run.rowAt(time);
        for (let actor = run.actors.length - 1; actor >= 0; actor--) this.drawCapsule(sheet, run, actor, row);
      }
    });
    sheet.bottomAxis(this.x, `${this.view.across} (m)`);
  }

  /**
   * Sets the scales, which are equal, so that each run's player is in view.
   * @param {number} time
   * @param {Point} corner
   * @param {Point} opposite
   */
  aim(time, [left, top], [right, bottom]) {
    const size = [right - left, bottom - top];
    const [low, high] = this.view.region;
    const players = this.figure.runs.map((run) => this.centreOf(run, 0, run.rowAt(time)));
    const height = this.figure.runs[0].actors[0].height;
    const spreads = [0, 1].map((axis) => {
      const places = players.map((point) => point[axis]);
      return [Math.min(...places) - height / 2, Math.max(...places) + height / 2];
    });
    /** @type {(axis: number, from: number, to: number) => number} */
    const scaleToFit = (axis, from, to) => size[axis] / (to - from + 2 * MARGIN_METRES);
    this.pixelsPerMetre = Math.min(
      Math.max(LEAST_PIXELS_PER_METRE, Math.min(scaleToFit(0, low[0], high[0]), scaleToFit(1, low[1], high[1]))),
      ...spreads.map(([from, to], axis) => scaleToFit(axis, from, to)));

    const [across, up] = spreads.map(([from, to], axis) => {
      const half = size[axis] / this.pixelsPerMetre / 2;
      const slack = Math.max(0, (high[axis] - low[axis]) / 2 + MARGIN_METRES - half);
      const middle = (low[axis] + high[axis]) / 2;
      const centre = clamp((from + to) / 2, middle - slack, middle + slack);
      return /** @type {Point} */ ([centre - half, centre + half]);
    });
    this.x = new Scale(across, [left, right]);
    // Seen from above with z to the right, x grows downward.
    this.y = new Scale(up, this.view.up === "x" ? [top, bottom] : [bottom, top]);
  }

  /**
   * @param {Run} run
   * @param {number} actor
   * @param {number} row
   * @returns {Point}
   */
  centreOf(run, actor, row) {
    const { height, skin } = run.actors[actor];
    const lift = this.isSide ? skin + height / 2 : 0;
    return [run.values(this.view.across, actor)[row], run.values(this.view.up, actor)[row] + lift];
  }

  /**
   * @param {Point} point
   * @returns {Point}
   */
  onSheet([across, up]) {
    return [this.x.pixelOf(across), this.y.pixelOf(up)];
  }

  /**
   * The depths at which a box is in the player's way, or under it, and does not only seem to be.
   * @param {Run} run
   * @param {number} row
   */
  reachOf(run, row) {
    const { radius, height, skin } = run.actors[0];
    if (!this.isSide) return [-Infinity, run.values("y")[row] + skin + height];
    const depth = run.values(this.view.across === "x" ? "z" : "x")[row];
    return [depth - radius, depth + radius];
  }

  /**
   * @param {Sheet} sheet
   * @param {number} time
   */
  drawLevel(sheet, time) {
    const { runs } = this.figure;
    const reaches = runs.map((run) => this.reachOf(run, run.rowAt(time)));
    for (const { corners, depth, onlyIn } of this.view.boxes) {
      const points = corners.map((corner) => this.onSheet(corner));
      const isOut = points.every(([x]) => x < 0) || points.every(([x]) => x > sheet.width);
      if (isOut) continue;
      const isAside = reaches.every(([low, high]) => depth[1] < low || depth[0] > high);
      if (onlyIn === undefined) sheet.line(points, isAside ? ASIDE_PEN : BOX_PEN, isAside ? ASIDE_FILL : BOX_FILL);
      else sheet.line(points, { ...runs[onlyIn].pen, width: 1.2 }, `${runs[onlyIn].pen.colour}1a`);
    }
    if (!this.isSide) return;
    const grounds = runs.map((run) => run.ground);
    grounds.forEach((ground, index) => {
      if (ground === null || grounds.indexOf(ground) < index) return;
      const pen = index === 0 ? BOX_PEN : { ...runs[index].pen, width: 1.2 };
      const top = clamp(this.y.pixelOf(ground), -2, sheet.height);
      sheet.rectangle([0, top], [sheet.width + 2, sheet.height], pen, index === 0 ? BOX_FILL : `${pen.colour}1a`);
    });
  }

  /**
   * The path of the player's feet: strong up to `row`, and faint after it.
   * @param {Sheet} sheet
   * @param {Run} run
   * @param {number} row
   */
  drawTrail(sheet, run, row) {
    const across = run.values(this.view.across);
    const up = run.values(this.view.up);
    /** @type {(first: number, end: number) => Point[]} */
    const pointsOf = (first, end) => across.slice(first, end).map((value, i) => this.onSheet([value, up[first + i]]));
    sheet.line(pointsOf(row, row + TRAIL_ROWS), { ...run.pen, colour: `${run.pen.colour}59`, width: 1.5 });
    sheet.line(pointsOf(Math.max(0, row - TRAIL_ROWS), row + 1), run.pen);
  }

  /**
   * @param {Sheet} sheet
   * @param {Run} run
   * @param {number} actor
   * @param {number} row
   */
  drawCapsule(sheet, run, actor, row) {
    const body = run.actors[actor];
    const [x, y] = this.onSheet(this.centreOf(run, actor, row));
    const radius = Math.max(2, body.radius * this.pixelsPerMetre);
    const straight = this.isSide ? Math.max(0, (body.height / 2) * this.pixelsPerMetre - radius) : 0;
    const path = new Path2D();
    path.arc(x, y - straight, radius, Math.PI, 0);
    path.arc(x, y + straight, radius, 0, Math.PI);
    path.closePath();
    const pen = { ...run.pen, width: actor === 0 ? 2 : 1 };
    sheet.paint(path, pen, pen.colour + (actor === 0 ? "33" : "0f"));

    const yaw = (run.values("yaw", actor)[row] * Math.PI) / 180;
    const [ahead, aside] = this.view.across === "x" ? [Math.sin(yaw), -Math.cos(yaw)] : [Math.cos(yaw), Math.sin(yaw)];
    const eyes = y - straight;
    sheet.line([[x, eyes], [x + ahead * radius, this.isSide ? eyes : y + aside * radius]], { ...pen, dashes: [] });
    if (actor > 0 && run === this.figure.runs[0]) sheet.text(body.name, [x, eyes - radius - 8], "center", INK);
  }
}
