// The open calls, with each one's name `pieces` as an arrow to a list.
/* exported drawStack */

/** @param {HTMLElement} panel @param {Frame} frame @param {Data} data */
function drawStack(panel, frame, data) {
  if (frame.lists.length === 0) {
    const words = frame.variables?.join("\n") || "Your own variables are shown at the wrong step, if they could be read.";
    panel.replaceChildren(html("pre", "", words));
    return;
  }
  const rowY = (/** @type {number} */ row) => 30 + 19 * row;
  const listY = (/** @type {number} */ list) => 32 + 30 * list;
  const names = [{ name: "main", list: 0 }, ...frame.calls.map(([, list], turn) => ({ name: `search, turn ${turn + 1}`, list }))];
  const arrows = names.map(({ name, list }, row) => {
    const [from, to] = [rowY(row), listY(list)];
    const d = `M112 ${from}C135 ${from} 125 ${to} 150 ${to}${arrowHead(150, to, 0, 7)}`;
    return svg("g", { class: row === names.length - 1 ? "now" : "" }, svg("text", { x: 0, y: from }, name), svg("path", { d }));
  });
  const boxes = frame.lists.flatMap((pieces, list) => {
    // The current call no longer points at the list that the search was given.
    const isDropped = list === 0 && names[names.length - 1].list !== 0;
    return pieces.flatMap((square, piece) => [
      svg("rect", { class: isDropped ? "list dropped" : "list", x: 152 + 52 * piece, y: listY(list) - 11, width: 52, height: 22 }),
      svg("text", { x: 157 + 52 * piece, y: listY(list) }, data.squares[square].label),
    ]);
  });
  const captions = [..."ABCD"].map((name, piece) => svg("text", { class: "caption", x: 157 + 52 * piece, y: 9 }, name));
  captions.push(svg("text", { class: "caption", x: 0, y: 9 }, "the name `pieces` in"));
  const height = Math.max(rowY(names.length), listY(frame.lists.length));
  panel.replaceChildren(svg("svg", { viewBox: `0 0 362 ${height}` }, ...captions, ...arrows, ...boxes));
}
