// What the page says of the step on the screen, and the question of a puzzle.
/* exported isSecret, stopOn, banner, question */

/** Whether a puzzle's answer must still be kept back. @param {View} view */
function isSecret({ story, isPuzzle, choice }) {
  return isPuzzle && story.asksAt !== null && !choice;
}

/** The first difference or the costly step, if that is on the screen and no secret. @param {View} view */
function stopOn(view) {
  return isSecret(view) ? null : [view.story.first, view.story.costly].find((stop) => stop?.step === view.step);
}

/** @param {Story} story @param {number} step @param {(side: "wrong" | "right") => void} choose */
function question(story, step, choose) {
  /** @type {("wrong" | "right")[]} */
  const sides = ["wrong", "right"];
  // The order must not give the answer away.
  if ((step + story.name.length) % 2) sides.reverse();
  const choices = sides.map((side, index) => {
    const words = prose(story[side].frames[step]?.say ?? "");
    const button = html("button", "choice", html("b", "", `${index + 1}. `), ...words);
    button.addEventListener("click", () => choose(side));
    return button;
  });
  return [html("b", "", "What should happen next? Choose 1 or 2."), ...choices];
}

/** @param {View} view @param {(step: number) => void} goTo @returns {(Node | string)[]} */
function banner(view, goTo) {
  const { story: { first, costly, asksAt, opening, ending, wrong }, step, choice } = view;
  if (isSecret(view)) return ["Go on to the question, and say what should happen next."];
  const verdict = step !== asksAt || !choice ? "" : choice === "right" ? "You were right. " : "You chose what the wrong search does. ";
  const link = (/** @type {number} */ target) => {
    const button = html("button", "", `Go to step ${target}`);
    button.addEventListener("click", () => goTo(target));
    return button;
  };
  const stop = stopOn(view);
  if (stop) {
    const { title, words, earlier } = stop;
    return [html("b", "", `${verdict}${title} `), ...prose(words), earlier === null ? "" : link(earlier)];
  }
  const later = [first, costly].find((stop) => stop?.earlier === step);
  if (later) return [`Note the squares and the score after this move. Step ${later.step} meets the same squares again, perhaps with other pieces on them.`, link(later.step)];
  if (step === wrong.frames.length - 1) return [html("b", "", "The end. "), ending];
  if (!first || step < first.step || view.story.right.frames.length === 0) return [opening];
  const cost = costly ? ` The step that costs the answer is step ${costly.step}.` : "";
  return [`The two searches first differed on step ${first.step}.${cost}`];
}
