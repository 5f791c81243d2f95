// Drawing on a canvas, in CSS pixels.

/** @typedef {import("./model.js").Point} Point */
/** @typedef {{colour: string, width: number, dashes?: number[]}} Pen */

export const INK = "#1f2328";
export const SOFT_INK = "#59636e";
/** The room for an upright axis's numbers. */
export const AXIS_WIDTH = 48;
export const LINE_HEIGHT = 18;

const GRID_PEN = { colour: "#e8ebee", width: 1 };
const FRAME_PEN = { colour: "#c3cad1", width: 1 };
const PIXELS_BETWEEN_LEVEL_TICKS = 56;
const PIXELS_BETWEEN_UPRIGHT_TICKS = 20;

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}

/** Turns values into pixels: `low` goes to `from` and `high` to `to`. */
export class Scale {
  /**
   * @param {Point} values
   * @param {Point} pixels
   */
  constructor([low, high], [from, to]) {
    this.low = low;
    this.high = high;
    this.from = from;
    this.to = to;
  }

  /** @param {number} value */
  pixelOf(value) {
    return this.from + ((value - this.low) / (this.high - this.low)) * (this.to - this.from);
  }

  /** @param {number} pixel */
  valueAt(pixel) {
    return this.low + ((pixel - this.from) / (this.to - this.from)) * (this.high - this.low);
  }

  /**
   * At multiples of 1, 2 or 5 times a power of ten.
   * @param {number} spacing The fewest pixels between two.
   */
  ticks(spacing) {
    const most = Math.abs(this.to - this.from) / spacing;
    const least = (this.high - this.low) / most;
    const power = 10 ** Math.floor(Math.log10(least));
    const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
    const first = Math.ceil(this.low / step);
    return Array.from({ length: most + 1 }, (_, i) => (first + i) * step)
      .filter((value) => value <= this.high)
      .map((value) => ({ pixel: this.pixelOf(value), label: String(Number(value.toPrecision(9))) }));
  }
}

/** A canvas, cleared and as sharp as the screen allows. */
export class Sheet {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.width = canvas.clientWidth;
    this.height = canvas.clientHeight;
    canvas.width = Math.round(this.width * devicePixelRatio);
    canvas.height = Math.round(this.height * devicePixelRatio);
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.context.scale(devicePixelRatio, devicePixelRatio);
    this.context.font = "11px system-ui, Helvetica, Arial, sans-serif";
    this.context.lineJoin = "round";
    this.context.textBaseline = "middle";
  }

  /**
   * @param {string} words
   * @param {Point} at
   * @param {CanvasTextAlign} align
   */
  text(words, [x, y], align = "left", colour = SOFT_INK) {
    this.context.fillStyle = colour;
    this.context.textAlign = align;
    this.context.fillText(words, x, y);
  }

  /** @param {string} words */
  widthOf(words) {
    return this.context.measureText(words).width;
  }

  /**
   * @param {Path2D} path
   * @param {?Pen} pen
   * @param {string} [fill]
   */
  paint(path, pen, fill) {
    if (fill) {
      this.context.fillStyle = fill;
      this.context.fill(path);
    }
    if (!pen) return;
    this.context.strokeStyle = pen.colour;
    this.context.lineWidth = pen.width;
    this.context.setLineDash(pen.dashes ?? []);
    this.context.stroke(path);
  }

  /**
   * A line or, with a fill, a polygon.
   * @param {Point[]} points
   * @param {?Pen} pen
   * @param {string} [fill]
   */
  line(points, pen, fill) {
    const path = new Path2D();
    for (const [x, y] of points) path.lineTo(x, y);
    if (fill) path.closePath();
    this.paint(path, pen, fill);
  }

  /**
   * @param {Point} corner
   * @param {Point} opposite
   * @param {?Pen} pen
   * @param {string} [fill]
   */
  rectangle([left, top], [right, bottom], pen, fill) {
    const path = new Path2D();
    path.rect(left, top, right - left, bottom - top);
    this.paint(path, pen, fill);
  }

  /**
   * Draws a grid with the numbers of its upright axis, and its content, cut to its frame. The title goes above.
   * @param {Scale} x
   * @param {Scale} y
   * @param {string} title
   * @param {() => void} drawContent
   */
  panel(x, y, title, drawContent) {
    for (const { pixel } of x.ticks(PIXELS_BETWEEN_LEVEL_TICKS)) this.line([[pixel, y.from], [pixel, y.to]], GRID_PEN);
    const roomy = y.ticks(PIXELS_BETWEEN_UPRIGHT_TICKS);
    // One number alone gives no scale.
    for (const { pixel, label } of roomy.length > 1 ? roomy : y.ticks(PIXELS_BETWEEN_UPRIGHT_TICKS / 2)) {
      this.line([[x.from, pixel], [x.to, pixel]], GRID_PEN);
      this.text(label, [x.from - 5, clamp(pixel, Math.min(y.from, y.to) + 5, Math.max(y.from, y.to) - 4)], "right");
    }
    this.context.save();
    this.context.beginPath();
    this.context.rect(x.from, y.from, x.to - x.from, y.to - y.from);
    this.context.clip();
    drawContent();
    this.context.restore();
    this.text(title, [x.to, Math.min(y.from, y.to) - 7], "right", INK);
    this.rectangle([x.from + 0.5, y.from + 0.5], [x.to - 0.5, y.to + 0.5], FRAME_PEN);
  }

  /**
   * Writes the numbers of a level axis along the bottom.
   * @param {Scale} x
   * @param {string} title
   */
  bottomAxis(x, title) {
    const y = this.height - 8;
    const end = x.to - this.widthOf(title) - 6;
    for (const { pixel, label } of x.ticks(PIXELS_BETWEEN_LEVEL_TICKS)) {
      if (pixel + this.widthOf(label) / 2 < end) this.text(label, [pixel, y], "center");
    }
    this.text(title, [x.to, y], "right", INK);
  }
}
