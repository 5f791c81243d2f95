/** @typedef {import("./model.js").Run} Run */
/** @typedef {(run: Run, row: number) => string} Reader */

/** The values and events of one moment, with a column for each run. Rows that differ stand out. */
export class ValueTable {
  /**
   * @param {HTMLTableElement} table
   * @param {Run[]} runs
   */
  constructor(table, runs) {
    this.runs = runs;
    const head = table.createTHead().insertRow();
    head.append(document.createElement("th"));
    for (const run of runs) {
      const cell = head.appendChild(document.createElement("th"));
      cell.textContent = run.label;
      cell.style.boxShadow = `inset 0 -3px ${run.pen.colour}`;
    }

    /** @type {Map<string, Reader>} */
    const readers = new Map([
      ["frame", (run, row) => String(run.frames[row])],
      ["time", (run, row) => `${run.times[row].toFixed(3)} s`],
      ["events", (run, row) => run.eventsAt(row).join("\n")],
    ]);
    for (const run of runs) {
      for (const name of run.channels.keys()) readers.set(name, (other, row) => other.textAt(name, row));
    }
    const body = table.createTBody();
    this.lines = Array.from(readers, ([name, read]) => {
      const element = body.appendChild(document.createElement("tr"));
      element.classList.toggle("events", name === "events");
      element.appendChild(document.createElement("th")).textContent = name;
      return { element, read, texts: runs.map(() => element.insertCell().appendChild(new Text())) };
    });
  }

  /** @param {number} time */
  show(time) {
    const rows = this.runs.map((run) => run.rowAt(time));
    for (const { element, read, texts } of this.lines) {
      const values = this.runs.map((run, i) => read(run, rows[i]));
      // Text that is left alone needs no new layout, and stays selected.
      values.forEach((value, i) => {
        if (texts[i].data !== value) texts[i].data = value;
      });
      element.classList.toggle("differs", values.some((value) => value !== values[0]));
    }
  }
}
