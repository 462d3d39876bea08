// One search: its sentence, board, lists, tree and code.
/* exported makeSide */

/** @param {"wrong" | "right"} id @param {Story} story @param {Code} code @param {Data} data @param {(step: number) => void} goTo */
function makeSide(id, story, code, data, goTo) {
  const side = story[id];
  const isOwn = story.group === null;
  const template = /** @type {HTMLTemplateElement} */ (find("#side"));
  const section = /** @type {HTMLElement} */ (find("section", template.content).cloneNode(true));
  section.id = id;
  find("#sides").append(section);
  const element = (/** @type {string} */ name) => find(`.${name}`, section);
  const drawBoard = makeBoard(element("board"), data);
  const drawStack = makeStack(element("stack"), story, data);
  const drawTree = makeTree(element("tree"), side.frames, goTo);
  const drawCode = makeCode(element("code"), code[id], isOwn && id === "wrong");

  return (/** @type {View} */ view) => {
    const [own, secret] = [side.frames[view.step], isSecret(view)];
    // A side that waits stays as it was, but with no move and no current line.
    const last = /** @type {Frame} */ (side.frames.slice(0, view.step + 1).filter(Boolean).pop());
    const frame = own ?? { ...last, say: side.waiting, role: null, arrow: undefined, rings: [], mark: "" };
    const title = secret && id === "wrong" ? "This search" : side.title;
    section.hidden = view.isAlone && id === "right";
    section.classList.toggle("waiting", !own);
    element("title").textContent = title;
    element("stack").dataset.title = element("code").dataset.title = title;
    element("best").textContent = isOwn ? "" : `Best so far: ${frame.best ?? "none"}`;
    element("answer").textContent = secret || !story.rolls ? "" : `Answer: ${side.answer}`;
    element("say").replaceChildren(...prose(frame.say), own?.isFolded ? " That call is folded. " : " ", html("span", "mark", secret ? "" : (frame.mark ?? "")));
    drawBoard(frame);
    drawStack(frame);
    drawTree(view.step, frame, stopOn(view)?.earlier ?? null);
    drawCode(frame, secret, Boolean(stopOn(view)));
    // The right code would give the fix away.
    element("code").style.visibility = id === "right" && secret ? "hidden" : "";
  };
}
