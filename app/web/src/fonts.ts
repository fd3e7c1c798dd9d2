import type { Font as Outlines, PathCommand } from "opentype.js";
import { type FontAsset, largeLibraries } from "./assets";
import { unpacked } from "./unpacking";
import type { Font, OutlinePiece, Pair } from "parallax-protocol";

interface Face {
    family: string;
    style: FontAsset["style"];
    bytes: ArrayBuffer;
    outlines?: Outlines;
}

const styles: Record<Font, FontAsset["style"]> = {
    Text: "regular",
    Bold: "bold",
    Math: "regular",
    MathItalic: "italic",
    Italic: "italic",
    BoldItalic: "bold italic",
    Code: "regular",
};
export const measuringSize = 100;

const koreanFamily = "Noto Sans CJK KR";

async function loadFace({ family, style, data }: FontAsset): Promise<Face> {
    const bytes = await unpacked(data).arrayBuffer();
    const face = new FontFace(family, bytes, {
        weight: style.includes("bold") ? "700" : "400",
        style: style.includes("italic") ? "italic" : "normal",
    });
    document.fonts.add(await face.load());
    return { family, style, bytes };
}

function familiesOf(font: Font): string[] {
    const own = [font === "Code" ? "Noto Sans Mono" : "Noto Sans", "STIXGeneral"];
    return [...(font === "Math" || font === "MathItalic" ? own.reverse() : own), koreanFamily];
}

export function cssFont(font: Font, size: number): string {
    const style = styles[font] === "regular" ? "" : styles[font];
    return `${style} ${size}px "${familiesOf(font).join('", "')}", sans-serif`;
}

function piecesOf(commands: PathCommand[]): OutlinePiece[] {
    let last: Pair = [0, 0];
    return commands.flatMap((command): OutlinePiece[] => {
        if (command.type === "Z") return [];
        const from = last;
        last = [command.x, command.y];
        if (command.type === "C")
            return [
                {
                    kind: "Cubic",
                    points: [[command.x1, command.y1], [command.x2, command.y2], last],
                },
            ];
        if (command.type !== "Q")
            return [{ kind: command.type === "M" ? "Move" : "Straight", points: [last] }];
        const control = ([x, y]: Pair): Pair => [
            (x + 2 * command.x1) / 3,
            (y + 2 * command.y1) / 3,
        ];
        return [{ kind: "Cubic", points: [control(from), control(last), last] }];
    });
}

/** The desktop's fonts. The page embeds them so that figures are laid out the same way. */
export class Fonts {
    /** `outlineOf` sets this when it meets a character that the fonts lack. */
    hasMissed = false;
    private readonly ruler = document.createElement("canvas").getContext("2d");

    private constructor(
        private readonly faces: Face[],
        private readonly waiting: FontAsset[],
    ) {}

    /** Loads the faces that the first frame needs. Most pages can leave the Korean ones for `loadRest`. */
    static async load(assets: FontAsset[], needsKorean: boolean): Promise<Fonts> {
        const waits = ({ family }: FontAsset): boolean => !needsKorean && family === koreanFamily;
        const first = assets.filter((asset) => !waits(asset));
        return new Fonts(await Promise.all(first.map(loadFace)), assets.filter(waits));
    }

    async loadRest(): Promise<void> {
        this.faces.push(...(await Promise.all(this.waiting.splice(0).map(loadFace))));
    }

    /** Returns the text's width at font size 1. `outlineOf` uses the same size. */
    advanceOf(text: string, font: Font): number {
        if (!this.ruler) throw new Error("This browser has no canvas.");
        this.ruler.font = cssFont(font, measuringSize);
        return this.ruler.measureText(text).width / measuringSize;
    }

    outlineOf(text: string, font: Font): OutlinePiece[] {
        let before = "";
        return Array.from(text).flatMap((character) => {
            before += character;
            const x = this.advanceOf(before, font) - this.advanceOf(character, font);
            const outlines = this.outlinesWith(character, font);
            this.hasMissed ||= !outlines;
            return piecesOf(outlines?.charToGlyph(character).getPath(x, 0, 1).commands ?? []);
        });
    }

    private outlinesWith(character: string, font: Font): Outlines | undefined {
        for (const family of familiesOf(font)) {
            const own = this.faces.filter((face) => face.family === family);
            const face = own.find(({ style }) => style === styles[font]) ?? own[0];
            if (
                face &&
                (face.outlines ??= largeLibraries().parseFont(face.bytes)).charToGlyphIndex(
                    character,
                ) > 0
            )
                return face.outlines;
        }
        return undefined;
    }
}
