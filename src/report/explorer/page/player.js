// The controls, the address, and the one function that draws a step.

/** @type {Data} */
const data = JSON.parse(find("#data").textContent ?? "");
const PLAY_PAUSE = 900;
const input = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (find(`#${id}`));

const state = {
  story: data.stories[0],
  step: 0,
  /** What was said of the learner's prediction, once there is one. */
  verdict: "",
  timer: 0,
};
/** @type {(() => void)[]} */
let drawSides = [];

const isSecret = () => input("predict").checked && state.story.partsAt !== null && !state.verdict;
const lastStep = () => Math.max(state.story.wrong.frames.length, state.story.right.frames.length) - 1;
const frameOf = (/** @type {Side} */ side, step = state.step) => side.frames[Math.min(step, side.frames.length - 1)];

/** @param {"wrong" | "right"} id @param {"Python" | "Rust"} language */
function makeSide(id, language) {
  const { story } = state;
  const side = story[id];
  const template = /** @type {HTMLTemplateElement} */ (find("#side"));
  const section = /** @type {HTMLElement} */ (find("section", template.content).cloneNode(true));
  section.id = id;
  find("#sides").append(section);
  const part = (/** @type {string} */ name) => find(`.${name}`, section);
  const drawBoard = makeBoard(part("board"), data);
  const drawTree = makeTree(part("tree"), side.frames, goTo);
  const drawCode = makeCode(part("code"), side.code[language] ?? side.code.Rust, side.firstLine);
  part("answer").textContent = `Answer: ${side.answer}`;
  return () => {
    const frame = frameOf(side);
    part("title").textContent = id === "right" ? "A right search" : isSecret() ? "This search" : story.name;
    part("best").textContent = side.firstLine ? "" : `Best so far: ${frame.best ?? "none"}`;
    part("say").replaceChildren(frame.say, " ", html("span", "mark", frame.mark ?? ""));
    drawBoard(frame);
    drawStack(part("stack"), frame, data);
    drawTree(Math.min(state.step, side.frames.length - 1));
    drawCode(frame, isSecret());
    // The right code would give the fix away.
    part("code").style.visibility = id === "right" && isSecret() ? "hidden" : "";
  };
}

function makeSides() {
  const hasPython = state.story.wrong.code.Python !== null;
  const language = hasPython && input("language").value === "Python" ? "Python" : "Rust";
  input("language").hidden = !hasPython;
  find("#sides").replaceChildren();
  drawSides = [makeSide("wrong", language), makeSide("right", language)];
}

function listStories() {
  /** @type {Map<string, HTMLElement>} */
  const groups = new Map();
  data.stories.forEach((story, index) => {
    const isHidden = input("predict").checked;
    const label = isHidden ? "Puzzles" : (story.group ?? "Yours");
    const group = groups.get(label) ?? Object.assign(document.createElement("optgroup"), { label });
    groups.set(label, group);
    group.append(new Option(isHidden ? `Puzzle ${index + 1}` : story.name, String(index), false, story === state.story));
  });
  input("story").replaceChildren(...groups.values());
}

/** @param {number} partsAt */
function question(partsAt) {
  const choices = [state.story.wrong, state.story.right].map((side) => {
    const button = html("button", "", frameOf(side, partsAt).say);
    button.addEventListener("click", () => {
      state.verdict = side === state.story.right ? "You were right. " : "That is what the wrong search does. ";
      goTo(partsAt);
    });
    return button;
  });
  // The order must not give the answer away.
  if ((partsAt + state.story.name.length) % 2) choices.reverse();
  return [html("b", "", "What should happen next?"), ...choices];
}

function banner() {
  const { story: { partsAt, costsAt, lesson, folded }, step, verdict } = state;
  if (partsAt === null) return [html("b", "", "On this game, no step is wrong. "), folded ?? ""];
  if (isSecret() && step === partsAt - 1) return question(partsAt);
  if (step < partsAt) return [html("b", "", "The two searches are in step. "), folded ?? ""];
  const title = step === partsAt ? `${verdict}They part here. ` : "They have parted. ";
  const later = step < (costsAt ?? 0) ? "What it costs comes later. " : "";
  return [html("b", "", title), later, lesson, folded ? " Other branches are folded." : ""];
}

