import { html, nothing, render } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { Files } from "../files";
import { listenForKeys } from "../keys";
import type { Lab } from "../lab";
import type { OwnWork } from "../own_work";
import { rich, t } from "../words";
import { commandButton } from "./commands";
import { showRendererCheck } from "./check";
import { controlsView } from "./controls";
import { Deck } from "./deck";
import { showFormulas, showGlossary } from "./dialogs";
import { askAboutDisplay } from "./display";
import { saveAnswers } from "./handing_in";
import { headerView } from "./header";
import { Experiment } from "./experiment";
import { Measuring } from "./measuring";
import { type View, button, iconButton } from "./parts";
import { keepPlayingShots } from "./shots";
import { Stage } from "./stage";
import { studyView } from "./study";

function noticeView(lab: Lab, measuring: Measuring): View {
    const { notice } = lab;
    return html`<div class="notices" role="alert">
        ${[...lab.banners].map(
            ([subject, { text, isTrouble, replies }]) =>
                html`<div class="notice banner ${isTrouble ? "refusal" : ""}">
                    <p>${text}</p>
                    ${replies.map(([label, act], index) => button(label, act, index === 0 ? "primary" : ""))}
                    ${subject === "draft" ? iconButton("close", t("Not Now"), () => lab.setBanner(subject, null)) : nothing}
                </div>`,
        )}
        ${measuring.view()}
        ${
            notice
                ? html`<div class="notice ${notice.isRefusal ? "refusal" : ""}">
                      <p>${rich(notice.text)}</p>
                      ${commandButton(lab, notice.action)}
                      ${iconButton("close", t("Close"), () => lab.refuse(null))}
                  </div>`
                : nothing
        }
    </div>`;
}

/** Fills the document's body, and keeps it up to date. */
export function showPage(lab: Lab, own: OwnWork): void {
    const files = new Files(lab, own);
    const stage = new Stage(lab);
    const deck = new Deck(lab, stage);
    Object.assign(lab.ownCommands, {
        Open: () => files.choose(),
        Save: () => files.save(),
        OpenCheck: () => showRendererCheck(lab),
        ShowFormulas: () => showFormulas(lab),
        ShowGlossary: () => showGlossary(lab),
        SaveAnswers: () => saveAnswers(lab),
        AskAboutDisplay: () => askAboutDisplay(lab),
    } satisfies Lab["ownCommands"]);
    listenForKeys(lab);
    keepPlayingShots(lab);
    const measuring = new Measuring(lab);
    new Experiment(lab);

    // A symbol, its control and its line in a figure light up together.
    for (const type of ["pointerover", "focusin"]) {
        addEventListener(type, ({ target }) => {
            if (!(target instanceof Element) || lab.screen.isInGesture) return;
            lab.light(target.closest("[data-quantity]")?.getAttribute("data-quantity") ?? "");
        });
    }

    function mainView(): View {
        const { talk, study, controls, isAlone } = lab.screen;
        if (talk) return deck.view(talk, noticeView(lab, measuring));
        if (isAlone)
            return html`<main class="alone" data-parts=${stage.parts}>${stage.view()}</main>`;
        return html`${headerView(lab, files)}
            <main class="panes ${study?.kind.toLowerCase() ?? "lab"}" data-parts=${stage.parts}>
                ${study ? studyView(lab, study) : nothing} ${stage.view()}
                ${controls ? controlsView(lab, controls) : nothing}
            </main>`;
    }

    let shownTitle = "";
    let shownPage = "";
    let shownVerdict: Element | null = null;
    lab.follow(() => {
        const { talk, study, figure } = lab.screen;
        const announcement = html`<p class="unseen announcement" role="status">
                ${lab.screen.announcement}
            </p>
            <p class="unseen" role="status">
                ${guard([study?.key, lab.language], () => lab.core.ask("pageInWords").join("\n"))}
            </p>`;
        render(
            [mainView(), talk ? nothing : noticeView(lab, measuring), announcement],
            document.body,
        );
        // A screen reader then starts at the top of the new page. The first page leaves the focus alone.
        const isNewPage = (study?.key ?? "none") !== shownPage;
        if (isNewPage) {
            if (shownPage !== "" && !document.activeElement?.closest(".foot"))
                document.querySelector<HTMLElement>(".study h2")?.focus({ preventScroll: true });
            shownPage = study?.key ?? "none";
            scrollTo(0, 0);
        }
        // On a phone, the verdict on a task may lie below the fold. It waits for the finger to lift.
        const verdict = document.querySelector(".study .verdict");
        if (verdict !== shownVerdict && !lab.screen.isInGesture) {
            if (!isNewPage) verdict?.scrollIntoView({ block: "nearest" });
            shownVerdict = verdict;
        }
        const subject = talk?.title ?? study?.title;
        const title = `${subject ?? figure?.title ?? ""} · Parallax Lab`;
        if (title !== shownTitle) document.title = shownTitle = title;
        if (talk) deck.draw();
        stage.draw();
    });
}
