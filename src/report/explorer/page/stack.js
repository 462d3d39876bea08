// The open calls, with each one's name `pieces` as an arrow to a list.
/* exported makeStack */

/** @param {Frame} frame @param {number} turns @returns {{name: string, list: number}[]} */
function callRows(frame, turns) {
  const rows = [{ name: "main", list: 0 }];
  const lists = frame.calls.map(([, list]) => list);
  for (let call = 0; call < lists.length; call++) {
    // Many outer calls that share a list would only push the code down.
    let last = call;
    while (last + 3 < lists.length && lists[last + 1] === lists[call]) last++;
    const isShared = last - call >= 2;
    const name = isShared ? `calls, turns ${call + 1} to ${last + 1}` : call < turns ? `call for turn ${call + 1}` : "call at the end";
    rows.push({ name, list: lists[call] });
    if (isShared) call = last;
  }
  return rows;
}

/** @param {HTMLElement} panel @param {Story} story @param {Data} data @returns {(frame: Frame) => void} */
function makeStack(panel, story, data) {
  const turns = story.rolls?.length ?? 0;
  const rowY = (/** @type {number} */ row) => 29 + 17 * row;
  const listY = (/** @type {number} */ list) => 31 + 26 * list;
  const cellX = (/** @type {number} */ piece) => 142 + 60 * piece;
  const needed = (/** @type {Frame | null} */ frame) =>
    frame ? Math.max(rowY(callRows(frame, turns).length), listY(frame.lists.length)) - 8 : 0;
  // One height for every frame, so that the code below does not jump.
  const height = Math.max(...[...story.wrong.frames, ...story.right.frames].map(needed));

  return (frame) => {
    if (frame.lists.length === 0) {
      panel.replaceChildren(...variablesOf(frame));
      return;
    }
    const rows = callRows(frame, turns);
    const arrows = rows.map(({ name, list }, row) => {
      const [from, to] = [rowY(row), listY(list)];
      const d = `M118 ${from}C134 ${from} 122 ${to} 140 ${to}${arrowHead(140, to, 0, 7)}`;
      return svg("g", { class: row === rows.length - 1 ? "now" : "" }, svg("text", { x: 0, y: from }, name), svg("path", { d }));
    });
    const boxes = frame.lists.flatMap((pieces, list) => {
      // The current call no longer points at the list that the search was given.
      const isDropped = list === 0 && rows[rows.length - 1].list !== 0;
      return pieces.flatMap((square, piece) => [
        svg("rect", { class: isDropped ? "list dropped" : "list", x: cellX(piece), y: listY(list) - 10, width: 60, height: 20 }),
        svg("text", { x: cellX(piece) + 4, y: listY(list) }, data.squares[square].name),
      ]);
    });
    const captions = [..."ABCD"].map((name, piece) => svg("text", { class: "caption", x: cellX(piece) + 4, y: 9 }, name));
    captions.push(svg("text", { class: "caption", x: 0, y: 9 }, 'the name "pieces" in'));
    panel.replaceChildren(svg("svg", { viewBox: `0 0 384 ${height}` }, ...captions, ...arrows, ...boxes));
  };
}
