const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { PNG } = require("pngjs");
const puppeteer = require("puppeteer-core");

const root = path.resolve(__dirname, "../..");
const program = process.env.PARALLAX_PROGRAM ?? `${root}/build/release/bin/parallax-lab`;
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "parallax-web-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

const screens = {
    laptop: { width: 1280, height: 720 },
    projector: { width: 1920, height: 1080 },
    phone: { width: 360, height: 740, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
    sideways: { width: 740, height: 360, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
};

/** What the desktop program prints. */
const lab = (...words) =>
    execFileSync(program, words, {
        encoding: "utf8",
        env: { ...process.env, LC_ALL: "C.UTF-8", LANGUAGE: "" },
    });

function written(name, content) {
    fs.writeFileSync(path.join(scratch, name), content);
    return path.join(scratch, name);
}

function exported(name, ...options) {
    lab("export", ...options, "-o", path.join(scratch, name));
    return path.join(scratch, name);
}

const onPath = (name) =>
    execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

function launchChromium(...flags) {
    const quiet = [
        "--disable-quic",
        "--disable-component-update",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ];
    const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
    return puppeteer.launch({
        executablePath: onPath("chromium"),
        args: [...quiet, ...asRoot, "--enable-unsafe-swiftshader", "--lang=en", ...flags],
    });
}

const isWebKit = process.env.PARALLAX_BROWSER === "webkit";
/** The options of a test that needs touch, downloads, emulation or several tabs. */
const chromiumOnly = { skip: isWebKit && "WebKit's driver cannot do this." };

/** Launches Chromium, or WebKit if PARALLAX_BROWSER says so. */
const launch = () => (isWebKit ? require("./webkit.cjs").launchWebKit() : launchChromium());

function launchFirefox() {
    return puppeteer.launch({
        browser: "firefox",
        executablePath: onPath("firefox-esr"),
        extraPrefsFirefox: { "network.dns.disabled": true },
    });
}

/** Runs in the page, and lists what is wrong with its layout. */
function misfits(width) {
    const found = document.documentElement.scrollWidth > width ? ["the page scrolls sideways"] : [];
    document.querySelectorAll("details").forEach((fold) => (fold.open = true));
    for (const element of document.querySelectorAll("button, select, input, summary, .grip")) {
        const box = element.getBoundingClientRect();
        if (box.width > 0 && Math.min(box.width, box.height) < 43.9)
            found.push(`small: ${element.outerHTML}`);
    }
    for (const element of document.querySelectorAll(
        ".scroller, button, header, .bar, .row, .strip, .foot",
    )) {
        if (element.scrollWidth > element.clientWidth + 1)
            found.push(`too wide: ${element.innerText}`);
    }
    for (const element of document.querySelectorAll("button, .bar, .foot")) {
        if (element.scrollHeight > element.clientHeight + 1)
            found.push(`too tall: ${element.innerText}`);
    }
    for (const canvas of document.querySelectorAll("canvas:not(.room > canvas)")) {
        const shown = canvas.getBoundingClientRect().width;
        if (shown > 0 && Math.abs(canvas.width - shown * devicePixelRatio) > 1)
            found.push(`blurred: ${canvas.ariaLabel}`);
    }
    return found;
}

/** A page, and the things that a reader does to it. */
class Reader {
    /** The page's errors, and its requests for anything but itself. */
    faults = [];

    /** With storage of its own. The test fails if the page has had a fault. */
    static async of(browser, test, { screen = "laptop", before } = {}) {
        const reader = new Reader();
        reader.downloads = fs.mkdtempSync(path.join(scratch, "downloads-"));
        const context = await browser.createBrowserContext({
            downloadBehavior: { policy: "allow", downloadPath: reader.downloads },
        });
        await reader.takePage(await context.newPage(), screen);
        if (before) await reader.page.evaluateOnNewDocument(before);
        test?.after(async () => {
            await context.close();
            assert.deepEqual(reader.faults, []);
        });
        return reader;
    }

    /** With the same storage. */
    async newTab() {
        const reader = Object.assign(new Reader(), this);
        await reader.takePage(await this.page.browserContext().newPage(), this.page.viewport());
        return reader;
    }

    async takePage(page, screen) {
        const { faults } = this;
        this.page = page;
        page.setDefaultTimeout(60_000);
        page.on("pageerror", (error) => faults.push(error.message));
        page.on(
            "console",
            (line) =>
                (line.type() === "error" || /GL_INVALID|INVALID_/.test(line.text())) &&
                faults.push(line.text()),
        );
        page.on(
            "request",
            (request) =>
                request.isNavigationRequest() ||
                /^(data|blob):/.test(request.url()) ||
                faults.push(request.url()),
        );
        await page.setViewport(screens[screen] ?? screen);
    }

    async reload() {
        await this.page.reload();
        return this.started();
    }

    /** The browser's Back. */
    async back() {
        await this.page.evaluate(
            () =>
                new Promise((done) => {
                    addEventListener("popstate", () => done(), { once: true });
                    history.back();
                }),
        );
        return this.settled();
    }

    async open(file, hash = "") {
        await this.page.goto("about:blank");
        await this.page.goto(pathToFileURL(file).href + hash);
        return this.started();
    }

    /** As if it were typed into the address bar. */
    async go(hash) {
        await this.page.evaluate((to) => (location.hash = to), hash);
        // A language is unpacked when it is first asked for.
        const code = /lang=(en|ko|pt)/.exec(hash)?.[1];
        if (code) await this.page.waitForSelector(`html[lang^="${code}"]`);
        return this.settled();
    }

    /** The picture is drawn a frame after the rest. */
    async started() {
        await this.page.waitForSelector("main");
        await this.settled();
        return this.settled();
    }

    async settled() {
        await this.page.evaluate(
            () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
        );
        return this;
    }

    /** Null if there is no such element. */
    text(selector = "body") {
        return this.page.evaluate(
            (wanted) =>
                document.querySelector(wanted)?.innerText.replace(/\s+/g, " ").trim() ?? null,
            selector,
        );
    }

    async address() {
        return new URLSearchParams(await this.page.evaluate(() => location.hash.slice(1)));
    }

    field(key) {
        return this.page.$eval(`#field-${key}`, (field) => field.value.replace(/\s/g, " "));
    }

    /** Clicks the button with that name. */
    async press(name) {
        await this.page.click(`::-p-aria(${name}[role="button"])`);
        await this.settled();
    }

    async enter(selector, text) {
        await this.page.click(selector, { count: 3 });
        await this.page.keyboard.type(`${text}\n`);
        await this.settled();
    }

    async key(...keys) {
        for (const key of keys) await this.page.keyboard.down(key);
        for (const key of keys.reverse()) await this.page.keyboard.up(key);
        await this.settled();
    }

    async centreOf(selector) {
        const { x, y, width, height } = await (await this.page.$(selector)).boundingBox();
        return [x + width / 2, y + height / 2];
    }

    /** `rest` is how long the finger stays still first, in milliseconds. */
    async swipe([x, y], [across, down], rest = 0) {
        const finger = await this.page.touchscreen.touchStart(x, y);
        if (rest > 0) await new Promise((done) => setTimeout(done, rest));
        for (let step = 1; step <= 6; ++step) {
            await finger.move(x + (across * step) / 6, y + (down * step) / 6);
            await this.settled();
        }
        await finger.end();
        await this.settled();
    }

    /** What a canvas holds. */
    async pixelsOf(selector) {
        const address = await this.page.$eval(selector, (canvas) => canvas.toDataURL());
        return PNG.sync.read(Buffer.from(address.split(",")[1], "base64"));
    }

    /** Takes an item of the menu, and returns the path of the file that it saves. */
    async download(item, name) {
        await this.press("Menu");
        await this.press(item);
        return this.downloaded(name);
    }

    async downloaded(name) {
        const file = path.join(this.downloads, name);
        for (let wait = 0; wait < 600 && !fs.existsSync(file); ++wait)
            await new Promise((done) => setTimeout(done, 50));
        return file;
    }

    async openFile(...files) {
        await this.press("Menu");
        const [chooser] = await Promise.all([
            this.page.waitForFileChooser(),
            this.press("Open a file…"),
        ]);
        await chooser.accept(files);
    }

    /** Waits for it. */
    async sees(selector, text) {
        await this.page.waitForFunction(
            (wanted, part) => document.querySelector(wanted)?.innerText.includes(part),
            {},
            selector,
            text,
        );
    }
}

module.exports = {
    Reader,
    chromiumOnly,
    exported,
    lab,
    launch,
    launchChromium,
    launchFirefox,
    misfits,
    root,
    scratch,
    screens,
    written,
};
