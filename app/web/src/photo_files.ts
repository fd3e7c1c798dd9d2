// Brings photographs into the form that the core can decode, which is JPEG or PNG.
import type { PhotoData, PhotoFiles } from "parallax-protocol";
import type { Lab } from "./lab";
import { t } from "./words";

interface HeifImage {
    get_width(): number;
    get_height(): number;
    is_primary(): boolean;
    display(target: ImageData, done: (filled: ImageData | null) => void): void;
}

interface Libheif {
    HeifDecoder: new () => { decoder: unknown; decode(bytes: Uint8Array): HeifImage[] };
    heif_js_context_get_list_of_top_level_image_IDs(context: unknown): number[];
    heif_context_free(context: unknown): void;
}

declare global {
    interface Window {
        libheif?: (options: object) => Libheif | Promise<Libheif>;
    }
}

export const isPhotograph = ({ name }: File): boolean =>
    /\.(mpo|jps|pns|jpe?g|png|webp|hei[cf])$/i.test(name);

/**
 * Resolves to the file's data URL or its text, or to "" if it cannot be read. Unlike `File.text`,
 * this follows a byte-order mark, which PowerShell writes.
 */
export function contentOf(file: Blob, how: "readAsDataURL" | "readAsText"): Promise<string> {
    return new Promise((done) => {
        const reader = new FileReader();
        reader.addEventListener("loadend", () =>
            done(typeof reader.result === "string" ? reader.result : ""),
        );
        reader[how](file);
    });
}

function asJpeg(picture: ImageBitmap | ImageData): string {
    const { width, height } = picture;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d");
    if (picture instanceof ImageData) context?.putImageData(picture, 0, 0);
    else context?.drawImage(picture, 0, 0);
    return canvas.toDataURL("image/jpeg", 0.97);
}

let decoder: Libheif | undefined;

/** Only a published site has the decoder, in a file beside its page. */
async function heifDecoder(name: string): Promise<Libheif> {
    if (!document.querySelector('link[rel="manifest"]') || location.protocol === "file:")
        throw new Error(
            t(
                "%1 is a HEIC photograph, which this single page cannot decode. Open it on the course's web site or in the desktop program, or save each eye as a JPEG.",
                name,
            ),
        );
    if (!window.libheif) {
        const response = await fetch("heic-decoder.js").catch(() => null);
        if (response?.ok)
            document.head.appendChild(document.createElement("script")).text =
                await response.text();
    }
    if (!window.libheif)
        throw new Error(
            t(
                "The decoder for HEIC photographs could not be fetched. Connect to the network, and try again.",
            ),
        );
    return (decoder ??= await window.libheif({}));
}

/** Decodes the pictures with these ids, or the main picture if there are none. */
async function heifPictures(
    file: File,
    ids: number[],
    mostMegapixels: number,
): Promise<PhotoData[]> {
    const library = await heifDecoder(file.name);
    const reader = new library.HeifDecoder();
    const damaged = new Error(
        t("%1 is cut off or damaged. Copy it from the camera again.", file.name),
    );
    try {
        const images = reader.decode(new Uint8Array(await file.arrayBuffer()));
        const listed =
            images.length > 0
                ? library.heif_js_context_get_list_of_top_level_image_IDs(reader.decoder)
                : [];
        const wanted =
            ids.length > 0
                ? ids.map((id) => images[listed.indexOf(id)])
                : [images.find((image) => image.is_primary())];
        const pictures: PhotoData[] = [];
        for (const image of wanted) {
            if (!image) throw damaged;
            const [width, height] = [image.get_width(), image.get_height()];
            if (width * height > mostMegapixels * 1e6)
                throw new Error(
                    t(
                        "%1 has %2 pixels, which is past the limit of %3 megapixels.",
                        file.name,
                        `${width}×${height}`,
                        mostMegapixels,
                    ),
                );
            const pixels = await new Promise<ImageData | null>((done) =>
                image.display(new ImageData(width, height), done),
            );
            if (!pixels) throw damaged;
            pictures.push({ path: file.name, data: asJpeg(pixels) });
        }
        return pictures;
    } finally {
        library.heif_context_free(reader.decoder);
    }
}

/** Rejects with an error whose message is for the reader. */
export async function photoFilesOf(lab: Lab, files: File[]): Promise<PhotoFiles> {
    const read: PhotoFiles = { files: [], focalLength: null, base: null };
    for (const file of files) {
        const data = await contentOf(file, "readAsDataURL");
        const header = await file
            .slice(4, 12)
            .text()
            .catch(() => "");
        const heif = header.startsWith("ftyp") ? lab.core.ask("heifFacts", data) : null;
        if (heif) {
            read.files.push(
                ...(await heifPictures(
                    file,
                    files.length === 1 ? heif.items : [],
                    heif.mostMegapixels,
                )),
            );
            read.focalLength ??= heif.focalLength;
            read.base = files.length === 1 ? heif.base : null;
        } else {
            const picture = header.endsWith("WEBP")
                ? await createImageBitmap(file).catch(() => null)
                : null;
            read.files.push({ path: file.name, data: picture ? asJpeg(picture) : data });
        }
    }
    return read;
}
