import { followAddress } from "./address";
import { type Assets, catalogueOf, embeddedText } from "./assets";
import { Core } from "./core";
import { guardAgainstDoubleTaps } from "./double_taps";
import { Fonts } from "./fonts";
import { hostFor } from "./host";
import { Lab } from "./lab";
import { OwnWork } from "./own_work";
import { ScormAttempt } from "./scorm";
import { recall } from "./storage";
import { afterNextFrame } from "./surface";
import { showPage } from "./views/page";
import { install, languageAmong, t } from "./words";

declare global {
    interface Window {
        parallaxLab: {
            /** Returns what `solve --json` prints for these `--set` values. Rejects bad ones. */
            solve(values?: Record<string, string | number | boolean>): Promise<unknown>;
        };
    }
}

async function start(): Promise<Lab> {
    const assets = JSON.parse(embeddedText("assets")) as Assets;
    const content = embeddedText("content");
    const {
        kind,
        language: authors,
        reportsScore,
    } = JSON.parse(content) as { kind: string; language: string; reportsScore: boolean };
    const attempt = kind === "homework" ? ScormAttempt.start() : null;
    const code =
        languageAmong(Object.keys(assets.catalogues), [
            recall("language"),
            authors,
            ...navigator.languages,
        ]) ?? "en";
    const [program, fonts, catalogue] = await Promise.all([
        window.compiledProgram,
        // An address or a reload may bring the reader's own words, in any script.
        Fonts.load(
            assets.fonts,
            code === "ko" || location.hash !== "" || /\p{Script=Hangul}/u.test(content),
        ),
        catalogueOf(assets, code),
    ]);
    const core = await Core.load(program, (memory) => hostFor(fonts, attempt, memory));
    const variantSeed = attempt?.variantSeed ?? Math.floor(Math.random() * 2 ** 32);
    core.ask("start", content, install(code, catalogue), variantSeed);

    const lab = new Lab(core, fonts, assets, code);
    const own = new OwnWork(lab);
    document.getElementById("starting")?.remove();
    showPage(lab, own);
    guardAgainstDoubleTaps();
    const isNewVisit = history.state === null;
    const isPlainVisit = location.hash === "";
    await followAddress(lab, own);
    // A framed figure's address is its author's, and a reload is no change that could be undone.
    if (lab.screen.isAlone || !isNewVisit) lab.runUnprompted("forgetHistory");
    // The first frame needs none of this.
    void afterNextFrame().then(() => {
        lab.isStarting = false;
        lab.refresh();
        if (isPlainVisit) lab.welcomeBack();
        if (isNewVisit && !lab.screen.talk) own.offerDraft();
        own.tidy();
        return fonts.loadRest();
    });

    attempt?.report(lab);
    if (reportsScore && !attempt) {
        lab.setBanner("platform", {
            text: t(
                "No learning platform was found, so your score is not reported. Open this homework from your course's page.",
            ),
            isTrouble: true,
            replies: [[t("OK"), () => lab.setBanner("platform", null)]],
        });
    }
    // Another tab may work on the same exercise.
    for (const type of ["storage", "pageshow"]) {
        addEventListener(type, () => lab.screen.study && lab.runUnprompted("catchUp"));
    }
    // Only a site has a manifest. A browser allows its worker only over HTTPS.
    if (
        document.querySelector('link[rel="manifest"]') &&
        location.protocol !== "file:" &&
        "serviceWorker" in navigator
    )
        navigator.serviceWorker.register("service-worker.js").catch(() => null);
    return lab;
}

const started = start();
started.catch((error: unknown) =>
    document.getElementById("starting")?.append(` (${String(error)})`),
);

window.parallaxLab = {
    async solve(values = {}) {
        const { core } = await started;
        const assignments = Object.entries(values).map(([key, value]): [string, string] => [
            key,
            String(value),
        ]);
        // The command line also prints plain spaces instead of no-break ones.
        return JSON.parse(core.ask("solve", assignments).replaceAll("\u00a0", " ")) as unknown;
    },
};
