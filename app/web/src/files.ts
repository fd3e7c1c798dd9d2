import { encodedSetup, pngWithSetup, setupInPicture } from "./embedded_setup";
import type { Lab } from "./lab";
import type { OwnWork } from "./own_work";
import { paint } from "./painter";
import { isPhotograph, photoFilesOf } from "./photo_files";
import { ask } from "./views/dialogs";
import { t } from "./words";

export function download(name: string, content: Blob): void {
    const link = Object.assign(document.createElement("a"), {
        download: name,
        href: URL.createObjectURL(content),
    });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

const isCalibration = ({ name }: File, text: string): boolean =>
    /\.(ya?ml|xml)$/i.test(name) ||
    /^\s*(cam0\s*=|P[0-3]:|P_rect_0|%YAML|camera_matrix:)/im.test(text);

export class Files {
    /** It has no filter, because phones grey out an extension that they do not know. */
    private readonly chooser = Object.assign(document.createElement("input"), {
        type: "file",
        multiple: true,
        hidden: true,
    });
    constructor(
        private readonly lab: Lab,
        private readonly own: OwnWork,
    ) {
        // Safari reports a choice only if the input is in the document.
        document.body.append(this.chooser);
        this.chooser.addEventListener("change", () => {
            void this.openAll([...(this.chooser.files ?? [])]);
            this.chooser.value = ""; // The same file can then be chosen again.
        });
        addEventListener("dragover", (event) => event.preventDefault());
        addEventListener("drop", (event) => {
            if (!event.dataTransfer?.files.length) return;
            event.preventDefault();
            void this.openAll([...event.dataTransfer.files]);
        });
    }

    choose(): void {
        this.chooser.click();
    }

    save(): void {
        download(
            this.own.fileName,
            new Blob([this.lab.core.ask("file")], { type: "application/x-parallax-lab" }),
        );
        this.own.markSaved();
        this.lab.noteChange();
    }

    saveSvg(): void {
        const { core, fonts } = this.lab;
        const embeddedSetup = encodedSetup(core.ask("figureFile"));
        fonts.hasMissed = false;
        const outlined = core.ask("svg", true, embeddedSetup);
        // A renamed symbol may have a character whose outline the page lacks.
        const svg = (fonts.hasMissed as boolean) ? core.ask("svg", false, embeddedSetup) : outlined;
        download(this.figureName("svg"), new Blob([svg], { type: "image/svg+xml" }));
    }

    savePng(): void {
        const name = this.figureName("png");
        const setup = this.lab.core.ask("figureFile");
        paint(
            document.createElement("canvas"),
            this.lab.core.ask("exportedFigure"),
            [1920, 1080],
            "white",
        ).toBlob((png) => {
            if (png) download(name, pngWithSetup(png, setup));
        });
    }

    private figureName(extension: string): string {
        return `${this.lab.screen.figure?.id ?? "figure"}.${extension}`;
    }

    /** Opens the pictures first, sorted by name, so that a calibration can apply to them. */
    private async openAll(files: File[]): Promise<void> {
        const limit = this.lab.lists.fileLimitMiB * 2 ** 20;
        const setups = await Promise.all(
            files.map(async (file) => (file.size > limit ? "" : setupInPicture(file))),
        );
        const pictures = files
            .filter((file, index) => isPhotograph(file) && !setups[index])
            .sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
        if (pictures.length > 0 && !(await this.openPhotograph(pictures))) return;
        this.lab.wantMeasuring(true);
        const [other, ...rest] = files.filter((file) => !pictures.includes(file));
        const setup = other && setups[files.indexOf(other)];
        if (other && setup) this.openDocument(other, setup);
        else if (other) await this.open(other, rest);
    }

    /** Asks the reader first if opening would replace unsaved work. */
    private openDocument({ name }: File, text: string): void {
        const open = (): void => {
            if (this.lab.runFramed((reason) => t("Cannot open %1. %2", name, reason), "open", text))
                this.own.noteOpened(name.replace(/\.(png|svg)$/i, ".parallax"), text);
        };
        const saveAndOpen = (): void => {
            this.save();
            open();
        };
        if (this.own.isUnsaved)
            ask(t("Your work has unsaved changes. Save them?"), [
                [t("Save"), saveAndOpen],
                [t("Discard"), open],
            ]);
        else open();
    }

    private async openPhotograph(files: File[]): Promise<boolean> {
        // The photograph has to fit in the saved file, where it is encoded in base 64.
        const limit = Math.floor(0.7 * this.lab.lists.fileLimitMiB);
        if (files.length > 2)
            this.lab.refuse(t("A stereo photograph is one file or two, not %1.", files.length));
        else if (files.reduce((sum, { size }) => sum + size, 0) > limit * 2 ** 20)
            this.lab.refuse(t("It is larger than the limit of %1 MiB.", limit));
        else {
            const read = await photoFilesOf(this.lab, files).catch((error: unknown) =>
                this.lab.refuse((error as Error).message),
            );
            if (!read) return false;
            if (this.lab.run("openPhoto", read, null)) return true;
            const layouts = this.lab.core.ask("layoutsToOffer", read);
            const reason = (this.lab.notice?.text ?? []).map(({ text }) => text).join("");
            if (layouts.length === 0) return false;
            this.lab.refuse(null); // The question repeats the reason.
            ask(
                `${reason} ${t("If it does hold both eyes, choose its layout.")}`,
                layouts.map((name, layout) => [
                    name,
                    () => {
                        this.lab.run("openPhoto", read, layout);
                        this.lab.wantMeasuring(true);
                    },
                ]),
            );
        }
        return false;
    }

    /** `companions` were chosen with the file, and may hold the rest of a calibration. */
    private async open(file: File, companions: File[]): Promise<void> {
        const refusal = (reason: string): string => t("Cannot open %1. %2", file.name, reason);
        const limit = this.lab.lists.fileLimitMiB;
        if (file.size > limit * 2 ** 20) {
            this.lab.refuse(refusal(t("It is larger than the limit of %1 MiB.", limit)));
            return;
        }
        if (/\.svg$/i.test(file.name)) {
            this.lab.refuse(
                refusal(
                    t(
                        "The picture holds no setup. Only those that Parallax Lab exported do, unless another program has saved them since.",
                    ),
                ),
            );
            return;
        }
        if (/^(image|model|video|audio)\/|\/pdf$/.test(file.type)) {
            this.lab.refuse(
                refusal(t("It is not a Parallax Lab file, but of the type %1.", file.type)),
            );
            return;
        }
        let text: string;
        try {
            text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
        } catch (error) {
            const isUndecodable = error instanceof TypeError;
            this.lab.refuse(
                refusal(
                    isUndecodable
                        ? t(
                              "It is not UTF-8 text, so its accents would be destroyed. Save it as UTF-8 in your editor.",
                          )
                        : t("It cannot be read: %1.", String(error)),
                ),
            );
            return;
        }
        if (isCalibration(file, text)) {
            const others = companions.map((each) =>
                each
                    .slice(0, 2 ** 20)
                    .text()
                    .catch(() => ""),
            );
            this.lab.runFramed(refusal, "calibrate", [text, ...(await Promise.all(others))]);
        } else this.openDocument(file, text);
    }
}
