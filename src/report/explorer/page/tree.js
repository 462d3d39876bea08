// The search tree, which grows as the frames go by.
/* exported makeTree */

/**
 * @param {HTMLElement} panel @param {(Frame | null)[]} frames @param {(step: number) => void} goTo
 * @returns {(step: number, frame: Frame, earlier: number | null) => void} `earlier` is a step that the banner speaks of.
 */
function makeTree(panel, frames, goTo) {
  /** @type {Map<number, HTMLElement>} */
  const rows = new Map();
  frames.forEach((frame, step) => {
    if (!frame?.row) return;
    const row = html("button", "", ...prose(frame.row));
    if (frame.mark) row.append(html("span", "mark", frame.mark));
    // A move's row is the call that it begins. Any other row lies under the current call.
    const depth = frame.calls.filter(([began]) => began !== step).length;
    row.style.marginLeft = `${9 * depth}px`;
    row.dataset.step = String(step);
    row.addEventListener("click", () => goTo(step));
    rows.set(step, row);
  });
  panel.replaceChildren(...rows.values());

  return (step, frame, earlier) => {
    const open = frame.calls.map(([began]) => began);
    const current = rows.has(step) ? step : frames[step] ? open[open.length - 1] : -1;
    for (const [began, row] of rows) {
      row.hidden = began > step;
      row.classList.toggle("open", open.includes(began));
      row.classList.toggle("now", began === current);
      row.classList.toggle("earlier", began === earlier);
    }
    keepInView(panel, rows.get(current));
  };
}