/** @param {number} wanted */
function goTo(wanted) {
  const { story } = state;
  const furthest = isSecret() ? (story.partsAt ?? 0) - 1 : lastStep();
  state.step = Math.max(0, Math.min(wanted, furthest));
  if (state.step === furthest) play(false);

  find("#summary").textContent = isSecret() ? "What is wrong with the search on the left?" : story.summary;
  const frame = frameOf(story.wrong);
  const turn = frame.calls.filter(([began]) => began !== state.step).length;
  find("#rolls").replaceChildren("Rolls: ", ...story.rolls.map((roll, index) => html("span", index + 1 === turn ? "now" : "", String(roll))));
  find("#banner").replaceChildren(...banner());
  find("#banner").classList.toggle("parted", state.step >= (story.partsAt ?? Infinity));
  find("#count").textContent = `Step ${state.step} of ${lastStep()}`;
  Object.assign(input("slider"), { max: lastStep(), value: state.step });
  input("part").disabled = story.partsAt === null;
  input("cost").hidden = isSecret() || (story.costsAt ?? story.partsAt) === story.partsAt;
  drawSides.forEach((draw) => draw());
  rememberInAddress();
}

let addressTimer = 0;

/** Browsers limit how often an address may change, and a held key is faster than that. */
function rememberInAddress() {
  const address = `#${encodeURIComponent(state.story.name)}/${state.step}${input("predict").checked ? "/predict" : ""}`;
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", address), 100);
}

/** @param {Story} story @param {number} step */
function show(story, step) {
  play(false);
  Object.assign(state, { story, verdict: "" });
  listStories();
  makeSides();
  goTo(step);
}

function followAddress() {
  const [name, step, mode] = location.hash.slice(1).split("/");
  input("predict").checked = mode === "predict";
  show(data.stories.find((story) => encodeURIComponent(story.name) === name) ?? data.stories[0], Math.trunc(Number(step)) || 0);
}

/** @param {boolean} isOn */
function play(isOn) {
  clearInterval(state.timer);
  state.timer = isOn ? setInterval(() => goTo(state.step + 1), PLAY_PAUSE) : 0;
  find("#play").setAttribute("aria-pressed", String(isOn));
}

/** Goes past the call that this step began, or else past the one that the next step begins. */
function stepOver() {
  const { frames } = state.story.wrong;
  const begins = (/** @type {number} */ step) => step > 0 && frames[step]?.calls.some(([began]) => began === step);
  const call = begins(state.step) ? state.step : state.step + 1;
  const after = frames.findIndex((frame, step) => step > call && !frame.calls.some(([began]) => began === call));
  goTo(begins(call) && after > 0 ? after : state.step + 1);
}

/** @type {Record<string, () => void>} */
const actions = {
  back: () => goTo(state.step - 1),
  forward: () => goTo(state.step + 1),
  over: stepOver,
  play: () => play(!state.timer),
  part: () => goTo(state.story.partsAt ?? state.step),
  cost: () => goTo(state.story.costsAt ?? state.story.partsAt ?? state.step),
};
/** @type {Record<string, () => void>} */
const keys = {
  arrowleft: actions.back,
  arrowright: actions.forward,
  o: actions.over,
  " ": actions.play,
  p: actions.part,
  c: actions.cost,
  g: () => input("predict").click(),
  home: () => goTo(0),
  end: () => goTo(lastStep()),
};

for (const [id, action] of Object.entries(actions)) find(`#${id}`).addEventListener("click", action);
input("slider").addEventListener("input", () => goTo(Number(input("slider").value)));
input("story").addEventListener("change", () => show(data.stories[Number(input("story").value)], 0));
input("predict").addEventListener("change", () => show(state.story, 0));
input("language").addEventListener("change", () => {
  makeSides();
  goTo(state.step);
});
addEventListener("hashchange", followAddress);
addEventListener("keydown", (event) => {
  const action = keys[event.key.toLowerCase()];
  // Space belongs to a focused control, and so do the browser's own shortcuts.
  const isTaken = event.key === " " && event.target instanceof Element && event.target.matches("button, select, input");
  if (!action || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
});
followAddress();
