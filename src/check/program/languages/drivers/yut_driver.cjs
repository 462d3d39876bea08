// Calls a learner's function once for each case.
/* global require, process */

// @ts-expect-error: the types of Node are not installed.
const [load, node] = [require, process];
const MARK = "\n\x01yut:";
const [callAsJson, path] = node.argv.slice(2);
/** @type {{name: string, class: string | null, arguments: number, changes: boolean}} */
const call = JSON.parse(callAsJson);
const reply = node.stdout.write.bind(node.stdout);

/** @param {string} _key @param {any} value */
function plain(_key, value) {
  return value instanceof Set || ArrayBuffer.isView(value) ? [.../** @type {any} */ (value)] : value;
}

/** Shows only the learner's part of the stack. @param {any} error */
function crash(error) {
  const lines = String(error?.stack ?? error).split("\n");
  const kept = lines.filter((line) => !/^\s+at /.test(line) || line.includes(path));
  load("fs").writeSync(2, `${kept.join("\n")}\n`);
  node.exit(1);
}

node.on("uncaughtException", crash);
Object.assign(globalThis, { require: load, module: {}, exports: {} });
const text = `${load("fs").readFileSync(path, "utf8")}\n;${call.class ?? call.name}`;
const entry = load("vm").runInThisContext(text, { filename: path });
/** @type {unknown[]} */
const waiting = [];
load("readline").createInterface({ input: node.stdin }).on("line", (/** @type {string} */ line) => {
  if (waiting.push(JSON.parse(line)) < call.arguments) return;
  const given = waiting.splice(0);
  const result = call.class ? new entry()[call.name](...given) : entry(...given);
  reply(`${MARK}${JSON.stringify((call.changes ? given.find(Array.isArray) : result) ?? null, plain)}\n`);
});
