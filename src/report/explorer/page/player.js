// The controls, and the one function that draws a step.

/** @type {Data} */
const data = JSON.parse(find("#data").textContent ?? "");
const PLAY_PAUSE = 900;
const input = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (find(`#${id}`));

let view = readAddress(data).view;
let playTimer = 0;
let isByPointer = false;
/** @type {((view: View) => void)[]} */
let drawSides = [];

const lastStep = () => view.story.wrong.frames.length - 1;
const isOwn = () => view.story.group === null;
const hasTwoSides = () => view.story.right.frames.length > 0;
const isOfAFix = () => hasTwoSides() && !view.story.rolls;
const codeShown = () => view.story.code.find((code) => code.wrong.language === view.language) ?? view.story.code[0];
const choices = () => /** @type {HTMLElement[]} */ (Array.from(document.querySelectorAll(".choice")));

function listStories() {
  /** @type {Map<string, HTMLElement>} */
  const groups = new Map();
  data.stories.forEach((story, index) => {
    if (view.isPuzzle && story.asksAt === null && story !== view.story) return;
    const label = view.isPuzzle ? "Puzzles" : (story.group ?? "Yours");
    const group = groups.get(label) ?? Object.assign(document.createElement("optgroup"), { label });
    groups.set(label, group);
    group.append(new Option(view.isPuzzle ? `Puzzle ${index + 1}` : story.name, String(index), false, story === view.story));
  });
  input("story").replaceChildren(...groups.values());
}

/** Builds the page for a new story, language or mode. @param {Partial<View>} changes */
function show(changes) {
  play(false);
  view = { ...view, ...changes };
  view.isPuzzle &&= !isOwn();
  view.isAlone &&= isOwn() && Boolean(view.story.rolls);
  const [{ story }, code] = [view, codeShown()];
  listStories();
  find("#notice").hidden = true;
  Object.assign(input("language"), { value: view.language, hidden: story.code.length < 2 });
  input("predict").checked = view.isPuzzle;
  input("alone").checked = view.isAlone;
  find("label:has(#predict)").hidden = isOwn();
  find("label:has(#alone)").hidden = !isOwn() || !story.rolls;
  find("#rolls").hidden = find("#rules").hidden = input("story").hidden = !story.rolls;
  find("#sides").classList.toggle("alone", view.isAlone || !hasTwoSides());
  find("#sides").classList.toggle("search", !story.rolls);
  find("#sides").replaceChildren();
  drawSides = [makeSide("wrong", story, code, data, reveal)];
  if (hasTwoSides()) drawSides.push(makeSide("right", story, code, data, reveal));
  drawExcerpts(find("#excerpts"), isOwn() && !isOfAFix() ? "The lines behind the last step" : "The fix", code.excerpts);
  goTo(view.step);
}

/** @param {"wrong" | "right"} choice */
function choose(choice) {
  view.choice = choice;
  reveal(view.step + 1);
  find("#banner").focus({ preventScroll: true });
}

/** @param {number} wanted */
function goTo(wanted) {
  const [{ story }, secret] = [view, isSecret(view)];
  const furthest = secret ? (story.asksAt ?? 0) - 1 : lastStep();
  const step = (view.step = Math.max(0, Math.min(wanted, furthest)));
  const isAsking = secret && step === furthest;
  if (step === furthest || (view.isPuzzle && step === story.asksAt)) play(false);

  find("#summary").replaceChildren(...prose(secret ? "What is wrong with the search on the left?" : story.summary));
  const turn = (story.wrong.frames[step] ?? story.right.frames[step])?.turn;
  find("#rolls").replaceChildren("Rolls: ", ...(story.rolls ?? []).map((roll, index) => html("span", index + 1 === turn ? "now" : "", String(roll))));
  find("#banner").replaceChildren(...(isAsking ? question(story, step + 1, choose) : banner(view, reveal)));
  find("#banner").classList.toggle("stop", Boolean(stopOn(view)));
  find("#excerpts").hidden = secret || codeShown().excerpts.length === 0;
  find("#count").textContent = `Step ${step} of ${lastStep()}`;
  Object.assign(input("slider"), { max: lastStep(), value: step });
  find("#part span").textContent = secret ? "The question" : !hasTwoSides() ? "What was seen" : isOwn() && !isOfAFix() ? "The last step" : "First difference";
  input("part").disabled = story.first === null;
  input("cost").hidden = secret || story.costly === null;
  drawSides.forEach((draw) => draw(view));
  rememberInAddress(view, data);
  // The slider keeps the focus while it is dragged, and so does the list while one goes through it.
  // The question gets it, and not an answer, which a held Enter would choose.
  if (isAsking && !find("#slider:active") && !(step === 0 && find("#story:focus"))) find("#banner").focus();
}

