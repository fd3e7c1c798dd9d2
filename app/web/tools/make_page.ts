// make_page ROOT OUT: writes the browser edition as one file. @CONTENT@ is filled in on export.
import { buildSync } from "esbuild";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import type { Assets } from "../src/assets";
import { readCatalogues } from "./catalogues";
import { subsetFonts } from "./fonts";

const [root = ".", target = "page.html"] = process.argv.slice(2);
const source = `${root}/app/web`;
const built = `${root}/build/web`;

const read = (path: string): string => readFileSync(path, "utf8");
const hashOf = (script: string): string =>
    `'sha256-${createHash("sha256").update(script).digest("base64")}'`;

/** Chromium reads the page much faster if it has no character beyond ASCII. */
const inAscii = (text: string, escaped: (code: number) => string): string =>
    text.replace(/[\u0080-\uffff]/g, (character) => escaped(character.charCodeAt(0)));

const payloads: string[] = [];
const packed = (data: Buffer | string): string => gzipSync(data, { level: 9 }).toString("base64");
/** Keeps data for the page, and returns its id. A browser reads a template faster than a script. */
function pack(data: Buffer | string): string {
    const id = `payload-${payloads.length}`;
    payloads.push(`<template id="${id}">${packed(data)}</template>`);
    return id;
}

function filesIn(folder: string): [name: string, text: string][] {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
        entry.isDirectory()
            ? filesIn(`${folder}/${entry.name}`)
            : [[entry.name, read(`${folder}/${entry.name}`)]],
    );
}

const textIn = (folder: string): string =>
    filesIn(folder)
        .map(([, text]) => text)
        .join("\n");

function bundle(entry: string): string {
    const { outputFiles } = buildSync({
        entryPoints: [`${source}/src/${entry}`],
        bundle: true,
        minify: true,
        write: false,
        target: ["chrome100", "firefox115", "safari16.4"],
        tsconfigRaw: {}, // The paths in tsconfig.json lead to type declarations, not to code.
        nodePaths: [`${built}/node_modules`],
        alias: { "parallax-core": `${built}/parallax-core.js` },
        external: ["fs"], // opentype.js imports "fs" only under Node.
        loader: { ".svg": "text" },
    });
    // esbuild escapes everything but regular expressions and tagged templates.
    const text = outputFiles.map((file) => file.text).join("");
    return inAscii(text, (code) => `\\u${code.toString(16).padStart(4, "0")}`);
}

const pageSource = textIn(`${source}/src`);
const pageWords = new Set(
    [...pageSource.matchAll(/\bt\(\s*"([^"]*)"/g)].map((match) => match[1] ?? ""),
);
const catalogues = readCatalogues(`${root}/translations`, pageWords);
const licences = [
    read(`${source}/licences.txt`),
    ...[
        "@exodus/bytes",
        "markdown-it",
        "js-yaml",
        "linkify-it",
        "crc-32",
        "entities",
        "mdurl",
        "lit-html",
        "lucide-static",
        "opentype.js",
        "uqr",
    ].map((name) => `${name}\n\n${read(`${built}/node_modules/${name}/LICENSE`)}`),
    ...["bidi-js/LICENSE.txt", "punycode.js/LICENSE-MIT.txt", "uc.micro/LICENSE.txt"].map(
        (path) => `${dirname(path)}\n\n${read(`${built}/node_modules/${path}`)}`,
    ),
    `idb-keyval\n\n${read(`${built}/node_modules/idb-keyval/LICENCE`)}`,
    ...[
        "libglm-dev",
        "libeigen3-dev",
        "libhwy-dev",
        "libstb-dev",
        "nlohmann-json3-dev",
        "fonts-noto-core",
        "fonts-noto-mono",
        "fonts-noto-cjk",
        "fonts-stix",
    ].map((name) => `${name}\n\n${read(`/usr/share/doc/${name}/copyright`)}`),
    read(`${root}/LICENSE`),
].join("\n\n\n");
const everyWord = [
    JSON.stringify(catalogues),
    pageSource,
    textIn(`${root}/core`),
    textIn(`${root}/resources/course`),
];
const assets: Assets = {
    fonts: subsetFonts(everyWord.join(""), `${built}/subset.font`, pack),
    catalogues: Object.fromEntries(
        Object.entries(catalogues).map(([code, catalogue]) => [
            code,
            pack(JSON.stringify(catalogue)),
        ]),
    ),
    licences: pack(licences),
    shaders: Object.fromEntries(filesIn(`${root}/resources/shaders`)),
};
const early = bundle("early.ts");
const script = bundle("main.ts");
// A site has this beside its page, which fetches it only when a HEIC file is opened.
const heicDecoder = [
    `/*\n${read(`${built}/node_modules/libheif-js/libheif-wasm/LICENSE`).replaceAll("*/", "* /")}*/`,
    read(`${built}/node_modules/libheif-js/libheif-wasm/libheif-bundle.js`),
]
    .join("\n")
    .replaceAll("\r", "");
const libraries = bundle("large_libraries.ts");
payloads.push(`<script id="libraries" type="text/plain">${libraries}</script>`);
const parts: Record<string, string> = {
    HASHES: [early, script, libraries, heicDecoder].map(hashOf).join(" "),
    PROGRAM: packed(readFileSync(`${built}/parallax-core.wasm`)),
    EARLY: early,
    PAYLOADS: payloads.join("\n"),
    ICON: Buffer.from(read(`${root}/resources/icon.svg`)).toString("base64"),
    STYLE: bundle("style/index.css"),
    ASSETS: JSON.stringify(assets).replaceAll("<", "\\u003c"),
    SCRIPT: script,
};
mkdirSync(dirname(target), { recursive: true });
writeFileSync(`${dirname(target)}/heic-decoder.js`, heicDecoder);
writeFileSync(
    target,
    inAscii(read(`${source}/page.html.in`), (code) => `&#${code};`).replace(
        /@([A-Z]+)@/g,
        (mark, name: string) => parts[name] ?? mark,
    ),
);
