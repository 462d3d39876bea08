// Drives the explorer in Chromium. `.ci/run` sets YUT, CHROMIUM and NODE_PATH.
const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, afterEach, before, beforeEach, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const EXPLORER = pathToFileURL("docs/explorer.html").href;
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "explorer-"));
const yut = (...args) => spawnSync(process.env.YUT, args, { encoding: "utf8" }).stdout.trim();
let browser, page, problems;

before(async () => {
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
});
after(async () => {
  await browser.close();
  fs.rmSync(scratch, { recursive: true });
});
beforeEach(async () => {
  page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  problems = [];
  page.on("console", (message) => problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || problems.push(request.url()));
});
afterEach(async () => {
  await page.close();
  assert.deepEqual(problems, []);
});

const text = (selector) => page.locator(selector).innerText();
const step = async () => Number(await page.locator("#slider").inputValue());
const cells = async (side) => (await page.locator(`#${side} .stack rect + text`).allTextContents()).join(", ");
/** Whether nothing clips or covers the start of it. */
const isInView = (locator) => locator.evaluate((element) => {
  const { left, top, bottom } = element.getBoundingClientRect();
  return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + 4, y)));
});

test("every mistake and draft first differs where it should, with the answers of yut solve", async () => {
  await page.goto(EXPLORER);
  const attempts = JSON.parse(yut("list", "--json")).filter(({ kind }) => kind === "mistake" || kind === "draft");
  assert.deepEqual(await page.locator("#story option").allInnerTexts(), attempts.map(({ name }) => name));
  for (const { name } of attempts) {
    await page.selectOption("#story", { label: name });
    const rolls = await page.locator("#rolls span").allInnerTexts();
    assert.equal(await text("#wrong .answer"), `Answer: ${yut("solve", "--with", name, ...rolls) || "none"}`);
    assert.equal(await text("#right .answer"), `Answer: ${yut("solve", ...rolls)}`);
    if (name === "final-draft") continue;
    await page.click("#part");
    assert.match(await text("#banner"), /The first difference/, name);
    assert.notEqual(await text("#wrong .say"), await text("#right .say"), name);
    for (const language of (await page.isVisible("#language")) ? ["Rust", "Python"] : [""]) {
      if (language) await page.selectOption("#language", language);
      assert.ok(await page.locator("#wrong .faulty, #wrong .gap").count(), name);
      for (const line of await page.locator("#excerpts pre, .lines .now").all()) assert.ok(await isInView(line), name);
      const faults = await page.locator("#wrong .faulty:visible, #wrong .gap").all();
      assert.ok((await Promise.all(faults.map(isInView))).includes(true), `${name}, ${language}`);
      assert.match(await text("#wrong .legend"), /> this step, ! faulty/);
      assert.doesNotMatch(await text("body"), /`/, name);
    }
    await page.click("#back");
    assert.equal(await text("#wrong .say"), await text("#right .say"), name);
    await page.keyboard.press("End");
    assert.equal(await text("#right .best"), `Best so far: ${yut("solve", ...rolls)}`, name);
    assert.doesNotMatch(await page.locator("#wrong .stack").textContent(), /call/, name);
  }
});

test("the buttons, the keyboard, the tree and the address agree", async () => {
  await page.goto(`${EXPLORER}#early-return/2`);
  const second = await text("#wrong");
  await page.click("#forward");
  assert.notEqual(await text("#wrong"), second);
  await page.keyboard.press("ArrowLeft");
  assert.equal(await text("#wrong"), second);
  await page.keyboard.press("o");
  assert.match(await text("#wrong .say"), /^Back on turn 2/);
  await page.keyboard.press("p");
  assert.match(await text("#wrong .lines .now"), /return/);
  const parting = await step();
  await page.waitForURL(`${EXPLORER}#early-return/${parting}`);
  await page.reload();
  assert.equal(await step(), parting);
  await page.locator("#wrong .tree button").nth(1).click();
  assert.equal(await step(), 1);
  await page.click("#play");
  await page.waitForURL(/\/[2-9]$/);
  await page.goto(`${EXPLORER}#%E0/nonsense`);
  assert.equal(await step(), 0);
  assert.match(await text("#notice"), /nothing called "%E0"/);
});

test("the first difference and the costly step each have their own sentence", async () => {
  await page.goto(`${EXPLORER}#no-restore`);
  await page.keyboard.press("p");
  assert.ok((await text("#banner")).includes(`the list is [${await cells("wrong")}], and should be [${await cells("right")}]`));
  await page.keyboard.press("c");
  assert.match(await text("#banner"), /The costly step.*A moves from 6/);
  assert.match(await text("#wrong .say"), /A moves from 6/);
});

test("each mistake shows what is particular to it", async () => {
  for (const [name, selector, expected] of [
    ["unsound-bound", "#wrong .lines .now", /35 \*/],
    ["unsound-bound", "#right .lines .now", /40 \*/],
    ["blocked-skips-roll", "#wrong .lines .now.faulty", /search\(turn \+ 1, pieces, score\)/],
    ["blocked-skips-roll/0/rust", "#wrong .lines .now.faulty", /search\(run, turn \+ 1, pieces, score\)/],
    ["skipped-forty", "#excerpts", /38 leads to finish[^]*38 leads to 40/],
    ["memo-forgets-score", "#wrong .tree .earlier", /score 10/],
    ["stops-early", "#wrong .board", /missed move/],
    ["leaky-score", "#wrong", /^(?![^]*illegal)[^]*wrong score/i],
    ["same-score-collision", "#right .stack", /inner 16outer 16/],
  ]) {
    // Leave first: the page before may still be about to write its own address.
    await page.goto("about:blank");
    await page.goto(`${EXPLORER}#${name}`);
    await page.keyboard.press("p");
    assert.match(await page.locator(selector).textContent(), expected, name);
    assert.ok(await page.isVisible(selector), name);
  }
});

test("Space always plays, and P pauses", async () => {
  await page.goto(EXPLORER);
  await page.click("#predict");
  await page.keyboard.press("Space");
  assert.ok(await page.isChecked("#predict"));
  assert.equal(await page.getAttribute("#play", "aria-pressed"), "true");
  await page.click("#predict");
  await page.keyboard.press("Space");
  await page.keyboard.press("p");
  assert.equal(await page.getAttribute("#play", "aria-pressed"), "false");
});

test("rebinding moves an arrow, and leaves the caller's list changed", async () => {
  await page.goto(`${EXPLORER}#rebind-restore`);
  await page.click("#part");
  assert.equal(await cells("wrong"), "2, start, start, start, start, start, start, start");
  assert.equal(await cells("right"), "start, start, start, start");
});

test("predict hides the name and the fix until its question is answered", async () => {
  await page.goto(`${EXPLORER}#puzzle-1/11`);
  await page.selectOption("#language", "Rust");
  assert.match(await text("#banner"), /What should happen next/);
  assert.doesNotMatch(await text("body"), /early-return|The fix|Answer|missing/);
  assert.equal(await page.locator("#banner:focus").count(), 1);
  await page.keyboard.press((await page.locator(".choice", { hasText: "moves from 10 to 25" }).innerText())[0]);
  await page.waitForURL(/chose-right/);
  await page.reload();
  assert.equal(await text("#wrong .language"), "Rust");
  assert.match(await text("#banner"), /You were right/);
  assert.match(await text("main"), /early-return[^]*The fix/);
});

test("a held Enter answers no puzzle, and Play stops at the verdict", async () => {
  await page.goto(`${EXPLORER}#puzzle-1/9`);
  await page.focus("#forward");
  for (let repeats = 0; repeats < 8; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  assert.match(await text("#banner"), /What should happen next/);
  await page.keyboard.press("Space");
  await page.keyboard.press("1");
  assert.equal(await page.getAttribute("#play", "aria-pressed"), "false");
  const verdict = await step();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Space");
  await page.locator("#play[aria-pressed=false]").waitFor();
  assert.equal(await step(), verdict);
});

test("no puzzle names a mistake, and the page gives the rules", async () => {
  await page.goto(`${EXPLORER}#puzzle-1/0/rust`);
  const mistakes = JSON.parse(yut("list", "--json")).filter(({ kind }) => kind === "mistake");
  const names = new RegExp(mistakes.map(({ name }) => name.replaceAll("-", "[-_]")).join("|"));
  for (const label of await page.locator("#story option").allInnerTexts()) {
    await page.selectOption("#story", { label });
    assert.doesNotMatch(await text("body"), names, label);
  }
  await page.click("#rules summary");
  assert.match(await text("#rules"), /starts on a blue square/);
});

test("a name that is typed in the list fires no shortcut", async () => {
  await page.goto(EXPLORER);
  await page.focus("#story");
  await page.keyboard.type("passing");
  assert.equal(await text("#wrong .title"), "passing-thirty-turns");
  assert.deepEqual([await step(), await page.isChecked("#predict")], [0, false]);
});

test("on a phone, a jump brings its words and its boards into view", async () => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`${EXPLORER}#no-restore`);
  for (const button of ["#part", "#cost"]) {
    await page.evaluate("scrollTo(0, 9999)");
    await page.click(button);
    for (const part of ["#banner", "#wrong .say", "#wrong .board"]) assert.ok(await isInView(page.locator(part)), part);
  }
});

test("the controls are on screen, on a laptop and on a phone", async () => {
  for (const [width, height] of [[1366, 768], [360, 640]]) {
    await page.setViewportSize({ width, height });
    await page.goto(`${EXPLORER}#no-restore/5`);
    for (const id of ["back", "forward", "over", "play", "part", "slider"]) {
      const box = await page.locator(`#${id}`).boundingBox();
      assert.ok(box.y >= 0 && box.y + box.height <= height && box.x + box.width <= width, `${id} at ${width}`);
    }
    assert.ok((await page.evaluate("document.documentElement.scrollWidth")) <= width);
  }
});

test("on a small phone the numbers can be read, the lists are close, and the last line is free", async () => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`${EXPLORER}#skipped-forty/5`);
  const size = await page.locator(".square text").first().evaluate((number) => {
    const stretch = number.getBoundingClientRect().height / number.getBBox().height;
    return parseFloat(getComputedStyle(number).fontSize) * stretch;
  });
  assert.ok(size >= 9, `${size} px`);
  const [wrong, right] = await Promise.all(["wrong", "right"].map((side) => page.locator(`#${side} .list`).first().boundingBox()));
  assert.ok(right.y - wrong.y < 160, `${right.y - wrong.y} px`);
  await page.evaluate("scrollTo(0, 9999)");
  const [code, controls] = [await page.locator("#right .code").boundingBox(), await page.locator("nav").boundingBox()];
  assert.ok(code.y + code.height <= controls.y);
});

