// The code with its current line, and below it the faulty lines with their fixes.
/* exported makeCode, drawExcerpts */

/** How many lines stay beside the current line and the faulty one, when those between them are folded. */
const NEAR = 2;

/** @param {HTMLElement} panel @param {Listing} listing @param {boolean} isNumbered @returns {(frame: Frame, isSecret: boolean, isAStop: boolean) => void} */
function makeCode(panel, listing, isNumbered) {
  const box = find(".lines", panel);
  find(".language", panel).textContent = listing.language;
  // Half the indent lets more of each line fit.
  const narrow = (/** @type {string} */ line) => line.replaceAll("\t", "    ").replace(/^ +/, (indent) => indent.slice(indent.length / 2));
  const number = (/** @type {number} */ index) => (isNumbered ? `${String(listing.numbers[index] || "").padStart(3)} ` : "");
  const kind = (/** @type {number} */ index) => (listing.fixed.includes(index) ? "fixed" : listing.quoted.includes(index) ? "quoted" : "");
  const lines = listing.lines.map((line, index) => html("div", kind(index), number(index) + narrow(line)));
  box.replaceChildren(...lines);
  const gaps = listing.gaps.map((index) => {
    const gap = html("div", "gap", "(something is missing here)");
    lines[index].after(gap);
    return gap;
  });

  const fold = html("div", "fold", "(some lines are left out)");
  const changed = [...listing.faulty, ...listing.gaps, ...listing.fixed];

  return (frame, isSecret, isAStop) => {
    const current = frame.line ?? listing.roles[frame.role ?? ""];
    const distance = (/** @type {number} */ index) => Math.abs(index - (current ?? 0));
    const subject = isAStop ? changed.sort((one, other) => distance(one) - distance(other))[0] : undefined;
    const [first, last] = [subject ?? current, current ?? subject].sort((one, other) => one - other);
    const isFolded = (/** @type {number} */ index) => last - first > 3 * NEAR && index > first + NEAR && index < last - NEAR;
    lines.forEach((line, index) => {
      line.hidden = isFolded(index);
      line.classList.toggle("now", index === current);
      line.classList.toggle("faulty", !isSecret && listing.faulty.includes(index));
    });
    for (const gap of gaps) gap.hidden = isSecret;
    fold.remove();
    lines.find((line) => line.hidden)?.before(fold);
    find(".legend", panel).textContent = legend(listing, isSecret);
    if (subject !== undefined) keepInView(box, gaps[listing.gaps.indexOf(subject)] ?? lines[subject]);
    keepInView(box, lines[current ?? listing.quoted[0]]);
  };
}

/** What the signs before the lines mean. @param {Listing} listing @param {boolean} isSecret */
function legend({ faulty, gaps, fixed, quoted }, isSecret) {
  const hasAFault = !isSecret && faulty.length + gaps.length > 0;
  const signs = ["> this step", hasAFault && "! faulty", fixed.length > 0 && "+ the fix", quoted.length > 0 && "* in the report"];
  return signs.filter(Boolean).join(", ");
}

/** @param {HTMLElement} panel @param {string} heading @param {Excerpt[]} excerpts */
function drawExcerpts(panel, heading, excerpts) {
  const line = (/** @type {[string, string]} */ [sign, text]) => html("pre", { "+": "added", "-": "removed" }[sign] ?? "", `${sign} ${text}`);
  const parts = excerpts.map(({ title, lines }) => html("div", "excerpt", html("p", "", ...prose(title)), ...lines.map(line)));
  panel.replaceChildren(html("b", "", heading), html("div", "all", ...parts));
}
