const assert = require("node:assert/strict");
const fs = require("node:fs");
const { PNG } = require("pngjs");
const { after, before, test } = require("node:test");
const {
    Reader,
    exported,
    lab,
    chromiumOnly,
    launch,
    launchChromium,
    root,
    written,
} = require("./support.cjs");

const course = exported("course.html", "--lesson", "all", "--deck");
let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const far = '.grip[data-quantity="z_far"]';
const ids = (topic) =>
    lab("list", topic)
        .trim()
        .split("\n")
        .map((line) => line.split(" ")[0]);
const coloursIn = ({ data }) =>
    new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4)).size;

function assertAlike(actual, expected, path) {
    if (typeof expected === "number")
        assert.ok(
            Math.abs(actual - expected) <= 1e-9 * Math.abs(expected) + 1e-15,
            `${path}: ${actual}, not ${expected}`,
        );
    else if (expected === null || typeof expected !== "object")
        assert.equal(actual, expected, path);
    else
        for (const key of Object.keys({ ...expected, ...actual }))
            assertAlike(actual[key], expected[key], `${path}.${key}`);
}

test("the whole course is one small file", () => {
    assert.ok(fs.statSync(course).size < 4e6);
    assert.ok(
        fs.readFileSync(course).every((byte) => byte < 128),
        "A character beyond ASCII slows the start.",
    );
});

test("the solver agrees with the native one", async (t) => {
    const { page } = await (await Reader.of(browser, t)).open(course);
    for (const values of [
        {},
        { z_far: 4 },
        { z_near: "50 ㎝", z_far: "１,5 km", screen_width: "3 m" },
        { rig: "toe-in", probe_y: 0.4, depth_reversed: true },
        { mode: "manual", tc: 0.9, z_zps: 3, depth_format: "float32" },
        { mode: "fixed-zps", zps_fraction: "30%", seat_distance: 2 },
    ]) {
        const native = lab(
            "solve",
            "--json",
            ...Object.entries(values).flatMap((pair) => ["--set", pair.join("=")]),
        );
        assertAlike(
            await page.evaluate((given) => window.parallaxLab.solve(given), values),
            JSON.parse(native),
            JSON.stringify(values),
        );
    }
    await assert.rejects(
        page.evaluate(() => window.parallaxLab.solve({ z_fra: 4 })),
        /z_far/,
    );
});

test("the probe's parallax in the canvas is the model's", async (t) => {
    const reader = await Reader.of(browser, t, {
        screen: { width: 1600, height: 900, deviceScaleFactor: 1.5 },
    });
    await reader.open(course);
    for (const z of [2.2, 4, 9]) {
        const centres = [];
        let width;
        for (const eye of ["left", "right"]) {
            await reader.go(
                `mode=manual&tc=0.2&z_zps=4&fov_y=40&probe_x=0.1&probe_z=${z}&scene=probe&view=${eye}`,
            );
            const picture = await reader.pixelsOf(".screen canvas");
            const middle = 4 * picture.width * (picture.height >> 3);
            const ground = picture.data[middle + 4 * (picture.width >> 1)];
            let [sum, weight] = [0, 0];
            width = 0;
            for (let x = 0; x < picture.width; ++x) width += picture.data[middle + 4 * x + 3] / 255;
            for (let at = 0; at < picture.data.length / 4; ++at) {
                const light = Math.max(0, picture.data[4 * at] - ground);
                sum += light * (at % picture.width);
                weight += light;
            }
            centres.push(sum / weight);
        }
        // Similar triangles, on the plane of zero parallax.
        const planeWidth = (2 * 4 * Math.tan((20 * Math.PI) / 180) * 16) / 9;
        const expected = ((0.2 * (1 - 4 / z)) / planeWidth) * width;
        assert.ok(
            Math.abs(centres[1] - centres[0] - expected) < 0.25,
            `${centres[1] - centres[0]} px, not ${expected}`,
        );
    }
});

test("a drag is one step to undo, a link reproduces it, and Back leaves it", async (t) => {
    const reader = await (await Reader.of(browser, t)).open(course);
    const { page } = reader;
    const [x, y] = await reader.centreOf(far);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x, y + 60, { steps: 5 });
    await page.mouse.up();
    const dragged = await reader.field("z_far");
    assert.ok(parseFloat(dragged) < 9, dragged);
    await page.mouse.move(0, 0);

    const other = await (
        await Reader.of(browser, t)
    ).open(course, await page.evaluate(() => location.hash));
    assert.equal(await other.field("z_far"), dragged);
    assert.ok(
        (await other.pixelsOf(".screen canvas")).data.equals(
            (await reader.pixelsOf(".screen canvas")).data,
        ),
    );

    await page.goBack();
    assert.equal(await reader.field("z_far"), "10 m");
    await page.goForward();
    assert.equal(await reader.field("z_far"), dragged);
    await reader.key("Control", "z");
    assert.equal(await reader.field("z_far"), "10 m");
    await reader.key("Control", "Shift", "Z");
    assert.equal(await reader.field("z_far"), dragged);
});

