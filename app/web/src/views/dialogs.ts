import { html, render } from "lit-html";
import type { Lab, Reply } from "../lab";
import { rich, t } from "../words";
import { type View, button, iconButton } from "./parts";
import { Sheet } from "./sheet";

/** Shows a modal dialog. `body` receives callbacks that close and redraw it. */
export function showDialog(
    title: string,
    body: (close: () => void, redraw: () => void) => View,
    look = "",
): void {
    const dialog = document.body.appendChild(document.createElement("dialog"));
    const close = (): void => dialog.close();
    const redraw = (): void => {
        render(
            html`<div class="bar">
                    <h2>${title}</h2>
                    ${iconButton("close", t("Close"), close)}
                </div>
                ${body(close, redraw)}`,
            dialog,
        );
    };
    dialog.className = look;
    dialog.setAttribute("aria-label", title);
    dialog.addEventListener("close", () => dialog.remove());
    dialog.addEventListener("click", (event) => {
        if (event.target === dialog) close(); // The click was on the backdrop.
    });
    redraw();
    dialog.showModal();
}

/** Closes the dialogs of `showDialog`. Returns whether any was open. */
export function closeDialogs(): boolean {
    const open = document.querySelectorAll<HTMLDialogElement>("dialog[open]:not(.experiment)");
    for (const dialog of open) dialog.close();
    return open.length > 0;
}

/** Asks a question with these replies and a Cancel button, which gets the initial focus. */
export function ask(question: string, replies: Reply[]): void {
    showDialog(
        "Parallax Lab",
        (close) => {
            const reply = ([label, act]: Reply): View =>
                button(label, () => {
                    close();
                    act();
                });
            return html`<div class="scroller question">
                <p>${question}</p>
                <div class="links">
                    ${replies.map(reply)}<button class="primary" autofocus @click=${close}>
                        ${t("Cancel")}
                    </button>
                </div>
            </div>`;
        },
        "menu",
    );
}

export function showTalkKeys(lab: Lab): void {
    showDialog(
        t("Presentation"),
        () =>
            html`<dl class="scroller" tabindex="0">
                ${lab.lists.talkKeys.map(
                    ({ keys, effect }) =>
                        html`<dt>${keys}</dt>
                            <dd>${effect}</dd>`,
                )}
            </dl>`,
    );
}

export function showGlossary(lab: Lab): void {
    let wanted = "";
    showDialog(t("Glossary"), (_, redraw) => {
        const search = (event: Event): void => {
            wanted = (event.target as HTMLInputElement).value;
            redraw();
        };
        const sections = lab.core.ask("glossary", wanted);
        return html`<input
                type="search"
                aria-label=${t("Search")}
                placeholder=${t("Search")}
                @input=${search}
            />
            <div class="scroller" tabindex="0">
                <p role="status">${sections.length > 0 ? "" : t("Nothing has all those words.")}</p>
                ${sections.map(
                    ([heading, terms]) =>
                        html`<h3 class="eyebrow">${heading}</h3>
                            <dl>
                                ${terms.map(
                                    ({ name, meaning, otherNames }) =>
                                        html`<dt>${rich(name)}</dt>
                                            <dd>
                                                ${rich(meaning)} <small>${rich(otherNames)}</small>
                                            </dd>`,
                                )}
                            </dl>`,
                )}
            </div>`;
    });
}

export function showFormulas(lab: Lab): void {
    const sheet = new Sheet(lab, "Formulas");
    showDialog(
        t("Formula sheet"),
        () => html`<div class="scroller" tabindex="0">${sheet.elements}</div>`,
    );
}
