// A learner's own variables, with each table drawn as a grid.
/* exported variablesOf */

/** @param {Frame} frame @returns {HTMLElement[]} */
function variablesOf({ variables, grids = [] }) {
  const tables = grids.map(({ name, rows }) => {
    const cells = rows.map((row) => html("tr", "", ...row.map(([text, isNew]) => html("td", isNew ? "new" : "", text))));
    return html("table", "grid", html("caption", "", name), ...cells);
  });
  const instead = tables.length ? "" : variables ? "No variables could be read." : "Your own variables are shown on the last step.";
  return [...tables, html("pre", "", variables?.join("\n") || instead)];
}
