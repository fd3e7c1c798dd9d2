import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { createRef, ref } from "lit-html/directives/ref.js";
import type { CheckForm, CheckScreen, ShownFinding } from "parallax-protocol";
import { download } from "../files";
import type { Lab } from "../lab";
import { contentOf, isPhotograph, photoFilesOf } from "../photo_files";
import { plain, rich, t } from "../words";
import { showDialog } from "./dialogs";
import { type View, button, list, toggleView } from "./parts";

/** The dialog in which a student checks their own renderer. */
class RendererCheck {
    private screen: CheckScreen;
    private readonly form: CheckForm;
    private refusal = "";
    private readonly chooser = createRef<HTMLInputElement>();
    private readonly report = createRef<HTMLElement>();

    constructor(
        private readonly lab: Lab,
        private readonly close: () => void,
        private readonly redraw: () => void,
    ) {
        this.screen = lab.core.ask("check");
        this.form = { ...this.screen.form };
    }

    view(): View {
        const { lab, screen, form } = this;
        const choose = (change: Partial<CheckForm>): void => {
            Object.assign(form, change);
            if (form.matrices.trim() === "") this.redraw();
            else this.checkMatrices();
        };
        const type = ({ target }: Event): void => {
            form.matrices = (target as HTMLTextAreaElement).value;
            lab.core.ask("keepCheckDraft", form.matrices);
        };
        const takeFiles = (event: Event, files: FileList | null | undefined): void => {
            if (!files?.length) return;
            event.preventDefault();
            event.stopPropagation(); // The page would open them as a photograph.
            void this.open([...files]);
        };
        const takeChosen = (event: Event): void => {
            const input = event.target as HTMLInputElement;
            takeFiles(event, input.files);
            input.value = ""; // The same file can then be chosen again.
        };
        const saveStarter = (id: string): void => {
            const [name, text] = lab.core.ask("starterFile", id);
            download(name, new Blob([text]));
            this.redraw();
        };
        return html`<div
            class="scroller"
            @drop=${(event: DragEvent) => takeFiles(event, event.dataTransfer?.files)}
            @paste=${(event: ClipboardEvent) => takeFiles(event, event.clipboardData?.files)}
        >
            <p>${screen.introduction}</p>
            <textarea
                rows="4"
                spellcheck="false"
                autocapitalize="off"
                aria-label=${t("Your matrices")}
                placeholder=${t("Your matrices")}
                .value=${live(form.matrices)}
                @input=${type}
            ></textarea>
            <div class="choices">
                ${button(t("Check"), () => this.checkMatrices(), "primary")}
                ${button(t("Open Matrices or Pictures…"), () => this.chooser.value?.click())}
                ${list(t("Save Starter Code"), screen.starters, "", saveStarter, t("Save Starter Code"))}
                <input type="file" multiple hidden ${ref(this.chooser)} @change=${takeChosen} />
            </div>
            <div class="report" role="status" ${ref(this.report)}>${this.reportView()}</div>
            ${toggleView(t("The lab's setup is my assignment"), form.hasAssignment, () => choose({ hasAssignment: !form.hasAssignment }))}
            <div class="choices">
                ${list(t("Order of the numbers"), screen.orders, form.order, (order) => choose({ order }))}
                ${list(t("Depth range"), screen.depthRanges, form.depthRange, (depthRange) => choose({ depthRange }))}
            </div>
        </div>`;
    }

    private reportView(): View {
        const { verdict, tone, findings, facts, assignment } = this.screen;
        if (this.refusal) return html`<h3 class="wrong">${this.refusal}</h3>`;
        if (!verdict) return html`<p class="caption">${rich(assignment)}</p>`;
        const finding = ({ name, paragraphs, lesson }: ShownFinding): View =>
            html`<h4>${name}</h4>
                ${paragraphs.map((text) => html`<p>${rich(text)}</p>`)}
                ${button(
                    lesson.label,
                    () => {
                        this.close();
                        this.lab.perform(lesson.command);
                    },
                    "quiet",
                )}`;
        return html`<h3 class=${tone.toLowerCase()}>${verdict}</h3>
            ${findings.map(finding)}
            ${facts.map((text) => html`<p class="caption">${rich(text)}</p>`)}
            ${this.lab.screen.figure ? button(t("Show the Diagram"), this.close) : nothing}`;
    }

    private checkMatrices(): void {
        this.showOutcome(this.lab.run("checkMatrices", this.form));
    }

    /** A refusal takes the report's place, since that would be of other input. */
    private showOutcome(isDone: boolean): void {
        const { lab } = this;
        this.refusal = isDone ? "" : plain(lab.notice?.text ?? []);
        lab.refuse(null);
        this.screen = lab.core.ask("check");
        this.redraw();
        this.report.value?.scrollIntoView({ block: "nearest" });
    }

    private async open(files: File[]): Promise<void> {
        const { lab } = this;
        const arePictures = files.some(isPhotograph);
        const limit = arePictures ? lab.lists.fileLimitMiB : 1;
        files.sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
        if (files.reduce((sum, { size }) => sum + size, 0) > limit * 2 ** 20) {
            lab.refuse(t("It is larger than the limit of %1 MiB.", limit));
            this.showOutcome(false);
        } else if (arePictures) {
            const read = await photoFilesOf(lab, files).catch((error: unknown) =>
                lab.refuse((error as Error).message),
            );
            this.showOutcome(read ? lab.run("checkPictures", read) : false);
        } else {
            const texts = files.map(
                async (file) =>
                    (files.length > 1 ? `${file.name}\n` : "") +
                    (await contentOf(file, "readAsText")),
            );
            this.form.matrices = (await Promise.all(texts)).join("\n");
            this.checkMatrices();
        }
    }
}

export function showRendererCheck(lab: Lab): void {
    let check: RendererCheck | undefined;
    showDialog(
        t("Check Your Renderer"),
        (close, redraw) => (check ??= new RendererCheck(lab, close, redraw)).view(),
        "check",
    );
}
