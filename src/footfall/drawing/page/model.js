// The data that page_data.cpp writes, and the form in which the player reads it.

/** @typedef {[number, number]} Point */
/** @typedef {{name: string, radius: number, height: number, skin: number}} Actor */
/** @typedef {{corners: Point[], depth: [low: number, high: number], onlyIn?: number}} Silhouette */
/** @typedef {{across: string, up: string, region: [Point, Point], boxes: Silhouette[]}} View */
/** @typedef {(number | [value: number, count: number])[]} PackedColumn */

/**
 * A row is a frame that the page has. A long run may not have them all.
 * @typedef {object} PackedRun
 * @property {string} label
 * @property {string} colour
 * @property {number[]} dashes
 * @property {number} rate
 * @property {number} steps The column of frames since the row before.
 * @property {?number} times The column of seconds, if the rate does not give them.
 * @property {?number} ground
 * @property {Actor[]} actors
 * @property {[name: string, column: number, labels?: string[]][]} channels
 * @property {number} visits A column that goes up at each transition, even one into the same state.
 * @property {[row: number, text: string, pressedButton?: string][]} events
 */

/**
 * @typedef {object} PackedFigure
 * @property {string[]} notes What was left out.
 * @property {?{time: number, text: string}} difference
 * @property {string[]} roleColours
 * @property {[side: View, top: View]} views
 * @property {PackedRun[]} runs
 * @property {PackedColumn[]} columns
 */

/** @param {PackedColumn} packed */
function unpack(packed) {
  const values = [];
  for (const item of packed) {
    if (typeof item === "number") values.push(item);
    else for (let i = 0; i < item[1]; i++) values.push(item[0]);
  }
  return values;
}

/**
 * The index of the last of the sorted `values` that is at most `value`, or else 0.
 * @param {ArrayLike<number>} values
 * @param {number} value
 */
export function indexAt(values, value) {
  let low = 0;
  let high = values.length - 1;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (values[middle] <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

export class Run {
  /**
   * @param {PackedRun} packed
   * @param {number[][]} columns
   */
  constructor(packed, columns) {
    this.label = packed.label;
    this.pen = { colour: packed.colour, dashes: packed.dashes, width: 2 };
    this.ground = packed.ground;
    this.actors = packed.actors;
    this.visits = columns[packed.visits];
    this.events = packed.events;
    this.eventRows = packed.events.map(([row]) => row);
    let frame = 0;
    this.frames = columns[packed.steps].map((step) => (frame += step));
    this.times = packed.times === null ? this.frames.map((k) => k / packed.rate) : columns[packed.times];
    this.channels = new Map(
      packed.channels.map(([name, column, labels]) => [name, { values: columns[column], labels }]));
    const vz = this.values("vz");
    this.horizontalSpeeds = this.values("vx").map((vx, row) => Math.hypot(vx, vz[row]));
  }

  /** @param {number} time */
  rowAt(time) {
    return indexAt(this.times, time);
  }

  /**
   * @param {string} name A channel's name without the actor's.
   * @param {number} actor
   */
  values(name, actor = 0) {
    return this.channels.get(actor === 0 ? name : `${this.actors[actor].name}.${name}`)?.values ?? [];
  }

  /**
   * @param {string} name
   * @param {number} row
   */
  textAt(name, row) {
    const channel = this.channels.get(name);
    if (!channel) return "";
    return channel.labels ? channel.labels[channel.values[row]] : String(channel.values[row]);
  }

  /** @param {number} row */
  eventsAt(row) {
    const texts = [];
    for (let i = indexAt(this.eventRows, row); this.eventRows[i] === row; i--) texts.unshift(this.events[i][1]);
    return texts;
  }
}

export class Figure {
  /** @param {PackedFigure} packed */
  constructor(packed) {
    const columns = packed.columns.map(unpack);
    this.notes = packed.notes;
    this.difference = packed.difference;
    this.roleColours = packed.roleColours;
    this.views = packed.views;
    this.runs = packed.runs.map((run) => new Run(run, columns));
    /** The times at which any run has a row. */
    this.moments = Float64Array.from(new Set(this.runs.flatMap((run) => run.times))).sort();
    this.seconds = this.moments[this.moments.length - 1];
    this.eventTimes = Float64Array.from(
      this.runs.flatMap((run) => run.eventRows.map((row) => run.times[row]))).sort();
  }
}
