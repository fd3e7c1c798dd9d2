import { html, nothing } from "lit-html";
import type { Lab } from "../lab";
import type { FigureHeading, ResultSection, SheetKind, SpaceTools } from "parallax-protocol";
import { rich, t } from "../words";
import { statusView } from "./commands";
import { Diagram } from "./diagram";
import { type View, flipButton, groupedList, iconButton, iconList, list } from "./parts";
import { PictureCard } from "./picture_card";
import { Sheet } from "./sheet";
import { shotsView } from "./shots";

/** The screens for which `layout.css` shows one card at a time. */
const phoneLayout = "(orientation: portrait), (max-width: 999px), (max-height: 499px)";

function resultsView(groups: ResultSection[]): View {
    return html`<div class="results">
        ${groups.map(
            ({ heading, rows }) =>
                html`<div>
                    <h3 class="eyebrow">${rich(heading)}</h3>
                    ${rows.map(({ name, value }) => html`<p><span>${rich(name)}</span> <span>${value}</span></p>`)}
                </div>`,
        )}
    </div>`;
}

/** The diagram, the picture and the formulas, which the lab, the course and a talk all show. */
export class Stage {
    readonly diagram: Diagram;
    readonly pictureCard: PictureCard;
    private readonly sheets = new Map<SheetKind, Sheet>();

    /** How things stood at the last frame, to tell which of the two cards a change has reached. */
    private seen = { setup: 0, picture: 0, diagram: "", page: "", photo: "" };

    constructor(private readonly lab: Lab) {
        this.diagram = new Diagram(lab);
        this.pictureCard = new PictureCard(lab);
    }

    /** Lists the cards on show, for the style sheet. */
    get parts(): string {
        const { figure, picture, sheet } = this.lab.screen;
        if (sheet === "Slide") return "slide";
        return [figure && "figure", picture && "picture", sheet && "numbers"]
            .filter(Boolean)
            .join(" ");
    }

    private get sheet(): Sheet | null {
        const kind = this.lab.screen.sheet;
        if (kind === null) return null;
        const sheet =
            this.sheets.get(kind) ??
            new Sheet(this.lab, kind, (row, across) => {
                if (kind === "Steps") this.showStep(row);
                else if (kind === "Script")
                    this.lab.performWith(
                        "Seek",
                        "",
                        Math.round(across * (this.lab.screen.shots?.frameCount ?? 0)),
                    );
            });
        this.sheets.set(kind, sheet);
        return sheet;
    }

    private showStep(step: number): void {
        const { figure } = this.lab.screen;
        if (figure?.canStep && step < figure.stepCount) this.lab.run("showFigure", figure.id, step);
    }

    view(): View {
        const { figure, picture, results, shots, sheet: kind } = this.lab.screen;
        const { sheet } = this;
        if (kind === "Slide")
            return html`<section class="card figure slide" aria-label=${t("Slide")}>
                <div class="scroller" tabindex="0">${sheet?.elements}</div>
            </section>`;
        const title =
            kind === "Steps" ? t("Step by step") : t("Screen parallax used, against the budget");
        const front = figure && picture ? this.lab.front : "";
        return html`<div class="pinned" data-front=${front}>
                ${figure ? this.figureCard(figure) : nothing}
                ${picture ? this.pictureCard.view(picture) : nothing}
            </div>
            ${shots && sheet ? shotsView(this.lab, shots, sheet.elements) : nothing}
            ${
                sheet && !shots
                    ? html`<section class="card numbers" aria-label=${title}>
                          <h2 class="eyebrow">${title}</h2>
                          <div class="scroller" tabindex="0">
                              ${sheet.elements}
                              ${results.length > 0 ? resultsView(results) : nothing}
                          </div>
                      </section>`
                    : nothing
            }`;
    }

    /** Call this once `view` has been rendered into the page. */
    draw(): void {
        for (const part of [this.pictureCard.picture, this.diagram, this.sheet]) part?.draw();
        this.followChange();
    }

    /** If a control has changed only the card that a phone does not show, that card is brought up. */
    private followChange(): void {
        const { lab, seen } = this;
        const { figure, picture, study } = lab.screen;
        if (!figure || !picture || lab.screen.shots?.isPlaying || !matchMedia(phoneLayout).matches)
            return;
        const now = {
            setup: lab.setupRevision,
            picture: lab.pictureRevision,
            diagram: JSON.stringify(this.diagram.drawing),
            page: study?.key ?? "",
            photo: lab.screen.photo?.isOwn && !study ? lab.screen.photo.name : "",
        };
        this.seen = now;
        const reachesPicture = now.picture !== seen.picture;
        if (now.photo !== "" && now.photo !== seen.photo) lab.bringToFront("picture");
        else if (now.page !== seen.page) lab.bringToFront("figure");
        else if (now.setup !== seen.setup && reachesPicture !== (now.diagram !== seen.diagram))
            lab.bringToFront(reachesPicture ? "picture" : "figure");
    }

    private spaceToolsView({ viewpoints, viewpoint, angles, stereos, stereo }: SpaceTools): View {
        const { lab } = this;
        return html`${iconList(
            "turn",
            list(
                t("Viewpoint"),
                viewpoints,
                viewpoint,
                (id) => id && lab.performWith("TurnFigure", id),
                angles,
            ),
        )}
        ${iconList(
            "glasses",
            list(t("The figure in stereo"), stereos, stereo, (id) =>
                lab.performWith("ChooseFigureStereo", id),
            ),
        )}`;
    }

    private figureCard({ id, title, step, stepCount, canStep, canChoose }: FigureHeading): View {
        const { lab, diagram } = this;
        const { isAlone, picture, space, study, undo, talk } = lab.screen;
        return html`<section class="card figure" aria-label=${title}>
            ${
                talk
                    ? nothing
                    : html`<div class="bar">
                          ${canChoose ? groupedList(t("Figure"), lab.lists.figures, id, (chosen) => lab.run("showFigure", chosen, 0)) : html`<h2>${title}</h2>`}
                          ${
                              canStep
                                  ? html`${iconButton("back", t("Previous step"), () => this.showStep(step - 1), step > 0)}
                                        <span class="counter" aria-live="polite"
                                            >${step + 1}/${stepCount}</span
                                        >
                                        ${iconButton("next", t("Next step"), () => this.showStep(step + 1), step + 1 < stepCount)}`
                                  : nothing
                          }
                          ${space ? this.spaceToolsView(space) : nothing}
                          ${picture ? flipButton(t("Picture"), () => lab.bringToFront("picture")) : nothing}
                          ${isAlone ? iconButton("undo", t("Undo"), () => lab.perform("Undo"), undo !== null) : nothing}
                      </div>`
            }
            ${diagram.element}
            ${diagram.hint.length > 0 && !talk ? html`<p class="hint">${rich(diagram.hint)}</p>` : nothing}
            ${study ? nothing : statusView(lab)}
        </section>`;
    }
}
