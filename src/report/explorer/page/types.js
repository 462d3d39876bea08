// The data that `story.rs` writes. A square is an index.

/** @typedef {{label: string, name: string, at: [number, number], isBlue: boolean}} Square */
/** @typedef {{from: number, to: number, kind: "moved" | "illegal" | "blocked" | "missed"}} Arrow */

/**
 * @typedef {object} Frame
 * @property {string} say
 * @property {boolean} [isFolded] The call that it begins is not shown.
 * @property {number} turn From 1, or 0 when the search is over.
 * @property {number[] | null} pieces
 * @property {[number, number][]} calls The step that began each open call, and its list.
 * @property {number[][]} lists The first is the one that the search was given.
 * @property {string | null} role What its line does: a key of a listing's `roles`.
 * @property {number} [line] In a learner's own code, in place of a role.
 * @property {string[]} [variables] A learner's own, in place of lists.
 * @property {{name: string, rows: [string, boolean][][]}[]} [grids] Each cell, and whether it has just changed.
 * @property {string} [row] What this frame adds to the tree.
 * @property {Arrow} [arrow]
 * @property {number[]} [rings] The squares of pieces that were not put back.
 * @property {string} [mark] What is wrong with this frame, in a word or two.
 * @property {number} [best]
 */

/**
 * @typedef {object} Listing
 * @property {string} language
 * @property {string[]} lines
 * @property {number[]} numbers
 * @property {number[]} faulty
 * @property {number[]} gaps The lines after which something is missing.
 * @property {number[]} fixed
 * @property {number[]} quoted
 * @property {Record<string, number>} roles
 */

/** @typedef {{title: string, lines: [string, string][]}} Excerpt */
/** @typedef {{wrong: Listing, right: Listing, excerpts: Excerpt[]}} Code */
/** @typedef {{title: string, answer: string, waiting: string, frames: (Frame | null)[]}} Side */
/** @typedef {{step: number, title: string, words: string, earlier: number | null}} Banner */

/**
 * @typedef {object} Story
 * @property {string} name
 * @property {string | null} group It is null for a learner's own program.
 * @property {string} summary
 * @property {number[] | null} rolls It is null for a search on any problem, which has no board.
 * @property {string} opening
 * @property {string} ending
 * @property {Banner | null} first
 * @property {Banner | null} costly
 * @property {number | null} asksAt
 * @property {Side} wrong
 * @property {Side} right
 * @property {Code[]} code One for each language.
 */

/** @typedef {{squares: Square[], steps: [number, number][], stories: Story[]}} Data */

/**
 * What is on the screen. The address holds all of it.
 * @typedef {object} View
 * @property {Story} story
 * @property {number} step
 * @property {string} language
 * @property {boolean} isPuzzle Predict is on.
 * @property {"wrong" | "right" | null} choice The side that was picked as the puzzle's answer.
 * @property {boolean} isAlone The right search is hidden.
 */
