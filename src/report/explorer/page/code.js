// The code with its current line, and below it the faulty lines with their fixes.
/* exported makeCode, drawExcerpts */

/** @param {HTMLElement} panel @param {Listing} listing @param {boolean} isNumbered @returns {(frame: Frame, isSecret: boolean) => void} */
function makeCode(panel, listing, isNumbered) {
  const box = find(".lines", panel);
  find(".language", panel).textContent = listing.language;
  // Half the indent lets more of each line fit.
  const narrow = (/** @type {string} */ line) => line.replace(/^ +/, (indent) => indent.slice(indent.length / 2));
  const number = (/** @type {number} */ index) => (isNumbered ? `${String(listing.numbers[index] || "").padStart(3)} ` : "");
  const kind = (/** @type {number} */ index) => (listing.fixed.includes(index) ? "fixed" : listing.quoted.includes(index) ? "quoted" : "");
  const lines = listing.lines.map((line, index) => html("div", kind(index), number(index) + narrow(line)));
  box.replaceChildren(...lines);
  const gaps = listing.gaps.map((index) => {
    const gap = html("div", "gap", "(something is missing here)");
    lines[index].after(gap);
    return gap;
  });

  return (frame, isSecret) => {
    const current = frame.line ?? listing.roles[frame.role ?? ""];
    lines.forEach((line, index) => {
      line.classList.toggle("now", index === current);
      line.classList.toggle("faulty", !isSecret && listing.faulty.includes(index));
    });
    for (const gap of gaps) gap.hidden = isSecret;
    keepInView(box, lines[current ?? listing.quoted[0]]);
  };
}

/** @param {HTMLElement} panel @param {string} heading @param {Excerpt[]} excerpts */
function drawExcerpts(panel, heading, excerpts) {
  const line = (/** @type {[string, string]} */ [sign, text]) => html("pre", { "+": "added", "-": "removed" }[sign] ?? "", `${sign} ${text}`);
  const parts = excerpts.map(({ title, lines }) => html("div", "excerpt", html("p", "", ...prose(title)), ...lines.map(line)));
  panel.replaceChildren(html("b", "", heading), html("div", "all", ...parts));
}
