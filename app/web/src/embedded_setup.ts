// An exported SVG or PNG carries its `.parallax` text in base 64, under this name.
import { toBase64 } from "@exodus/bytes/base64.js";
import { buf as crc32 } from "crc-32";

const key = "parallax-lab";
const pngHeaderLength = 33; // The signature and the IHDR chunk.

export function encodedSetup(text: string): string {
    return toBase64(new TextEncoder().encode(text));
}

async function encodedInPng(file: Blob): Promise<string> {
    const bytes = await file.arrayBuffer();
    const textAt = (start: number, length: number): string =>
        new TextDecoder().decode(bytes.slice(start, start + length));
    // A chunk holds a length, a type, data and a checksum. Text data starts with its keyword.
    for (let at = 8; at + 12 <= bytes.byteLength;) {
        const end = at + 8 + new DataView(bytes).getUint32(at);
        const start = at + 8 + key.length + 1;
        const kind = textAt(at + 4, start - at - 4);
        if (kind === `tEXt${key}\0`) return textAt(start, end - start);
        if (kind === `zTXt${key}\0`)
            return new Response(
                file
                    .slice(start + 1, end)
                    .stream()
                    .pipeThrough(new DecompressionStream("deflate")),
            ).text();
        at = end + 4;
    }
    return "";
}

async function encodedInSvg(file: Blob): Promise<string> {
    const svg = new DOMParser().parseFromString(await file.text(), "image/svg+xml");
    return svg.getElementById(key)?.textContent ?? "";
}

/** Returns the setup embedded in a PNG or SVG file, or "" if there is no readable one. */
export async function setupInPicture(file: File): Promise<string> {
    if (!/\.(png|svg)$/i.test(file.name)) return "";
    try {
        const encoded = await (/\.png$/i.test(file.name) ? encodedInPng : encodedInSvg)(file);
        return new TextDecoder().decode(
            Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0)),
        );
    } catch {
        return "";
    }
}

export function pngWithSetup(png: Blob, text: string): Blob {
    if (text === "") return png;
    const body = new TextEncoder().encode(`tEXt${key}\0${encodedSetup(text)}`);
    const number = (value: number): ArrayBuffer => {
        const bytes = new ArrayBuffer(4);
        new DataView(bytes).setInt32(0, value);
        return bytes;
    };
    return new Blob(
        [
            png.slice(0, pngHeaderLength),
            number(body.length - 4),
            body,
            number(crc32(body)),
            png.slice(pngHeaderLength),
        ],
        { type: png.type },
    );
}
