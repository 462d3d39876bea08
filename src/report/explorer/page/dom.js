// Making and finding elements. Words always go in as text, never as markup.
/* exported find, html, prose, svg, keepInView, arrowHead */

/** @param {string} selector @param {ParentNode} [within] @returns {HTMLElement} */
function find(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/** @param {string} tag @param {string} className @param {...(Node | string)} children */
function html(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** One of our own sentences, with its `code` set apart. @param {string} words */
function prose(words) {
  return words.split("`").map((part, index) => (index % 2 ? html("code", "", part) : part.replaceAll("->", "\u2192")));
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(Node | string)} children */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** Scrolls the panel, and never the page. @param {HTMLElement} panel @param {HTMLElement} [line] */
function keepInView(panel, line) {
  if (!line) return;
  // Measuring lays the page out, so wait until every panel has been changed.
  queueMicrotask(() => {
    const lowest = line.offsetTop + 2 * line.offsetHeight - panel.clientHeight;
    panel.scrollTop = Math.max(lowest, Math.min(panel.scrollTop, line.offsetTop - line.offsetHeight));
  });
}

/** @param {number} x @param {number} y @param {number} angle @param {number} size */
function arrowHead(x, y, angle, size) {
  const barb = (/** @type {number} */ turn) => `${x - size * Math.cos(angle + turn)} ${y - size * Math.sin(angle + turn)}`;
  return `M${barb(0.5)}L${x} ${y}L${barb(-0.5)}`;
}