test("a slider's drag is one step to undo, with a mouse or a finger", chromiumOnly, async (t) => {
    const slider = '[data-quantity="screen_width"] [type="range"]';
    for (const screen of ["laptop", "sideways"]) {
        const reader = await (await Reader.of(browser, t, { screen })).open(course);
        const { page } = reader;
        await page.$eval(slider, (input) => input.scrollIntoView({ block: "center" }));
        const [x, y] = await reader.centreOf(slider);
        if (screen === "laptop") {
            await page.mouse.move(x - 15, y);
            await page.mouse.down();
            await page.mouse.move(x + 35, y, { steps: 5 });
            await page.mouse.up();
        } else {
            await reader.swipe([x - 15, y], [50, 0]);
        }
        assert.ok(Number((await reader.address()).get("screen_width")) > 1, screen);
        await reader.key("Control", "z");
        assert.equal(await reader.field("screen_width"), "53 cm", screen);
    }
});

test("a finger on a handle drags it, and elsewhere scrolls the page", chromiumOnly, async (t) => {
    const reader = await (await Reader.of(browser, t, { screen: "phone" })).open(course);
    const [x, y] = await reader.centreOf('.grip[data-quantity="z_near"]');
    await reader.swipe([x - 15, y + 12], [0, -30]);
    assert.ok(parseFloat(await reader.field("z_near")) > 2);
    assert.equal(await reader.page.evaluate(() => scrollY), 0);
    await reader.swipe(await reader.centreOf(".controls label"), [0, -150]);
    assert.ok((await reader.page.evaluate(() => scrollY)) > 50);
});

test("the list of displays keeps the focus while the controls round it change", async (t) => {
    const reader = await (await Reader.of(browser, t)).open(course);
    await reader.page.$$eval("details", (all) => all.forEach((fold) => (fold.open = true)));
    await reader.page.focus('select[aria-label="Display"]');
    for (const display of ["tracked", "cave", "headset"]) {
        await reader.key("ArrowDown");
        assert.equal(await reader.page.evaluate(() => document.activeElement.value), display);
        assert.match(
            String(await reader.address()),
            new RegExp(display === "headset" ? "headset|cardboard" : display),
        );
        assert.equal(await reader.page.evaluate(() => document.activeElement.ariaLabel), "Display");
    }
});

test("fields take units, and a refused value changes nothing", async (t) => {
    const reader = await (await Reader.of(browser, t)).open(course);
    await reader.enter("#field-z_far", "400 cm");
    assert.equal(await reader.field("z_far"), "4 m");
    await reader.enter("#field-z_far", "1");
    assert.match(await reader.text(".refusal"), /“Farthest” was not changed/);
    assert.equal((await reader.address()).get("z_far"), "4");
    await reader.key("Escape");
    assert.equal(await reader.field("z_far"), "4 m");
    await reader.page.select('[aria-label="Preset"]', "laptop");
    assert.notEqual(await reader.field("screen_width"), "53 cm");
});

test("the keyboard moves handles and sliders, steps a figure, and measures", async (t) => {
    const reader = await (await Reader.of(browser, t)).open(course);
    await reader.page.focus(far);
    await reader.key("Shift", "ArrowDown");
    assert.ok(parseFloat(await reader.field("z_far")) < 10);
    await reader.page.focus('[data-quantity="z_near"] [type="range"]');
    await reader.key("ArrowRight");
    assert.ok(parseFloat(await reader.field("z_near")) > 2);
    await reader.page.focus(".screen canvas");
    await reader.key("Shift", "ArrowDown");
    assert.match(await reader.text(".reading"), /mm/);
    await reader.key("Enter");
    assert.ok((await reader.address()).has("probe_z"));
    await reader.open(course, "#figure=separation&step=1");
    await reader.key("ArrowRight");
    assert.equal((await reader.address()).get("step"), "2");
});

test("every figure, view and scene draws", async (t) => {
    const reader = await (await Reader.of(browser, t)).open(course);
    for (const id of ids("figures")) {
        await reader.go(`figure=${id}`);
        assert.ok(coloursIn(await reader.pixelsOf(".diagram canvas")) > 20, id);
    }
    const seen = new Set();
    const wanted = [
        ...ids("views").map(
            (id) =>
                `view=${id}${id.startsWith("headset") ? "&preset=cardboard-2015&crosstalk=0.1" : ""}`,
        ),
        ...ids("scenes")
            .filter((id) => id !== "model")
            .map((id) => `view=right&swap_eyes=true&zero_plane=true&scene=${id}`),
    ];
    for (const hash of wanted) {
        await reader.go(hash);
        const picture = await reader.pixelsOf(".screen canvas");
        assert.ok(coloursIn(picture) > 2, hash);
        assert.equal(await reader.text(".refusal, .trouble"), null, hash);
        seen.add(picture.data.toString("base64"));
    }
    assert.equal(seen.size, wanted.length - 1); // A wiggle at rest is the left eye's picture.
});

