import { type TemplateResult, html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { unsafeSVG } from "lit-html/directives/unsafe-svg.js";
import add from "lucide-static/icons/plus.svg";
import up from "lucide-static/icons/arrow-left.svg";
import down from "lucide-static/icons/arrow-right.svg";
import bin from "lucide-static/icons/trash-2.svg";
import turn from "lucide-static/icons/box.svg";
import glasses from "lucide-static/icons/glasses.svg";
import back from "lucide-static/icons/chevron-left.svg";
import next from "lucide-static/icons/chevron-right.svg";
import fill from "lucide-static/icons/image.svg";
import monitor from "lucide-static/icons/monitor.svg";
import more from "lucide-static/icons/ellipsis.svg";
import enlarge from "lucide-static/icons/maximize.svg";
import notes from "lucide-static/icons/notebook-text.svg";
import pause from "lucide-static/icons/pause.svg";
import pen from "lucide-static/icons/pen-line.svg";
import board from "lucide-static/icons/square-pen.svg";
import sliders from "lucide-static/icons/sliders-horizontal.svg";
import play from "lucide-static/icons/play.svg";
import present from "lucide-static/icons/presentation.svg";
import redo from "lucide-static/icons/redo-2.svg";
import undo from "lucide-static/icons/undo-2.svg";
import close from "lucide-static/icons/x.svg";
import logo from "../../../../resources/icon.svg";
import type { ListEntry } from "parallax-protocol";

export type View = TemplateResult | typeof nothing;

const icons = {
    board,
    sliders,
    add,
    up,
    down,
    delete: bin,
    turn,
    glasses,
    fill,
    monitor,
    back,
    next,
    more,
    enlarge,
    notes,
    pause,
    pen,
    play,
    present,
    redo,
    undo,
    close,
    logo,
};

export type IconName = keyof typeof icons;

export function icon(name: IconName): View {
    return html`<span class="icon" aria-hidden="true">${unsafeSVG(icons[name])}</span>`;
}

/** A disabled button stays in the tab order, so that the focus is not lost at the last step. */
export function iconButton(name: IconName, label: string, act: () => void, canAct = true): View {
    const click = (): void => {
        if (canAct) act();
    };
    return html`<button
        class="tool ${name}"
        title=${label}
        aria-label=${label}
        aria-disabled=${!canAct}
        @click=${click}
    >
        ${icon(name)}
    </button>`;
}

export function button(label: string, act: () => void, look: "" | "primary" | "quiet" = ""): View {
    return html`<button class=${look} @click=${act}>${label}</button>`;
}

export function toggleView(label: string, isOn: boolean, flip: () => void): View {
    return html`<label class="toggle"
        >${label}<input type="checkbox" role="switch" .checked=${live(isOn)} @change=${flip}
    /></label>`;
}

/** Renders a drop-down list. `otherwise` is the label for a choice that is not in `entries`. */
export function list(
    label: string,
    entries: ListEntry[],
    chosen: string,
    choose: (id: string) => void,
    otherwise = "",
): View {
    const all = entries.some(({ id }) => id === chosen)
        ? entries
        : [{ id: chosen, name: otherwise }, ...entries];
    return html`<select
        aria-label=${label}
        title=${label}
        @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}
    >
        ${all.map(({ id, name }) => html`<option value=${id} .selected=${live(id === chosen)}>${name}</option>`)}
    </select>`;
}

/** Renders a drop-down list whose entries stand under headings. */
export function groupedList(
    label: string,
    groups: [string, ListEntry[]][],
    chosen: string,
    choose: (id: string) => void,
): View {
    return html`<select
        aria-label=${label}
        title=${label}
        @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}
    >
        ${groups.map(([heading, entries]) => html`<optgroup label=${heading}>${entries.map(({ id, name }) => html`<option value=${id} .selected=${live(id === chosen)}>${name}</option>`)}</optgroup>`)}
    </select>`;
}

/** Makes a list look like an icon button, where a bar has no room for its text. */
export function iconList(name: IconName, choices: View): View {
    return html`<span class="icon-list">${icon(name)}${choices}</span>`;
}
export function fullScreenButton(label: string, element: () => Element | null): View {
    return iconButton("enlarge", label, () => toggleFullScreen(element()));
}

/** An iPhone has no Fullscreen API, and a frame may be denied it. The element then fills the window. */
export function toggleFullScreen(element: Element | null): void {
    if (document.fullscreenEnabled)
        void (document.fullscreenElement
            ? document.exitFullscreen()
            : element?.requestFullscreen());
    else element?.classList.toggle("filling");
}

/** The button with which a phone changes between the diagram and the picture. */
export function flipButton(label: string, flip: () => void): View {
    return html`<button class="flip" @click=${flip}>${label}</button>`;
}
