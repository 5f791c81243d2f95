import { indexAt } from "./model.js";
import { Scene } from "./scene.js";
import { Sheet, clamp } from "./sheet.js";
import { Timeline } from "./timeline.js";
import { ValueTable } from "./values.js";

/** @typedef {import("./model.js").Figure} Figure */

const LONG_STEP_FRAMES = 10;
const ZOOM_FACTOR = 2;
/** With more runs, the values go below the pictures. */
const MOST_RUNS_BESIDE = 2;

/** Shows a figure at one moment, which the mouse, the keys or the clock can move. */
export class Player {
  /**
   * @param {HTMLElement} root A copy of the page's template, already in the document.
   * @param {Figure} figure
   */
  constructor(root, figure) {
    this.root = root;
    this.figure = figure;
    /** An index into the figure's moments. */
    this.moment = 0;
    /** @type {?number} The next request for a picture, while playing. */
    this.animation = null;

    root.classList.toggle("wide", figure.runs.length > MOST_RUNS_BESIDE);
    this.playButton = this.part(".play", HTMLButtonElement);
    this.scrubber = this.part(".scrubber", HTMLInputElement);
    this.scrubber.max = String(figure.moments.length - 1);
    this.scenes = [".side", ".top"].map(
      (selector, i) => new Scene(this.part(selector, HTMLCanvasElement), figure, figure.views[i]));
    this.timeline = new Timeline(
      this.part(".timeline canvas", HTMLCanvasElement), this.part(".cursor", HTMLElement), figure);
    this.table = new ValueTable(this.part("table", HTMLTableElement), figure.runs);
    this.addLegend();
    this.listen();

    this.observer = new ResizeObserver(() => this.redraw());
    this.observer.observe(root);
    this.moment = indexAt(figure.moments, figure.difference?.time ?? 0);
    this.redraw();
  }

  get time() {
    return this.figure.moments[this.moment];
  }

  remove() {
    this.pause();
    this.observer.disconnect();
    this.root.remove();
  }

  /**
   * @template {Element} T
   * @param {string} selector
   * @param {new () => T} type
   */
  part(selector, type) {
    const element = this.root.querySelector(selector);
    if (!(element instanceof type)) throw new Error(`the player has no ${selector}`);
    return element;
  }

  addLegend() {
    const legend = this.part(".legend", HTMLElement);
    for (const text of this.figure.notes) {
      legend.before(Object.assign(document.createElement("p"), { className: "note", textContent: text }));
    }
    for (const run of this.figure.runs) {
      const sample = Object.assign(document.createElement("canvas"), { className: "sample" });
      legend.appendChild(document.createElement("span")).append(sample, run.label);
      const sheet = new Sheet(sample);
      sheet.line([[0, sheet.height / 2], [sheet.width, sheet.height / 2]], run.pen);
    }
  }

  listen() {
    /** @type {(selector: string, action: () => void) => void} */
    const onClick = (selector, action) => this.part(selector, HTMLButtonElement).addEventListener("click", action);
    onClick(".play", () => this.togglePlay());
    onClick(".to-difference", () => this.goToDifference());
    onClick(".zoom-in", () => this.timeline.zoom(ZOOM_FACTOR, this.time));
    onClick(".zoom-out", () => this.timeline.zoom(1 / ZOOM_FACTOR, this.time));
    this.part(".to-difference", HTMLButtonElement).hidden = !this.figure.difference;
    this.scrubber.addEventListener("input", () => this.goTo(this.scrubber.valueAsNumber));

    const area = this.part(".timeline", HTMLElement);
    area.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      area.setPointerCapture(event.pointerId);
      this.goNear(this.timeline.timeAt(event.clientX));
    });
    area.addEventListener("pointermove", (event) => {
      if (area.hasPointerCapture(event.pointerId)) this.goNear(this.timeline.timeAt(event.clientX));
    });
  }

  /**
   * What a key does, if anything.
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  actionOf({ key, shiftKey }) {
    const step = shiftKey ? LONG_STEP_FRAMES : 1;
    const zoomIn = () => this.timeline.zoom(ZOOM_FACTOR, this.time);
    return {
      arrowleft: () => this.goTo(this.moment - step),
      arrowright: () => this.goTo(this.moment + step),
      home: () => this.goTo(0),
      end: () => this.goTo(Infinity),
      " ": () => this.togglePlay(),
      d: () => this.goToDifference(),
      e: () => this.goToEvent(shiftKey),
      "+": zoomIn,
      "=": zoomIn,
      "-": () => this.timeline.zoom(1 / ZOOM_FACTOR, this.time),
    }[key.toLowerCase()];
  }

  redraw() {
    if (this.root.clientWidth === 0) return;
    this.timeline.draw(this.time);
    this.show(this.moment);
  }

  /** @param {number} moment */
  show(moment) {
    this.moment = clamp(moment, 0, this.figure.moments.length - 1);
    const { runs } = this.figure;
    const run = runs.find((other) => other.times[other.rowAt(this.time)] === this.time) ?? runs[0];
    this.scrubber.valueAsNumber = this.moment;
    this.scrubber.setAttribute("aria-valuetext", `frame ${run.frames[run.rowAt(this.time)]}`);
    this.timeline.pointAt(this.time);
    for (const scene of this.scenes) scene.draw(this.time);
    this.table.show(this.time);
  }

  /** @param {number} moment */
  goTo(moment) {
    this.pause();
    this.show(moment);
  }

  /** @param {number} time */
  goNear(time) {
    const { moments } = this.figure;
    const before = indexAt(moments, time);
    this.goTo(moments[before + 1] - time < time - moments[before] ? before + 1 : before);
  }

  goToDifference() {
    if (this.figure.difference) this.goNear(this.figure.difference.time);
  }

  /** @param {boolean} isBackward */
  goToEvent(isBackward) {
    const times = this.figure.eventTimes;
    const time = isBackward ? times.filter((t) => t < this.time).at(-1) : times.find((t) => t > this.time);
    if (time !== undefined) this.goNear(time);
  }

  togglePlay() {
    if (this.animation === null) this.play();
    else this.pause();
  }

  play() {
    const { moments, seconds } = this.figure;
    const speed = this.part(".speed", HTMLSelectElement);
    let clock = this.time === seconds ? 0 : this.time;
    /** @type {number | undefined} */
    let before;
    /** @param {number} now In milliseconds. */
    const advance = (now) => {
      clock += ((now - (before ?? now)) / 1000) * Number(speed.value);
      before = now;
      this.show(indexAt(moments, clock));
      if (clock < seconds) this.animation = requestAnimationFrame(advance);
      else this.pause();
    };
    this.animation = requestAnimationFrame(advance);
    this.playButton.textContent = "Pause";
  }

  pause() {
    if (this.animation !== null) cancelAnimationFrame(this.animation);
    this.animation = null;
    this.playButton.textContent = "Play";
  }
}
