import { html, nothing } from "lit-html";
import { styleMap } from "lit-html/directives/style-map.js";
import type { Lab } from "../lab";
import { LivePicture } from "../picture/live_picture";
import type { Pair, PictureScreen, Rich } from "parallax-protocol";
import { wayOf } from "../surface";
import { rich, t } from "../words";
import { commandButton } from "./commands";
import {
    type View,
    button,
    flipButton,
    fullScreenButton,
    iconButton,
    list,
    toggleFullScreen,
} from "./parts";

/** The stereo picture, with its lists and what is measured in it. */
export class PictureCard {
    readonly picture: LivePicture;
    /** The pointer's position, in CSS pixels from the picture's top left corner. */
    private pointer: Pair | null = null;
    private isKeyed = false;

    constructor(private readonly lab: Lab) {
        this.picture = new LivePicture(lab);
        const { surface } = this.picture;
        const { canvas } = surface;
        canvas.tabIndex = 0;
        canvas.setAttribute("role", "application");
        canvas.addEventListener("pointermove", (event) => this.pointAt(surface.pointOf(event)));
        canvas.addEventListener("pointerleave", () => this.pointAt(null));
        canvas.addEventListener("blur", () => this.pointAt(null));
        canvas.addEventListener("click", (event) => {
            this.pointAt(surface.pointOf(event));
            this.placeProbe();
            // A finger never leaves, and its reading would outlast an Undo.
            if (lab.core.ask("chosenReading").length > 0) this.pointAt(null);
        });
        canvas.addEventListener("keydown", (event) => this.takeKey(event));
    }

    view(state: PictureScreen): View {
        const { lab, picture } = this;
        const { canvas } = picture.surface;
        const { trouble } = picture;
        const reading = this.pointer ? this.reading : lab.core.ask("chosenReading");
        const invitation = lab.screen.hidesNumbers
            ? ""
            : t("Point at the picture to measure it. A click or a tap puts the probe there.");
        canvas.setAttribute(
            "aria-label",
            `${t("Stereo picture")}. ${t("The arrow keys measure, and Enter puts the probe there.")}`,
        );
        const [left, top] = this.pointer ?? [0, 0];
        const { displayQuestion } = state;
        const screen = html`<div class="screen" style=${styleMap({ "--aspect": state.aspect })}>
            ${canvas}
            <p class="unseen contents">${state.description}</p>
            ${this.isKeyed ? html`<div class="cross" style=${styleMap({ left: `${left}px`, top: `${top}px` })}></div>` : nothing}
            ${trouble ? html`<p class="trouble" role="status"><b>${t("No stereo picture")}</b> ${trouble} ${t("The diagram, the numbers and the exports all work without it.")}</p>` : nothing}
            ${iconButton("close", t("Leave full screen"), () => toggleFullScreen(canvas.parentElement))}
        </div>`;
        // In a talk, the picture's tools and notes are in the bar under the slide.
        if (lab.screen.talk)
            return html`<section class="card picture" aria-label=${t("Stereo picture")}>
                ${screen}
            </section>`;
        return html`<section class="card picture" aria-label=${t("Stereo picture")}>
            <div class="bar">
                ${lab.screen.figure ? flipButton(t("Diagram"), () => lab.bringToFront("figure")) : nothing}
                ${this.toolsView(state)}
                ${lab.screen.controls ? list(t("Scene"), lab.lists.scenes, state.scene, (id) => lab.run("scene", id), t("Your own model")) : nothing}
                ${fullScreenButton(t("Full screen"), () => canvas.parentElement)}
            </div>
            ${screen}
            <p
                class="caption reading ${reading.length > 0 ? "read" : ""}"
                aria-live=${this.isKeyed ? "polite" : "off"}
            >
                ${reading.length > 0 ? rich(reading) : invitation}
            </p>
            ${state.isHeadset ? html`<p class="caption wear"><span>${t("First set the width to that of your phone's screen, held sideways.")}</span> ${button(t("Show in a Cardboard"), () => this.wear(), "primary")}</p>` : nothing}
            ${displayQuestion ? html`<p class="caption unasked">${commandButton(lab, displayQuestion)}</p>` : nothing}
            ${this.notesView(state)}
        </section>`;
    }

    /** Describes the point under the pointer. */
    get reading(): Rich {
        const point = this.point();
        return point ? this.lab.core.ask("reading", ...point) : [];
    }

    toolsView({ view, playButton, millisecondsToNextFrame }: PictureScreen): View {
        const { lab } = this;
        return html`${list(t("Stereo view"), lab.lists.views, view, (id) => lab.run("view", id))}
        ${playButton ? iconButton(millisecondsToNextFrame === null ? "play" : "pause", playButton.label, () => lab.perform(playButton.command)) : nothing}`;
    }

    notesView({ notes }: PictureScreen): View[] {
        return notes.map(
            ({ text, tone, action }) =>
                html`<p
                    class="caption note ${tone.toLowerCase()}"
                    role=${action ? "status" : nothing}
                >
                    <span>${rich(text)}</span> ${commandButton(this.lab, action)}
                </p>`,
        );
    }

    private wear(): void {
        const { width, height } = screen;
        this.lab.run("wearHeadset", [
            Math.round(width * devicePixelRatio),
            Math.round(height * devicePixelRatio),
        ]);
        toggleFullScreen(this.picture.surface.canvas.parentElement);
    }

    /** Returns the picture's size and the pointer's place, both in device pixels. */
    private point(): [size: Pair, point: Pair] | null {
        const { size, pixels } = this.picture.surface;
        const scale = pixels[0] / size[0];
        return this.pointer && scale > 0
            ? [pixels, [this.pointer[0] * scale, this.pointer[1] * scale]]
            : null;
    }

    private pointAt(pointer: Pair | null, isKeyed = false): void {
        this.pointer = pointer;
        this.isKeyed = isKeyed;
        this.lab.refresh();
    }

    private placeProbe(): void {
        const point = this.point();
        if (point) this.lab.run("placeProbe", ...point);
    }

    private takeKey(event: KeyboardEvent): void {
        // In a talk the arrow keys are the clicker's.
        if (this.lab.screen.talk) return;
        const [width, height] = this.picture.surface.size;
        const [x, y] = this.pointer ?? [width / 2, height / 2];
        const way = wayOf(event);
        const step = event.shiftKey ? 30 : 6;
        const within = (value: number, end: number): number =>
            Math.min(Math.max(value, 0), end - 1);
        if (way)
            this.pointAt(
                [within(x + way[0] * step, width), within(y + way[1] * step, height)],
                true,
            );
        else if (event.key === "Enter") this.placeProbe();
        else return;
        event.preventDefault();
    }
}
