import { html, nothing } from "lit-html";
import type { PhotoControls } from "parallax-protocol";
import type { Lab } from "../lab";
import { t } from "../words";
import { type View, button, list, toggleView } from "./parts";
import { sliderView } from "./slider";

function textField(id: string, text: string, take: (typed: string) => void): View {
    const commit = ({ target }: Event): void => {
        const input = target as HTMLInputElement;
        take(input.value);
        input.value = text; // Refused text goes. The next render shows a value that was accepted.
    };
    return html`<input
        id=${id}
        type="text"
        autocomplete="off"
        placeholder=${t("unknown")}
        .value=${text}
        @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
        @change=${commit}
    />`;
}

export function photoView(lab: Lab, photo: PhotoControls): View {
    const { name, shift, reach, isOwn, isAligned, isExchanged, focalLength, base, crop } = photo;
    const caption = (text: string): View => (text ? html`<p class="caption">${text}</p>` : nothing);
    const row = (
        action: "typePhotoShift" | "typePhotoFocalLength" | "typePhotoBase" | "typePointDepth",
        label: string,
        text: string,
        slider: View = html`<span></span>`,
    ): View =>
        html`<div class="row">
            <label for=${action}>${label}</label
            >${slider}${textField(action, text, (typed) => lab.run(action, typed))}
        </div>`;
    const slider = sliderView(lab, {
        label: t("Shift"),
        range: [-reach, reach],
        value: shift,
        keyStep: 1,
        move: (to) => lab.run("shiftPhoto", Math.round(to)),
    });
    const showPicture = (): void => lab.bringToFront("picture");
    const calibration = photo.hasCalibration
        ? button(t("Remove the Calibration"), () => lab.run("removeCalibration"))
        : button(t("Open a Calibration…"), () => lab.perform("Open"));
    const layouts = photo.layouts.map((each, index) => ({ id: String(index), name: each }));
    return html`<h2 class="eyebrow">${t("Photograph")}</h2>
        <p class="caption photo-name">${name}</p>
        ${lab.declinesMeasuring ? button(t("Measure It"), () => lab.wantMeasuring(true), "primary") : nothing}
        <div @pointerdown=${showPicture} @focusin=${showPicture}>
            ${row("typePointDepth", t("Point's distance"), photo.pointDepth)}
            ${caption(photo.caveat)}
            <div class="links">
                ${photo.hasKnownPoints ? button(t("Forget the Distances"), () => lab.run("forgetKnownPoints")) : nothing}
                ${button(t("This Point Is Far Away"), () => lab.run("typePointDepth", "inf"))}
            </div>
            ${toggleView(t("Ruler from this point"), photo.hasRuler, () => lab.run("useRuler", !photo.hasRuler))}
            ${isOwn ? [row("typePhotoFocalLength", t("Focal length"), focalLength), row("typePhotoBase", t("Base"), base)] : nothing}
            ${isOwn ? html`<div class="links">${calibration}</div>` : nothing}
            ${layouts.length > 0 ? list(t("Layout"), layouts, String(photo.layout), (id) => lab.run("layOutPhoto", Number(id))) : nothing}
            ${photo.canAlign ? toggleView(t("Align the rows"), isAligned, () => lab.run("alignPhoto", !isAligned)) : nothing}
            ${caption(photo.rows)}
            ${isOwn ? toggleView(t("Exchange left and right"), isExchanged, () => lab.run("exchangePhoto")) : nothing}
            ${row("typePhotoShift", t("Shift"), `${shift} px`, slider)}
            <fieldset class="crop">
                <legend>${t("Crop")}</legend>
                ${crop.map(([side, share], index) => html`<label>${side}${textField(`crop-${index}`, share, (typed) => lab.run("typePhotoCrop", index, typed))}</label>`)}
            </fieldset>
        </div>
        ${caption(isOwn ? "" : t("To measure a pair of your own, open it from the menu, with its calibration if it has one."))}`;
}
