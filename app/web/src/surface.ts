import type { Pair } from "parallax-protocol";

/** A canvas whose size the style sheet decides, and that size in CSS and in device pixels. */
export class Surface {
    readonly canvas = document.createElement("canvas");
    size: Pair = [0, 0];
    pixels: Pair = [0, 0];
    /** The font size that the style sheet gives the canvas, in CSS pixels. */
    textSize = 16;

    constructor(resized: () => void) {
        const observer = new ResizeObserver(([entry]) => {
            if (!entry) return;
            const { width, height } = entry.contentRect;
            const exact = (entry as Partial<ResizeObserverEntry>).devicePixelContentBoxSize?.[0];
            // Safari has no exact size, and an emulated pixel ratio gives a wrong one.
            const isExact = exact && Math.abs(exact.inlineSize - width * devicePixelRatio) <= 1;
            this.size = [width, height];
            this.pixels = isExact
                ? [exact.inlineSize, exact.blockSize]
                : [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
            this.textSize = parseFloat(getComputedStyle(this.canvas).fontSize) || this.textSize;
            resized();
        });
        const watch = (): void => {
            observer.disconnect();
            observer.observe(this.canvas, {
                box:
                    "devicePixelContentBoxSize" in ResizeObserverEntry.prototype
                        ? "device-pixel-content-box"
                        : "content-box",
            });
            matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watch, {
                once: true,
            });
        };
        watch();
    }

    get isShown(): boolean {
        return this.canvas.isConnected && this.pixels[0] > 1 && this.pixels[1] > 0;
    }

    /** Returns the event's position in CSS pixels from the canvas's top left corner. */
    pointOf(event: MouseEvent): Pair {
        const { left, top } = this.canvas.getBoundingClientRect();
        return [event.clientX - left, event.clientY - top];
    }
}

const ways: Record<string, Pair> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
};

/** Returns the direction of an arrow key, with y downwards. */
export function wayOf(event: KeyboardEvent): Pair | undefined {
    return event.altKey || event.ctrlKey || event.metaKey ? undefined : ways[event.key];
}

/** Resolves once the next frame is on the screen. A browser is still drawing it during the one after. */
export async function afterNextFrame(): Promise<void> {
    for (let frame = 0; frame < 3; ++frame) await new Promise(requestAnimationFrame);
}
