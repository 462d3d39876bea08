// The board, its pieces, and the move of this frame.
/* exported makeBoard */

/** @param {HTMLElement} board @param {Data} data @returns {(frame: Frame) => void} */
function makeBoard(board, data) {
  const centre = (/** @type {number} */ square) => {
    const [column, row] = data.squares[square].at;
    return { x: 24 + 22 * column, y: 22 + 37 * row };
  };
  /** From one square's edge to another's. @param {number} from @param {number} to @param {boolean} isAMove */
  const line = (from, to, isAMove) => {
    const [a, b] = [centre(from), centre(to)];
    // A move bends far enough to clear the squares that it passes.
    const bend = isAMove ? Math.max(0.25, 48 / Math.hypot(b.x - a.x, b.y - a.y)) : 0;
    const via = { x: (a.x + b.x) / 2 + bend * (b.y - a.y), y: (a.y + b.y) / 2 - bend * (b.x - a.x) };
    const angle = Math.atan2(b.y - via.y, b.x - via.x);
    const [x, y] = [b.x - 14 * Math.cos(angle), b.y - 14 * Math.sin(angle)];
    return { shaft: `M${a.x} ${a.y}Q${via.x} ${via.y} ${x} ${y}`, head: arrowHead(x, y, angle, bend ? 11 : 5) };
  };
  const halfWidth = (/** @type {number} */ square) => (data.squares[square].label.length > 2 ? 25 : 13);
  const ring = (/** @type {number} */ square) => {
    const [{ x, y }, half] = [centre(square), halfWidth(square) + 5];
    return svg("rect", { x: x - half, y: y - 18, width: 2 * half, height: 36, rx: 18 });
  };
  const roads = data.steps.map(([from, to]) => line(from, to, false)).map(({ shaft, head }) => shaft + head);
  const squares = data.squares.map(({ label, isBlue }, index) => {
    const [{ x, y }, half] = [centre(index), halfWidth(index)];
    const outline = svg("rect", { x: x - half, y: y - 12, width: 2 * half, height: 24, rx: 12 });
    return svg("g", { class: isBlue ? "square blue" : "square" }, outline, svg("text", { x, y }, label));
  });
  const pieces = [..."ABCD"].map((name) => svg("g", { class: "piece" }, svg("circle", { r: 10 }), svg("text", {}, name)));
  const [arrow, remarks] = [svg("g", {}), svg("g", { class: "remarks" })];
  board.append(svg("path", { class: "road", d: roads.join("") }), arrow, ...squares, remarks, ...pieces);

  return (frame) => {
    const position = frame.pieces ?? [];
    pieces.forEach((piece) => piece.setAttribute("visibility", frame.pieces ? "visible" : "hidden"));
    position.forEach((square, piece) => {
      const { x, y } = centre(square);
      const place = position.slice(0, piece).filter((other) => other === square).length;
      const across = data.squares[square].label === "finish" ? 36 : data.squares[square].label === "start" ? -18 : 13;
      const down = data.squares[square].label === "finish" ? 0 : -16;
      pieces[piece].style.transform = `translate(${x + across + 18 * place}px, ${y + down}px)`;
    });
    const where = position.map((square, piece) => `${"ABCD"[piece]} on ${data.squares[square].name}`);
    board.setAttribute("aria-label", `The board: ${where.join(", ")}`);
    arrow.replaceChildren();
    if (frame.arrow && frame.arrow.from !== frame.arrow.to) {
      const { shaft, head } = line(frame.arrow.from, frame.arrow.to, true);
      arrow.setAttribute("class", `arrow ${frame.arrow.kind}`);
      arrow.append(svg("path", { class: "shaft", d: shaft }), svg("path", { d: head }));
    }
    const faulty = frame.arrow?.kind === "moved" ? undefined : frame.arrow;
    const rings = faulty ? [faulty.to] : (frame.rings ?? []);
    const caption = !frame.pieces ? "pieces not known" : faulty ? `${faulty.kind} move` : rings.length ? "not put back" : "";
    // The list that the search was given may hold other squares.
    const isACopy = (frame.calls.at(-1)?.[1] ?? 0) !== 0;
    remarks.setAttribute("class", faulty?.kind === "blocked" || !rings.length ? "remarks calm" : "remarks");
    remarks.replaceChildren(...rings.map(ring), svg("text", { x: 2, y: 14 }, caption || (isACopy ? "this call's list" : "")));
  };
}
