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

test("every mistake and draft parts where it should, with the answers of yut solve", async () => {
  await page.goto(EXPLORER);
  const attempts = JSON.parse(yut("list", "--json")).filter(({ kind }) => kind === "mistake" || kind === "draft");
  assert.deepEqual(await page.locator("#story option").allInnerTexts(), attempts.map(({ name }) => name));
  for (const { name } of attempts) {
    await page.selectOption("#story", { label: name });
    const rolls = await page.locator("#rolls span").allInnerTexts();
    assert.equal(await text("#wrong .answer"), `Answer: ${yut("solve", "--with", name, ...rolls) || "no answer"}`);
    assert.equal(await text("#right .answer"), `Answer: ${yut("solve", ...rolls)}`);
    if (name === "final-draft") continue;
    await page.click("#part");
    assert.match(await text("#banner"), /They part here/, name);
    assert.notEqual(await text("#wrong .say"), await text("#right .say"), name);
    assert.ok(await page.locator("#wrong .faulty").count(), name);
    await page.click("#back");
    assert.equal(await text("#wrong .say"), await text("#right .say"), name);
    await page.keyboard.press("End");
    assert.equal(await text("#right .best"), `Best so far: ${yut("solve", ...rolls)}`, name);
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
});

test("rebinding moves an arrow, and leaves the caller's list changed", async () => {
  await page.goto(`${EXPLORER}#rebind-restore`);
  await page.click("#part");
  const cells = async (side) => (await page.locator(`#${side} .stack rect + text`).allTextContents()).join(" ");
  assert.equal(await cells("wrong"), "2 start start start start start start start");
  assert.equal(await cells("right"), "start start start start");
});

test("predict hides the name and the fix until its question is answered", async () => {
  await page.goto(`${EXPLORER}#early-return/0/predict`);
  await page.keyboard.press("End");
  assert.match(await text("#banner"), /What should happen next/);
  assert.doesNotMatch(await text("body"), /early-return|The fix/);
  await page.locator("#banner button", { hasText: "moves from 10 to 25" }).click();
  assert.match(await text("#banner"), /You were right/);
  assert.match(await text("#wrong"), /early-return[^]*The fix/);
});

test("the controls are on screen, on a laptop and on a phone", async () => {
  for (const [width, height] of [[1366, 768], [375, 667]]) {
    await page.setViewportSize({ width, height });
    await page.goto(`${EXPLORER}#no-restore/5`);
    for (const id of ["back", "forward", "over", "play", "part", "slider"]) {
      const box = await page.locator(`#${id}`).boundingBox();
      assert.ok(box.y >= 0 && box.y + box.height <= height && box.x + box.width <= width, `${id} at ${width}`);
    }
    assert.ok((await page.evaluate("document.documentElement.scrollWidth")) <= width);
  }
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
  fs.writeFileSync(source, `${comment}\n${fs.readFileSync("docs/examples/solution.py")}`);
  yut("check", "--quick", source, "--html", file);
  await page.goto(pathToFileURL(file).href);
  await page.click("#part");
  assert.equal(await page.locator("#bold").count(), 0);
  assert.equal(await text("#wrong .title"), "<b id=bold>.py");
  assert.ok((await text("#wrong .lines")).includes(comment));
  assert.match(await text("#wrong .lines .now"), /if target == 32 or/);
  assert.match(await text("#wrong .stack"), /target = 32/);
  assert.match(await text("#wrong .stack"), /pieces = \[32, /);
});