test("both eyes are drawn in every frame", async (t) => {
    const reader = await (await Reader.of(browser, t)).open(course, "#view=side-by-side");
    const first = await reader.pixelsOf(".screen canvas");
    for (let frame = 0; frame < 20; ++frame) {
        await reader.go(`view=side-by-side&comfort_limit=${0.2 + frame / 100}`);
        assert.ok(
            (await reader.pixelsOf(".screen canvas")).data.equals(first.data),
            `frame ${frame}`,
        );
    }
    assert.equal(await reader.text(".refusal"), null);
});

test("interleaved rows land on device pixels", async (t) => {
    for (const deviceScaleFactor of [1, 1.25, 1.5, 2.625]) {
        // An emulated ratio would not place pixels as a real one does.
        const scaled = await launchChromium(`--force-device-scale-factor=${deviceScaleFactor}`);
        const reader = await Reader.of(scaled, t, {
            screen: { width: 1280, height: 720, deviceScaleFactor },
        });
        t.after(() => scaled.close());
        await reader.open(course);
        const shots = {};
        for (const view of ["left", "right", "rows"]) {
            await reader.go(`mode=manual&tc=0.4&view=${view}`);
            shots[view] = PNG.sync.read(Buffer.from(await reader.page.screenshot()));
        }
        const [x, y] = (await reader.centreOf(".screen")).map((place) =>
            Math.round(place * deviceScaleFactor),
        );
        const distance = (eye, row) => {
            const start = 4 * (row * shots.rows.width + x - 150);
            return shots.rows.data
                .subarray(start, start + 1200)
                .reduce((sum, value, at) => sum + Math.abs(value - shots[eye].data[start + at]), 0);
        };
        for (let row = y; row < y + 40; ++row) {
            const [own, other] = row % 2 === 0 ? ["left", "right"] : ["right", "left"];
            assert.ok(
                distance(own, row) < distance(other, row) / 5,
                `row ${row} at ${deviceScaleFactor}`,
            );
        }
    }
});

test("files pass both ways between the page and the program", chromiumOnly, async (t) => {
    const reader = await (await Reader.of(browser, t)).open(course);
    const lecture = `${root}/tests/data/format-1/lecture.parallax`;
    await reader.openFile(lecture);
    await reader.page.waitForSelector(".tool.present");
    const saved = await reader.download("Save as a file", "lecture.parallax");
    assert.equal(lab("solve", "--json", saved), lab("solve", "--json", lecture));
    const titles = (file) =>
        JSON.parse(fs.readFileSync(file, "utf8")).slides.map(({ title, notes }) => [title, notes]);
    assert.deepEqual(titles(saved), titles(lecture));

    await reader.open(course, "#figure=separation&z_far=7");
    const svg = await reader.download("Save the figure as SVG", "separation.svg");
    assert.equal(lab("solve", "--json", svg), lab("solve", "--json", "--set", "z_far=7"));
    assert.doesNotMatch(fs.readFileSync(svg, "utf8"), /<text/);
    const png = PNG.sync.read(
        fs.readFileSync(await reader.download("Save the figure as PNG", "separation.png")),
    );
    const native = PNG.sync.read(
        fs.readFileSync(exported("native.png", "--figure", "separation", "--set", "z_far=7")),
    );
    assert.deepEqual([png.width, png.height], [1920, 1080]);
    // Two rasterisers differ along the edges of letters.
    const share =
        png.data.filter((value, at) => Math.abs(value - native.data[at]) > 150).length /
        png.data.length;
    assert.ok(share < 0.005, `${share}`);
});

test("a bad file or address is named, and loses nothing", async (t) => {
    const reader = await (await Reader.of(browser, t)).open(course, "#z_far=25");
    for (const [file, cause] of [
        [`${root}/tests/data/ansi.parallax`, "UTF-8"],
        [written("cut.parallax", '{"format": '), "ends too early"],
        [written("new.parallax", '{"format": "parallax-lab", "version": 99}'), "newer"],
    ]) {
        await reader.openFile(file);
        await reader.sees(".refusal", cause);
        assert.equal(await reader.field("z_far"), "25 m");
    }
    for (const [hash, cause] of [
        ["z_fra=4", /z_far/],
        ["z_far=1", /z_far|z_near/],
        ["lesson=solvng", /solving/],
        ["figure=hit&step=99", /no step/],
        ["z_far=4&z_far=5", /twice/],
        ["slide=2", /no slides/],
        ["objects=[{", /JSON/],
        ["lang=xx&z_far=25", /pt_BR/],
        ["view=%3Cimg%20src%3Dx%3E", /<img/],
    ]) {
        await reader.go(hash);
        assert.match(await reader.text(".refusal"), cause);
        assert.equal(await reader.field("z_far"), "25 m");
    }
});

test("Back closes a dialog, and keeps the last edit", async (t) => {
    const reader = await (await Reader.of(browser, t)).open(course);
    await reader.enter("#field-z_near", "1.5");
    await reader.press("Menu");
    await reader.back();
    assert.equal(await reader.text("dialog"), null);
    assert.equal(await reader.field("z_near"), "1.5 m");
    assert.equal((await reader.address()).get("z_near"), "1.5");
    await reader.back();
    assert.equal(await reader.field("z_near"), "2 m");
});
