import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { styleMap } from "lit-html/directives/style-map.js";
import type { Lab } from "../lab";
import type { Control, LabControls, Toggle } from "parallax-protocol";
import { rich, t } from "../words";
import { type View, list, toggleView } from "./parts";
import { photoView } from "./photo";
import { sliderView } from "./slider";

/** The field whose text was refused. It keeps that text for correction until the next change. */
let refused: { field: HTMLInputElement; revision: number } | null = null;
/** The field that is being typed in, whose text must not be overwritten. */
let typedIn: HTMLInputElement | null = null;

function numberRow(lab: Lab, { key, label, help, symbol, text, share, isSolved }: Control): View {
    const id = `field-${key}`;
    const isRefused = refused?.field.id === id && refused.revision === lab.revision;
    const draft =
        typedIn?.id === id && typedIn === document.activeElement
            ? typedIn
            : isRefused
              ? refused?.field
              : null;
    const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;
    const commit = (event: Event): void => {
        const field = inputOf(event);
        if (field !== typedIn) return;
        typedIn = null;
        const isTaken = lab.runFramed(
            (reason) => t("%1 was not changed. %2", `“${label}”`, reason),
            "type",
            key,
            field.value,
        );
        refused = isTaken ? null : { field, revision: lab.revision };
        if (isTaken) return;
        // The reason appears at the bottom of the window, where it must not cover the field.
        requestAnimationFrame(() => {
            const notice = document.querySelector(".notices")?.getBoundingClientRect();
            if (!notice || document.activeElement !== field) return;
            field.style.scrollMarginBottom = `${innerHeight - notice.top + 8}px`;
            field.scrollIntoView({ block: "nearest" });
        });
    };
    const takeFieldKey = (event: KeyboardEvent): void => {
        if (event.key === "Enter" && !event.isComposing) commit(event);
        if (event.key !== "Escape") return;
        typedIn = refused = null;
        lab.refuse(null);
    };
    return html`<div
        class="row ${isSolved ? "solved" : ""} ${lab.lit === key ? "lit" : ""}"
        data-quantity=${key}
        title=${help}
    >
        <label for=${id}>${label} ${rich(symbol)}</label>
        ${sliderView(lab, { label, range: [0, 1], value: share, keyStep: 1 / 50, text, move: (to) => lab.run("slide", key, to) })}
        <input
            id=${id}
            type="text"
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            enterkeyhint="done"
            aria-invalid=${isRefused}
            style=${styleMap({ "--characters": text.length })}
            .value=${live(draft?.value ?? text)}
            @input=${(event: Event) => (typedIn = inputOf(event))}
            @focus=${(event: Event) => inputOf(event).select()}
            @blur=${commit}
            @keydown=${takeFieldKey}
        />
    </div>`;
}

function choiceRow(
    lab: Lab,
    { key, label, help, choices, text: chosen }: Control,
    isNamed: boolean,
): View {
    const choose = (id: string): boolean => lab.run("choose", key, id);
    const mostSegments = 3;
    return html`<div class="choice" title=${help}>
        ${isNamed ? html`<span>${label}</span>` : nothing}
        ${
            choices.length > mostSegments
                ? list(label, choices, chosen, choose)
                : html`<div class="segments" role="group" aria-label=${label}>
                      ${choices.map(({ id, name }) => html`<button aria-pressed=${id === chosen} @click=${() => choose(id)}>${name}</button>`)}
                  </div>`
        }
    </div>`;
}

/** Renders the controls. A choice omits its label if that is the same as `heading`. */
export function controlRows(lab: Lab, controls: Control[], heading = ""): unknown {
    return repeat(
        controls,
        ({ key }) => key,
        (control) =>
            control.choices.length > 0
                ? choiceRow(lab, control, control.label !== heading)
                : numberRow(lab, control),
    );
}

/** A fold starts closed, so the first frame does without its contents. */
function fold(lab: Lab, title: string, contents: () => unknown): View {
    return html`<details>
        <summary>${title}</summary>
        ${lab.isStarting ? nothing : contents()}
    </details>`;
}

function toggles(lab: Lab, title: string, all: Toggle[], action: "switch" | "mistake"): View {
    return fold(lab, title, () =>
        all.map(({ name, isOn }, index) => toggleView(name, isOn, () => lab.run(action, index))),
    );
}

export function controlsView(
    lab: Lab,
    { sections, mistakes, switches, preset }: LabControls,
): View {
    return html`<section class="card panel controls" aria-label=${t("Controls")}>
        <div class="scroller">
            ${lab.screen.photo ? photoView(lab, lab.screen.photo) : nothing}
            ${list(t("Preset"), lab.lists.presets, preset, (id) => lab.run("preset", id), t("Custom display"))}
            ${repeat(
                sections,
                ({ group }) => group,
                ({ title, isFolded, controls }) =>
                    isFolded
                        ? fold(lab, title, () => [
                              controlRows(lab, controls, title),
                              controls.some(({ key }) => key === "sensor_width")
                                  ? list(
                                        t("Sensor format"),
                                        lab.lists.sensors,
                                        "",
                                        (id) => id && lab.run("sensor", id),
                                        t("Sensor format"),
                                    )
                                  : nothing,
                          ])
                        : html`<h2 class="eyebrow">${title}</h2>
                              ${controlRows(lab, controls, title)}`,
            )}
            ${toggles(lab, t("Options"), switches, "switch")}
            ${toggles(lab, t("Mistakes"), mistakes, "mistake")}
        </div>
    </section>`;
}
