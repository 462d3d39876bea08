// The data that `story.rs` and `frames.rs` write. A square is an index.

/** @typedef {{label: string, name: string, at: [number, number], isBlue: boolean}} Square */
/** @typedef {{from: number, to: number, kind: "moved" | "illegal" | "blocked" | "missed"}} Arrow */
/** @typedef {"begin" | "count" | "finished" | "check" | "move" | "call" | "undo" | "leave"} Role */

/**
 * @typedef {object} Frame
 * @property {string} say
 * @property {number[]} pieces
 * @property {[number, number][]} calls The frame that began each open call, and its list.
 * @property {number[][]} lists The first is the one that the search was given.
 * @property {Role | null} role
 * @property {number | null} [line] In a learner's own code, in place of a role.
 * @property {string[]} [variables] A learner's own, in place of lists.
 * @property {string} [row] What this frame adds to the tree.
 * @property {Arrow | null} [arrow]
 * @property {string} [mark] The referee's word on this frame.
 * @property {number} [best]
 */

/** @typedef {{lines: string[], faulty: number[], fix: [string, string][], roles: Record<Role, number>}} Listing */
/** @typedef {{answer: string, frames: Frame[], firstLine?: number, code: {Rust: Listing, Python: Listing | null}}} Side */

/**
 * @typedef {object} Story
 * @property {string} name
 * @property {string} [group]
 * @property {string} summary
 * @property {number[]} rolls
 * @property {string} lesson
 * @property {string | null} folded
 * @property {number | null} partsAt
 * @property {number | null} [costsAt]
 * @property {Side} wrong
 * @property {Side} right
 */

/** @typedef {{squares: Square[], steps: [number, number][], stories: Story[]}} Data */
