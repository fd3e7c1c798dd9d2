import type { Lab } from "../lab";
import type { Pair } from "parallax-protocol";
import { Surface } from "../surface";
import { t } from "../words";
import { Renderer } from "./renderer";

/** The stereo picture's canvas. It is drawn only when something in it has changed. */
export class LivePicture {
    readonly surface = new Surface(() => this.draw());
    private gl: WebGL2RenderingContext | null | undefined;
    private renderer: Renderer | null = null;
    private failure = "";
    private drawn = "";
    private clock = 0;

    constructor(private readonly lab: Lab) {
        const { canvas } = this.surface;
        canvas.addEventListener("webglcontextlost", (event) => {
            event.preventDefault(); // Otherwise the browser would never restore the context.
            this.renderer = null;
            lab.refresh();
        });
        canvas.addEventListener("webglcontextrestored", () => {
            this.drawn = this.failure = "";
            lab.refresh();
        });

        // Interleaving depends on the position on the screen, so a move needs a redraw.
        for (const type of ["scroll", "resize"])
            addEventListener(type, () => this.draw(), { capture: true, passive: true });
    }

    /** Returns the reason why there is no picture, or "" if there is one. */
    get trouble(): string {
        if (this.gl === null) return t("This browser has no WebGL2, or it is switched off.");
        if (this.gl?.isContextLost())
            return t(
                "The browser has taken the graphics away. Reload the page if they do not come back.",
            );
        return this.failure && t("The graphics driver refused a shader: %1", this.failure);
    }

    draw(): void {
        const { lab, surface } = this;
        const { picture } = lab.screen;
        // Starting WebGL takes long, so the page and its diagram are shown first.
        const renderer = picture && surface.isShown && !lab.isStarting && this.prepared();
        if (!renderer) return;
        this.wakeIn(picture.millisecondsToNextFrame);
        const facts = {
            size: surface.pixels,
            overlaySize: surface.size,
            placeOnScreen: picture.isInterleaved ? this.placeOnScreen() : ([0, 0] as Pair),
            isSoftware: renderer.isSoftware,
            canReverseDepth: renderer.canReverseDepth,
        };
        const key = JSON.stringify([lab.pictureRevision, facts]);
        if (key === this.drawn) return;
        this.drawn = key;
        const plan = lab.core.ask("frame", facts);
        const { size } = plan;
        const { canvas } = surface;
        if (canvas.width !== size[0] || canvas.height !== size[1])
            [canvas.width, canvas.height] = size;
        canvas.style.imageRendering = picture.isInterleaved ? "pixelated" : "";
        try {
            renderer.render(plan);
        } catch (error) {
            this.failure = String(error);
            lab.refresh();
        }
    }

    /** Runs the clock of an animated view. Null means that nothing is playing. */
    private wakeIn(milliseconds: number | null): void {
        if (milliseconds === null || this.clock !== 0) return;
        this.clock = window.setTimeout(() => {
            this.clock = 0;
            this.lab.core.ask("passTime", milliseconds);
            this.lab.takeChanges();
            this.draw();
        }, milliseconds);
    }

    private prepared(): Renderer | null {
        if (this.gl === undefined) {
            this.gl = this.surface.canvas.getContext("webgl2", {
                antialias: false,
                depth: false,
                preserveDrawingBuffer: true,
            });
            if (!this.gl) this.lab.refresh();
        }
        if (!this.gl || this.trouble) return null;
        const { lab } = this;
        this.renderer ??= new Renderer(this.gl, lab.core, lab.assets.shaders);
        if (!this.renderer.canReverseDepth && lab.whyNoReversedDepth === "") {
            lab.whyNoReversedDepth = t(
                "This browser cannot reverse its depth buffer, so the picture uses the usual one.",
            );
            lab.screen = lab.askForScreen();
            lab.refresh();
        }
        return this.renderer;
    }

    /**
     * Returns the canvas's offset in the viewport, in device pixels. That is its place on the
     * screen only in full screen, because a page cannot know exactly where its window is.
     */
    private placeOnScreen(): Pair {
        const { left, top } = this.surface.canvas.getBoundingClientRect();
        return [Math.round(left * devicePixelRatio), Math.round(top * devicePixelRatio)];
    }
}
