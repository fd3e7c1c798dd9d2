import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { styleMap } from "lit-html/directives/style-map.js";
import type { ExperimentAction, ExperimentButton, ExperimentScreen } from "parallax-protocol";
import { download } from "../files";
import type { Lab } from "../lab";
import { paint } from "../painter";
import { Surface } from "../surface";
import { type View, button, list } from "./parts";

const seconds = (): number => performance.now() / 1000;

/** Shows the open experiment in a dialog that fills the window. */
export class Experiment {
    private readonly dialog = Object.assign(document.createElement("dialog"), {
        className: "experiment",
    });
    private readonly surface = new Surface(() => this.update());
    private screen: ExperimentScreen | null = null;
    private frame = 0;

    constructor(private readonly lab: Lab) {
        this.surface.canvas.setAttribute("aria-hidden", "true");
        this.dialog.addEventListener(
            "close",
            () => this.screen && !this.dialog.open && this.act("Close"),
        );
        // On a split screen, both eyes must see which button has the focus.
        this.dialog.addEventListener("focusin", ({ target }) => {
            for (const each of this.dialog.querySelectorAll(".copy button"))
                each.classList.toggle(
                    "focused",
                    each.textContent === (target as Element).textContent,
                );
        });
        // An answer's key works wherever the focus is, even after a click on the picture.
        addEventListener("keydown", (event) => {
            const chosen = this.screen?.buttons.find(
                ({ key }) => key && `Arrow${key}` === event.key,
            );
            if (!chosen || event.altKey) return;
            event.preventDefault();
            if (!event.repeat) this.press(chosen);
        });
        lab.follow(() => this.update());
    }

    private act(action: ExperimentAction, number = 0, text = ""): void {
        this.lab.run("experimentAction", action, number, text, seconds());
    }

    private press({ action, number }: ExperimentButton): void {
        if (action === "SaveResults")
            download(
                "my-eyes.csv",
                new Blob([this.lab.core.ask("resultsFile")], { type: "text/csv" }),
            );
        else
            this.act(
                action,
                number,
                this.dialog.querySelector<HTMLInputElement>('input[type="text"]')?.value,
            );
    }

    private update(): void {
        const { dialog } = this;
        const before = this.screen;
        this.screen = this.lab.core.ask("experiment");
        cancelAnimationFrame(this.frame);
        if (!this.screen) {
            if (before) {
                dialog.close();
                dialog.remove();
            }
            return;
        }
        dialog.setAttribute("aria-label", this.screen.title);
        render(this.view(this.screen), dialog);
        if (!before) document.body.appendChild(dialog).showModal();
        if (this.screen.key !== before?.key && !document.fullscreenElement) {
            // Where full screen is missing or refused, the page still fills its window.
            const split = dialog.querySelector<HTMLElement>(".split");
            if (document.fullscreenEnabled) split?.requestFullscreen().catch(() => null);
        }
        if (before?.key !== this.screen.key)
            dialog
                .querySelector<HTMLElement>('input, .choices button:not([data-name="back"])')
                ?.focus();
        this.draw();
    }

    private draw(): void {
        const { lab, surface, screen } = this;
        const { canvas, pixels } = surface;
        if (!screen || screen.stage === "Empty" || !surface.isShown) return;
        if (screen.stage === "Plot") {
            paint(
                canvas,
                lab.core.ask("experimentPlot", lab.lookAt(surface.textSize), surface.size),
                pixels,
            );
            return;
        }
        const [width, height] = pixels;
        const { address } = lab.core.ask("experimentPicture", pixels, seconds());
        const image = new ImageData(width, height);
        image.data.set(lab.core.bytesAt(address, image.data.length));
        if (canvas.width !== width || canvas.height !== height)
            Object.assign(canvas, { width, height });
        canvas.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
        if (screen.stage === "MovingPicture") this.frame = requestAnimationFrame(() => this.draw());
    }

    private fieldView({ views, view, cardShare, distance, fieldLabel }: ExperimentScreen): View {
        if (views.length > 0)
            return list(fieldLabel, views, view, (id) => this.act("ChooseView", 0, id));
        if (cardShare !== null)
            return html`<input
                type="range"
                min="0"
                max="1"
                step="0.002"
                aria-label=${fieldLabel}
                style=${styleMap({ "--share": cardShare })}
                .value=${String(cardShare)}
                @input=${({ target }: Event) => this.act("SizeCard", (target as HTMLInputElement).valueAsNumber)}
            />`;
        if (distance === null) return nothing;
        const goOn = (event: KeyboardEvent): void => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            this.act("GoOn", 0, (event.target as HTMLInputElement).value);
        };
        return html`<label
            >${fieldLabel}
            <input
                type="text"
                autocomplete="off"
                .value=${distance}
                @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
                @keydown=${goOn}
        /></label>`;
    }

    private view(screen: ExperimentScreen): View {
        const choice = (each: ExperimentButton): View =>
            html`<button
                class=${each.isMain ? "primary" : ""}
                data-name=${each.name}
                @click=${() => this.press(each)}
            >
                ${each.label}
            </button>`;
        const stage = html`<div class="canvas ${screen.stage.toLowerCase()}">
            ${this.surface.canvas}
        </div>`;
        const around = (middle: View): View =>
            html`<div class="bar">
                    <h2>${screen.title}</h2>
                    <span class="progress">${screen.progress}</span>
                    ${button(screen.closeLabel, () => this.act("Close"))}
                </div>
                <div class="words" tabindex="0" aria-live="polite">
                    ${screen.paragraphs.map((text) => html`<p>${text}</p>`)}
                    ${screen.remark ? html`<p class="remark">${screen.remark}</p>` : nothing}
                </div>
                ${middle}
                ${keyed(screen.key, html`<div class="choices">${this.fieldView(screen)} ${screen.buttons.map(choice)}</div>`)}`;
        const [across, down] = screen.copies;
        if (across * down === 1) return around(stage);
        const copy = (index: number): View => {
            const place = `${index * 100 * (across - 1)}%, ${index * 100 * (down - 1)}%`;
            const transform = `scale(${1 / across}, ${1 / down}) translate(${place})`;
            return html`<div class="copy" aria-hidden=${index > 0} style=${styleMap({ transform })}>
                ${around(nothing)}
            </div>`;
        };
        return html`<div class="split">${stage}${copy(0)}${copy(1)}</div>`;
    }
}
