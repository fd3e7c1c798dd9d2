const assert = require("node:assert/strict");

const { after, before, test } = require("node:test");
const { Reader, exported, launchChromium } = require("./support.cjs");

const course = exported("course.html", "--lesson", "all", "--deck");
let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

/** Runs in the page. Returns the key for the square whose red dots lie farthest right of its cyan ones. */
function nearestSquare() {
    const canvas = document.querySelector(".experiment canvas");
    const { width, height, data } = canvas
        .getContext("2d")
        .getImageData(0, 0, canvas.width, canvas.height);
    const side = 0.95 * Math.min(width, height);
    const scoreAt = (across, down) => {
        let score = 0;
        for (let y = -side / 10; y < side / 10; ++y)
            for (let x = -side / 10; x < side / 10; ++x) {
                const at =
                    4 *
                    (Math.round(height / 2 + down * side + y) * width +
                        Math.round(width / 2 + across * side + x));
                for (let reach = 4; reach <= 64; reach += 4)
                    score += (data[at + reach] - data[at - reach]) * data[at + 1];
            }
        return score;
    };
    const squares = { Left: [-0.29, 0], Right: [0.29, 0], Up: [0, -0.29], Down: [0, 0.29] };
    return Object.keys(squares).sort(
        (one, other) => scoreAt(...squares[other]) - scoreAt(...squares[one]),
    )[0];
}

test("an observer who reads the pixels is measured, and the result stays out of the address", async (t) => {
    const reader = await Reader.of(browser, t, { screen: "phone" });
    const { page } = reader;
    await reader.open(course, "#experiment=acuity");
    await reader.sees(".experiment", "no medical test");
    const press = (name) =>
        page.$eval(`.experiment [data-name="${name}"]`, (button) => button.click());
    for (const name of ["next", "next", "next", "ring", "start"]) await press(name);
    await reader.settled();
    while (await page.$('[data-name="answer-Left"]')) {
        await page.keyboard.press(`Arrow${await page.evaluate(nearestSquare)}`);
        await new Promise((done) => setTimeout(done, 410));
    }
    await reader.sees(".experiment", "Stereo acuity:");
    assert.doesNotMatch(await reader.text(".experiment"), /no threshold/);
    assert.equal(await page.evaluate(() => location.hash), "#experiment=acuity");

    await page.reload();
    await reader.sees(".experiment", "previous result");
    await press("use");
    await page.keyboard.press("Escape");
    await page.waitForSelector(".experiment", { hidden: true });
    assert.ok(Number((await reader.address()).get("stereo_acuity")) > 0);
    assert.equal((await reader.address()).get("experiment"), null);
});

test("a 3D television gets the whole page in each half", async (t) => {
    const reader = await Reader.of(browser, t);
    const { page } = reader;
    await reader.open(course, "#experiment=fusion");
    await page.select(".experiment select", "side-by-side-half");
    for (let step = 0; step < 3; ++step) await page.click('.experiment [data-name="next"]');
    await page.waitForFunction(() => document.fullscreenElement);
    const [left, right, width] = await page.$$eval('[data-name="ring"]', (buttons) => [
        ...buttons.map((button) => button.getBoundingClientRect().left),
        innerWidth,
    ]);
    assert.ok(Math.abs(right - left - width / 2) < 0.01);
    await page.click('[aria-hidden="true"] [data-name="ring"]');
    await page.click('[data-name="set-up"]');
    await reader.sees(".experiment", "Set-up 1");
    await page.waitForFunction(() => !document.fullscreenElement);
});

test("Back leaves an experiment for the lesson that opened it", async (t) => {
    const reader = await Reader.of(browser, t);
    await reader.open(course, "#lesson=binocular-vision&step=rivalry");
    await reader.page.$eval('[data-name="experiment"]', (button) => button.click());
    await reader.sees(".experiment", "Binocular rivalry");
    await reader.page.goBack();
    await reader.page.waitForSelector(".experiment", { hidden: true });
    assert.equal((await reader.address()).get("lesson"), "binocular-vision");
});