/** A step that was asked for stays on the screen. @param {number} step */
function jumpTo(step) {
  play(false);
  goTo(step);
}

/** On a phone, the words and the boards of a far step may be off the screen. @param {number} step */
function reveal(step) {
  jumpTo(step);
  find("#banner").scrollIntoView();
}

/** @param {boolean} isOn */
function play(isOn) {
  clearInterval(playTimer);
  playTimer = isOn ? setInterval(() => goTo(view.step + 1), PLAY_PAUSE) : 0;
  find("#play").setAttribute("aria-pressed", String(isOn));
}

/** Goes past the call that this step began, or else past the one that the next step begins. */
function stepOver() {
  const { wrong, right } = view.story;
  const { frames } = wrong.frames[view.step] ? wrong : right;
  const isWithin = (/** @type {number} */ call, /** @type {number} */ step) => frames[step]?.calls.some(([began]) => began === call);
  const call = [view.step, view.step + 1].find((step) => step > 0 && isWithin(step, step));
  const after = frames.findIndex((frame, step) => frame && call && step > call && !isWithin(call, step));
  jumpTo(after > 0 ? after : view.step + 1);
}

function followAddress() {
  const { view, unknown } = readAddress(data);
  show(view);
  find("#notice").textContent = `This page has nothing called "${unknown.slice(0, 60)}", so it shows its first entry.`;
  find("#notice").hidden = !unknown;
}

/** @type {Record<string, () => void>} */
const actions = {
  back: () => jumpTo(view.step - 1),
  forward: () => jumpTo(view.step + 1),
  over: stepOver,
  play: () => play(!playTimer),
  part: () => reveal(isSecret(view) ? lastStep() : (view.story.first?.step ?? view.step)),
  cost: () => reveal((view.story.costly ?? view.story.first)?.step ?? view.step),
};
/** @type {Record<string, () => void>} */
const keys = {
  arrowleft: actions.back,
  arrowright: actions.forward,
  o: actions.over,
  " ": actions.play,
  p: actions.part,
  c: actions.cost,
  g: () => isOwn() || input("predict").click(),
  h: () => isOwn() && input("alone").click(),
  1: () => choices()[0]?.click(),
  2: () => choices()[1]?.click(),
  home: () => jumpTo(0),
  end: () => jumpTo(lastStep()),
};

for (const [id, action] of Object.entries(actions)) find(`#${id}`).addEventListener("click", action);
input("slider").addEventListener("input", () => jumpTo(Number(input("slider").value)));
input("story").addEventListener("pointerdown", () => (isByPointer = true));
input("story").addEventListener("change", () => {
  // While the list has the focus, letters are for the list. One who clicks expects the shortcuts next.
  if (isByPointer) input("story").blur();
  show({ story: data.stories[Number(input("story").value)], step: 0, choice: null });
});
input("predict").addEventListener("change", () => show({ isPuzzle: input("predict").checked, step: 0, choice: null }));
input("alone").addEventListener("change", () => show({ isAlone: input("alone").checked }));
input("language").addEventListener("change", () => show({ language: input("language").value }));
addEventListener("hashchange", followAddress);
addEventListener("keydown", (event) => {
  const action = keys[event.key.toLowerCase()];
  const isTypedInTheList = event.key.length === 1 && event.target === input("story");
  isByPointer = false;
  if (!action || isTypedInTheList || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
});
// A focused button or box would otherwise take Space for a click, as the key comes up.
addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
followAddress();
