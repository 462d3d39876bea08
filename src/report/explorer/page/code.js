// The code, with the current line, and the faulty one with its fix.
/* exported makeCode */

/** @param {HTMLElement} panel @param {Listing} listing @param {number} [firstLine] @returns {(frame: Frame, isSecret: boolean) => void} */
function makeCode(panel, listing, firstLine) {
  const [box, fix] = [find(".lines", panel), find(".fix", panel)];
  // Half the indent lets more of each line fit.
  const narrow = (/** @type {string} */ line) => line.replace(/^ +/, (indent) => indent.slice(indent.length / 2));
  const numbered = (/** @type {number} */ index) => (firstLine ? `${String(firstLine + index).padStart(3)} ` : "");
  const lines = listing.lines.map((line, index) => html("div", "", numbered(index) + narrow(line)));
  box.replaceChildren(...lines);
  const changes = listing.fix.filter(([sign]) => sign !== " ");
  fix.replaceChildren(html("b", "", "The fix for the line marked !"),
    ...changes.map(([sign, line]) => html("div", sign === "+" ? "added" : "removed", `${sign} ${narrow(line)}`)));

  return (frame, isSecret) => {
    const current = frame.line ?? (frame.role ? listing.roles[frame.role] : -1);
    lines.forEach((line, index) => {
      line.classList.toggle("now", index === current);
      line.classList.toggle("faulty", !isSecret && listing.faulty.includes(index));
    });
    fix.hidden = isSecret || changes.length === 0;
    keepInView(box, lines[current]);
  };
}
