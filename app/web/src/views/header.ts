import { html, nothing } from "lit-html";
import { catalogueOf } from "../assets";
import { unpacked } from "../unpacking";
import type { Files } from "../files";
import type { Lab } from "../lab";
import { remember } from "../storage";
import { t, tagOf } from "../words";
import { showDialog, showFormulas, showGlossary } from "./dialogs";
import { askAboutDisplay } from "./display";
import { type View, button, icon, iconButton, list } from "./parts";

function showMenu(lab: Lab, files: Files): void {
    const languages = Object.keys(lab.assets.catalogues).map((id) => ({
        id,
        name: new Intl.DisplayNames(tagOf(id), { type: "language" }).of(tagOf(id)) ?? id,
    }));
    showDialog(
        `Parallax Lab ${lab.lists.version}`,
        (close) => {
            const item = (label: string, act: () => void, isOffered = true): View =>
                isOffered
                    ? button(
                          label,
                          () => {
                              close();
                              act();
                          },
                          "quiet",
                      )
                    : nothing;
            const { canPresent, controls, figure } = lab.screen;
            const chooseLanguage = (code: string): void => {
                close();
                remember("language", code);
                void catalogueOf(lab.assets, code).then((catalogue) =>
                    lab.setLanguage(code, catalogue),
                );
            };
            return html`<div class="scroller">
                ${item(t("Present as slides"), () => lab.run("present"), canPresent)}
                ${item(t("Open a file…"), () => files.choose())}
                ${item(t("Save as a file"), () => files.save())}
                ${item(t("Save the figure as SVG"), () => files.saveSvg(), figure !== null)}
                ${item(t("Save the figure as PNG"), () => files.savePng(), figure !== null)}
                <hr />
                ${item(t("Tilt into space, or back"), () => lab.perform("Tilt"), controls !== null)}
                ${item(t("Leave a ghost, or remove it"), () => lab.perform("ToggleGhost"), controls !== null)}
                ${item(t("Lay out shots"), () => lab.perform("OpenShots"), controls !== null)}
                ${item(t("Open the example shots"), () => lab.perform("OpenExampleShots"), controls !== null)}
                ${item(t("Check Your Renderer"), () => lab.perform("OpenCheck"), controls !== null)}
                <hr />
                ${item(t("Refit objects"), () => lab.run("refit"), controls !== null)}
                ${item(t("Return to the starting example"), () => lab.run("reset"), controls !== null)}
                ${item(t("Your display…"), () => askAboutDisplay(lab))}
                ${item(t("Formula sheet"), () => showFormulas(lab))}
                ${item(t("Glossary"), () => showGlossary(lab))}
                ${item(t("Licences"), () => void showLicences(lab))}
                <hr />
                ${list(t("Language"), languages, lab.language, chooseLanguage)}
            </div>`;
        },
        "menu",
    );
}

async function showLicences({ assets }: Lab): Promise<void> {
    const text = await unpacked(assets.licences).text();
    showDialog(
        t("Licences"),
        () => html`<pre class="scroller" tabindex="0" lang="en">${text}</pre>`,
    );
}

export function headerView(lab: Lab, files: Files): View {
    const { study, undo, redo, canPresent } = lab.screen;
    const named = (verb: string, action: string | null): string =>
        action ? `${verb}: ${action}` : verb;
    return html`<header class="bar">
        <h1>${icon("logo")}<span>Parallax Lab</span></h1>
        <nav class="segments">
            <button aria-pressed=${!study} @click=${() => lab.perform("CloseCourse")}>
                ${t("Lab")}
            </button>
            <button aria-pressed=${study !== null} @click=${() => lab.perform("OpenContents")}>
                ${t("Course")}
            </button>
        </nav>
        <span class="gap"></span>
        ${canPresent ? iconButton("present", t("Present as slides"), () => lab.run("present")) : nothing}
        ${iconButton("undo", named(t("Undo"), undo), () => lab.perform("Undo"), undo !== null)}
        ${iconButton("redo", named(t("Redo"), redo), () => lab.perform("Redo"), redo !== null)}
        ${iconButton("more", t("Menu"), () => showMenu(lab, files))}
    </header>`;
}