test("a ten-roll game is folded, and says so", async () => {
  const file = path.join(scratch, "long.html");
  yut("explain", "skipped-forty", "1542334411", "--html", file);
  assert.ok(fs.statSync(file).size < 1e6);
  await page.goto(pathToFileURL(file).href);
  assert.match(await text("#banner"), /folded/);
  await page.click("#part");
  assert.match(await text("#wrong .say"), /ILLEGAL: wrong square/);
});

test("a learner's source and file name stay text", async () => {
  const [source, file] = [path.join(scratch, "<b id=bold>.py"), path.join(scratch, "mine.html")];
  const comment = "# </script><b id=bold> <!-- /* data */ $&";
  fs.writeFileSync(source, `${comment}\n${fs.readFileSync("docs/examples/solution.py", "utf8").replaceAll("    ", "\t")}`);
  yut("check", "--quick", source, "--html", file);
  await page.goto(pathToFileURL(file).href);
  await page.click("#part");
  assert.equal(await page.locator("#bold").count(), 0);
  assert.equal(await text("#wrong .title"), "<b id=bold>.py");
  assert.ok((await text("#wrong .lines")).includes(comment));
  assert.match(await text("#wrong .lines .now"), /if target == 32 or/);
  assert.doesNotMatch(await text("#wrong .lines"), /\t/);
  assert.doesNotMatch(await text("#right .lines"), /piece > 0/);
  assert.match(await text("#wrong .stack"), /target = 32/);
  assert.match(await text("#wrong .stack"), /pieces = \[32, /);

  assert.ok(!(await page.isVisible("#predict")) && !(await page.isVisible("#language")));
  await page.keyboard.press("h");
  await page.waitForURL(/alone/);
  await page.reload();
  assert.ok((await page.isVisible("#wrong")) && !(await page.isVisible("#right")));
});

test("a learner's search has its tree, its line and its grid, on a phone too", async () => {
  const [source, file] = [path.join(scratch, "walk.py"), path.join(scratch, "walk.html")];
  fs.writeFileSync(source, `def walk(grid, word):
    def go(column):
        if column < 2:
            grid[0][column] = 1
            go(column + 1)
    go(0)
    return word`);
  yut("trace", source, "--case", '[[0,0],[0,0]], "<img src=x>"', "--html", file);
  for (const width of [1366, 360]) {
    await page.setViewportSize({ width, height: 740 });
    await page.goto("about:blank");
    await page.goto(pathToFileURL(file).href);
    assert.match(await text("#summary"), /<img src=x>/);
    for (let steps = 0; steps < 3; steps++) await page.click("#forward");
    assert.match(await text(".lines .now"), /5 +go\(column \+ 1\)/);
    assert.deepEqual(await page.locator(".grid td").allInnerTexts(), ["1", "0", "0", "0"]);
    assert.equal(await text(".grid .new"), "1");
    for (const part of [".lines .now", ".grid .new"]) assert.ok(await isInView(page.locator(part)), part);
    await page.keyboard.press("End");
    await page.locator(".tree button", { hasText: "go(column=2)" }).click();
    assert.match(await text(".stack pre"), /column = 2/);
    assert.equal(await page.locator("#right, .board:visible").count(), 0);
    assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"));
  }
});

test("a fix is stepped through beside the search as it is, on a phone too", async () => {
  const [source, file] = [path.join(scratch, "subsets.py"), path.join(scratch, "fix.html")];
  fs.writeFileSync(source, fs.readFileSync("fixtures/programs/functions/subsets_ii.py", "utf8").replace("i > start", "i > 0"));
  yut("fix", source, "--html", file);
  for (const width of [1366, 360]) {
    await page.setViewportSize({ width, height: 740 });
    await page.goto("about:blank");
    await page.goto(pathToFileURL(file).href);
    await page.keyboard.press("p");
    assert.match(await text("#banner"), /^The first difference.*line 9 skipped it/);
    assert.match(await text("#right .say"), /search\(start=2, path=\[1,1\]\) begins/);
    for (const side of ["wrong", "right"]) assert.match(await text(`#${side} .tree`), /adds \[1\]/);
    assert.match(await text("#wrong .faulty"), /i > 0/);
    assert.match(await text("#right .fixed"), /i > start/);
    assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"));
  }
});
