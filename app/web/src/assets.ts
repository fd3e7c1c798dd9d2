// The data that `tools/make_page.ts` packs into the page. Each payload is gzip in base 64, in an
// element of its own, so that one which is not needed is never read. The strings here are their ids.

import { unpacked } from "./unpacking";

export interface FontAsset {
    family: string;
    style: "regular" | "bold" | "italic" | "bold italic";
    data: string;
}

/** The translations of one language, keyed by the English text. */
export type Catalogue = Record<"words" | "course" | "page", Record<string, string>>;

export interface Assets {
    fonts: FontAsset[];
    /** One for each language, by its code. Only the language in use is unpacked. */
    catalogues: Record<string, string>;
    licences: string;
    /** These are small, and are not packed. */
    shaders: Record<string, string>;
}

export function catalogueOf({ catalogues }: Assets, code: string): Promise<Catalogue> {
    return unpacked(catalogues[code] ?? "").json() as Promise<Catalogue>;
}

export function embeddedText(id: string): string {
    return document.getElementById(id)?.textContent ?? "";
}

export function largeLibraries(): NonNullable<Window["largeLibraries"]> {
    // An inline script runs as soon as it is added.
    if (!window.largeLibraries)
        document.head.appendChild(document.createElement("script")).text =
            embeddedText("libraries");
    if (!window.largeLibraries) throw new Error("The page's libraries did not load.");
    return window.largeLibraries;
}
