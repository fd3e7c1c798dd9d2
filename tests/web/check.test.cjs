const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { buildSync } = require("esbuild");
const { Reader, exported, lab, launchChromium, misfits, root, written } = require("./support.cjs");

const course = exported("course.html", "--lesson", "all", "--deck");
let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

async function paste({ page }, text) {
    await page.$eval(
        ".check textarea",
        (field, pasted) => {
            field.value = pasted;
            field.dispatchEvent(new Event("input"));
        },
        text,
    );
}

test("pasted matrices are checked on a phone, and outlast a reload and a visit to the lesson", async (t) => {
    const reader = await Reader.of(browser, t, { screen: "phone" });
    const { page } = reader;
    const openCheck = async () => {
        await reader.press("Menu");
        await reader.press("Check Your Renderer");
    };
    await reader.open(course, "#figure=frustum");
    await openCheck();
    await paste(reader, "<b>1 0 0 0");
    await reader.press("Check");
    await reader.sees(".report", "too few numbers: 4");
    await paste(reader, lab("solve", "--json", "--set", "mistake=hit-reversed"));
    await page.reload();
    await reader.started();
    await openCheck();
    await reader.press("Check");
    await reader.sees(".report", "HIT reversed");
    assert.deepEqual(await page.evaluate(misfits, 360), []);
    await page.click(".report .quiet");
    await reader.sees(".study h2", "The left eye's window");
    await page.goBack();
    await page.reload();
    await reader.sees(".description", "HIT reversed");
});

test("the lesson's starter code draws pictures that pass once it is completed", async (t) => {
    const reader = await Reader.of(browser, t);
    const { page } = reader;
    await reader.open(course, "#lesson=your-renderer&step=from-pictures");
    await page.$eval('[data-name="check-renderer"]', (button) => button.click());
    await page.select('select[title="Save Starter Code"]', "threejs");
    const shift = "eye * 0.04 * 0.5 / 4";
    const contents = fs
        .readFileSync(await reader.downloaded("stereo.mjs"), "utf8")
        .replace("(-right, right,", `(-right - ${shift}, right - ${shift},`)
        .replace("set(0,", "set(eye * 0.04,");
    const { outputFiles } = buildSync({
        stdin: { contents, resolveDir: path.join(root, "build/three") },
        bundle: true,
        write: false,
    });
    const own = await browser.newPage();
    await own.setViewport({ width: 1900, height: 600 });
    await own.addScriptTag({ content: outputFiles[0].text });
    const screenshot = written("screenshot.jpg", await own.screenshot({ type: "jpeg" }));
    await own.close();
    await (await page.$('.check input[type="file"]')).uploadFile(screenshot);
    await reader.sees(".report", "Your rig is correct.");
});
