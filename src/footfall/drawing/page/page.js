// Gives each open section a player. A closed one costs nothing: its data is not even parsed.

import { Figure } from "./model.js";
import { Player } from "./player.js";

const template = /** @type {HTMLTemplateElement} */ (document.getElementById("player"));
/** @type {Map<Element, Player>} By the section that holds it, the last opened last. */
const players = new Map();

/** @param {Element} section */
function openSection(section) {
  const data = section.querySelector("script");
  if (!data || players.has(section)) return;
  const root = /** @type {HTMLElement} */ (document.importNode(template.content, true).firstElementChild);
  data.after(root);
  players.set(section, new Player(root, new Figure(JSON.parse(data.text))));
}

/** @param {Element} section */
function closeSection(section) {
  players.get(section)?.remove();
  players.delete(section);
}

/** @param {Event} event */
function onToggle({ target }) {
  if (!(target instanceof HTMLDetailsElement)) return;
  if (target.open) openSection(target);
  else closeSection(target);
}

/**
 * Keys go to the player whose section has the focus or, if none has, to the one that was opened last.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  const { target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element)) return;
  if (target.matches("select") || (event.key === " " && target.matches("button, summary"))) return;
  const section = target.closest("details, section");
  const action = (section ? players.get(section) : [...players.values()].at(-1))?.actionOf(event);
  if (!action) return;
  event.preventDefault();
  action();
}

// The toggle event does not bubble, so it is caught on its way down.
document.addEventListener("toggle", onToggle, { capture: true });
document.addEventListener("keydown", onKey);
document.querySelectorAll("details[open], section").forEach(openSection);
