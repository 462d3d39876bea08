// The board, its pieces, and the move of this frame.
/* exported makeBoard */

/** @param {HTMLElement} board @param {Data} data @returns {(frame: Frame) => void} */
function makeBoard(board, data) {
  const centre = (/** @type {number} */ square) => {
    const [column, row] = data.squares[square].at;
    return { x: 24 + 22 * column, y: 22 + 37 * row };
  };
  /** From one square's edge to another's. @param {number} from @param {number} to @param {number} bend */
  const line = (from, to, bend) => {
    const [a, b] = [centre(from), centre(to)];
    const via = { x: (a.x + b.x) / 2 + bend * (b.y - a.y), y: (a.y + b.y) / 2 - bend * (b.x - a.x) };
    const angle = Math.atan2(b.y - via.y, b.x - via.x);
    const [x, y] = [b.x - 14 * Math.cos(angle), b.y - 14 * Math.sin(angle)];
    return { shaft: `M${a.x} ${a.y}Q${via.x} ${via.y} ${x} ${y}`, head: arrowHead(x, y, angle, bend ? 11 : 5) };
  };
  const roads = data.steps.map(([from, to]) => line(from, to, 0)).map(({ shaft, head }) => shaft + head);
  const squares = data.squares.map(({ label, isBlue }, index) => {
    const [{ x, y }, half] = [centre(index), label.length > 2 ? 25 : 13];
    const outline = svg("rect", { x: x - half, y: y - 12, width: 2 * half, height: 24, rx: 12 });
    return svg("g", { class: isBlue ? "square blue" : "square" }, outline, svg("text", { x, y }, label));
  });
  const pieces = [..."ABCD"].map((name) => svg("g", { class: "piece" }, svg("circle", { r: 10 }), svg("text", {}, name)));
  const arrow = svg("g", {});
  board.append(svg("path", { class: "road", d: roads.join("") }), arrow, ...squares, ...pieces);

  return (frame) => {
    frame.pieces.forEach((square, piece) => {
      const { x, y } = centre(square);
      const place = frame.pieces.slice(0, piece).filter((other) => other === square).length;
      const across = data.squares[square].label === "finish" ? 36 : data.squares[square].label === "start" ? -18 : 13;
      const down = data.squares[square].label === "finish" ? 0 : -16;
      pieces[piece].style.transform = `translate(${x + across + 18 * place}px, ${y + down}px)`;
    });
    const where = frame.pieces.map((square, piece) => `${"ABCD"[piece]} on ${data.squares[square].name}`);
    board.setAttribute("aria-label", `The board: ${where.join(", ")}`);
    arrow.replaceChildren();
    if (!frame.arrow) return;
    const { from, to, kind } = frame.arrow;
    const [{ shaft, head }, { x, y }] = [line(from, to, 0.25), centre(to)];
    arrow.setAttribute("class", `arrow ${kind}`);
    if (from !== to) arrow.append(svg("path", { class: "shaft", d: shaft }), svg("path", { d: head }));
    if (kind === "moved") return;
    arrow.append(svg("path", { d: `M${x - 18} ${y}a18 18 0 1 0 36 0a18 18 0 1 0 -36 0` }));
    arrow.append(svg("text", { x: 394, y: 16 }, `${kind} move`));
  };
}
