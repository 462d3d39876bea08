// The view as an address, such as `#early-return/12/rust` or `#puzzle-1/12/chose-right`.
/* exported readAddress, rememberInAddress */

/** @param {Story} story @param {Data} data */
function puzzleName(story, data) {
  return `puzzle-${data.stories.indexOf(story) + 1}`;
}

/** `unknown` is a name that no story has. @param {Data} data @returns {{view: View, unknown: string}} */
function readAddress(data) {
  const [name, step, ...words] = location.hash.slice(1).split("/");
  const puzzle = data.stories.find((story) => puzzleName(story, data) === name);
  const story = puzzle ?? data.stories.find((story) => encodeURIComponent(story.name) === name);
  /** @type {View} */
  const view = {
    story: story ?? data.stories[0],
    step: (story && Math.trunc(Number(step))) || 0,
    language: words.includes("rust") ? "Rust" : "Python",
    isPuzzle: name.startsWith("puzzle-"),
    choice: story && words.includes("chose-right") ? "right" : story && words.includes("chose-wrong") ? "wrong" : null,
    isAlone: words.includes("alone"),
  };
  return { view, unknown: story ? "" : name };
}

let addressTimer = 0;

/** @param {View} view @param {Data} data */
function rememberInAddress({ story, step, language, isPuzzle, choice, isAlone }, data) {
  const name = isPuzzle ? puzzleName(story, data) : encodeURIComponent(story.name);
  const words = [language === "Rust" && "rust", choice && `chose-${choice}`, isAlone && "alone"];
  const address = `#${[name, step, ...words.filter(Boolean)].join("/")}`;
  // Browsers limit how often an address may change, and a held key is faster than that.
  clearTimeout(addressTimer);
  // An address that was opened in the meantime must not be written over.
  const before = location.hash;
  addressTimer = setTimeout(() => location.hash === before && history.replaceState(null, "", address), 100);
}
