// The search tree, which grows as the frames go by.
/* exported makeTree */

/** @param {HTMLElement} panel @param {Frame[]} frames @param {(step: number) => void} goTo @returns {(step: number) => void} */
function makeTree(panel, frames, goTo) {
  /** @type {Map<number, HTMLElement>} */
  const rows = new Map();
  frames.forEach((frame, step) => {
    if (!frame.row) return;
    const row = html("button", "", frame.row.replace("->", "\u2192"));
    if (frame.mark) row.append(html("span", "mark", frame.mark));
    // A move's row is the call that it begins. Any other row lies under the current call.
    const depth = frame.calls.filter(([began]) => began !== step).length;
    row.style.marginLeft = `${9 * depth}px`;
    row.addEventListener("click", () => goTo(step));
    rows.set(step, row);
  });
  panel.replaceChildren(...rows.values());

  return (step) => {
    const open = frames[step].calls.map(([began]) => began);
    const current = rows.has(step) ? step : open[open.length - 1];
    for (const [began, row] of rows) {
      row.hidden = began > step;
      row.classList.toggle("open", open.includes(began));
      row.classList.toggle("now", began === current);
    }
    keepInView(panel, rows.get(current));
  };
}
