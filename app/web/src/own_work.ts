import type { Lab } from "./lab";
import type { Address, PhotoData } from "parallax-protocol";
import { forgetOldFiles, recall, remember, storeFile, storedFile } from "./storage";
import { t } from "./words";

/** Everything needed to restore the reader's own work. Its files are stored separately, by id. */
export interface Snapshot {
    /** The file that was opened, if any. */
    file: { id: string; name: string } | null;
    address: Address;
    /** The setup when it was last opened or saved. */
    saved: string;
}

/** Unsaved work, which is offered again after its tab has gone. */
interface Draft {
    page: string;
    time: number;
    snapshot: Snapshot;
}

const mostDrafts = 20;

function storedDrafts(): Draft[] {
    try {
        return JSON.parse(recall("drafts") ?? "[]") as Draft[];
    } catch {
        return [];
    }
}

/** Returns the address without its figure, step and time, because navigating is not an edit. */
const setupIn = (address: Address): string =>
    JSON.stringify(address.filter(([key]) => !["figure", "step", "time"].includes(key)));

const photosIn = (address: Address): string[] =>
    JSON.stringify(address).match(/withheld:[0-9a-f]{16}/g) ?? [];

const isSame = (one: Snapshot, other: Snapshot | null): boolean =>
    other !== null &&
    one.file?.id === other.file?.id &&
    setupIn(one.address) === setupIn(other.address);

/** Keeps the reader's setup, file and photographs through Back, a reload or a closed browser. */
export class OwnWork {
    private file: Snapshot["file"] = null;
    private saved = setupIn([]);
    /** The draft that this tab wrote last, which its next one replaces. */
    private drafted: Snapshot | null = null;
    private readonly texts = new Map<string, string>();
    /** For each file id, this says whether the file has reached the browser's storage. */
    private readonly stored = new Map<string, boolean>();
    private isDraftStored = true;

    constructor(private readonly lab: Lab) {
        addEventListener("beforeunload", (event) => {
            const isSafe = this.isDraftStored && [...this.stored.values()].every(Boolean);
            // Without a file or a photograph, the address holds it all.
            if (!isSafe && this.isUnsaved && this.stored.size > 0) event.preventDefault();
        });
    }

    /** Deletes the old files that no draft needs. */
    tidy(): void {
        const needed = recall("drafts") ?? "";
        void forgetOldFiles((id) => needed.includes(id));
    }

    get fileName(): string {
        return this.file?.name ?? "setup.parallax";
    }

    get isUnsaved(): boolean {
        return setupIn(this.snapshot().address) !== this.saved;
    }

    snapshot(): Snapshot {
        return {
            file: this.file,
            address: this.lab.core.ask("ownAddress"),
            saved: this.saved,
        };
    }

    /** Call this once the core has opened the file. */
    noteOpened(name: string, text: string): void {
        const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
        this.file = { id, name };
        this.texts.set(id, text);
        this.store(id, text);
        this.markSaved();
    }

    markSaved(): void {
        this.saved = setupIn(this.snapshot().address);
        this.keep();
    }

    /** Stores the draft and its photographs. Call this after each change by the reader. */
    keep(): Snapshot {
        const snapshot = this.snapshot();
        for (const id of photosIn(snapshot.address)) {
            const photo = this.stored.has(id) ? null : this.lab.core.ask("photoFile", id);
            if (photo) this.store(id, photo);
        }
        // A figure that is embedded in another page keeps no draft.
        const wanted =
            setupIn(snapshot.address) === this.saved || this.lab.screen.isAlone ? null : snapshot;
        if (wanted || this.drafted) this.replaceDraft(this.drafted, wanted);
        this.drafted = wanted;
        return snapshot;
    }

    /** Hands the core the stored files that an address or a snapshot names. */
    async fetchFiles(address: Address, snapshot: Snapshot | null): Promise<void> {
        for (const id of photosIn([...address, ...(snapshot?.address ?? [])])) {
            const photo = this.stored.has(id) ? undefined : await storedFile<PhotoData>(id);
            if (photo) this.stored.set(this.lab.core.ask("shelvePhotoFile", photo), true);
        }
        const id = snapshot?.file?.id;
        const text =
            id === undefined || this.texts.has(id) ? undefined : await storedFile<string>(id);
        if (id !== undefined && text !== undefined) this.texts.set(id, text);
    }

    /** Restores a snapshot after `fetchFiles`. Returns a message if its file is missing. */
    restore(snapshot: Snapshot): string | null {
        const { lab } = this;
        const { file, address, saved } = snapshot;
        const text = file && this.texts.get(file.id);
        if (file?.id !== this.file?.id && lab.run("open", text ?? null))
            this.file = text ? file : null;
        if (JSON.stringify(address) !== JSON.stringify(this.snapshot().address))
            lab.run("goTo", address);
        this.saved = saved;
        this.drafted ??= snapshot;
        return file && !text ? t("The browser has not kept %1. Open it again.", file.name) : null;
    }

    /** Offers the newest draft of this page, and the next if that one is discarded. */
    offerDraft(): void {
        const { lab } = this;
        const draft = storedDrafts().find(({ page }) => page === location.pathname);
        if (!draft || lab.screen.isAlone) {
            lab.setBanner("draft", null);
            return;
        }
        const { snapshot, time } = draft;
        const recover = async (): Promise<void> => {
            await this.fetchFiles([], snapshot);
            lab.setBanner("draft", null);
            this.drafted = null; // Whatever this tab has done meanwhile stays a draft of its own.
            const lack = this.restore(snapshot);
            lab.run("goTo", snapshot.address);
            lab.refuse(lack);
        };
        const discard = (): void => {
            this.replaceDraft(snapshot, null);
            this.offerDraft();
        };
        const when = new Date(time).toLocaleString(document.documentElement.lang, {
            dateStyle: "short",
            timeStyle: "short",
        });
        lab.setBanner("draft", {
            text: t(
                "Unsaved work on %1 was left behind at %2.",
                snapshot.file?.name ?? t("Untitled"),
                when,
            ),
            isTrouble: false,
            replies: [
                [t("Recover It"), () => void recover()],
                [t("Discard It"), discard],
            ],
        });
    }

    private store(id: string, content: unknown): void {
        this.stored.set(id, false);
        void storeFile(id, content).then((isDone) => this.stored.set(id, isDone));
    }

    private replaceDraft(old: Snapshot | null, snapshot: Snapshot | null): void {
        const page = location.pathname;
        const others = storedDrafts().filter(
            (draft) =>
                draft.page !== page ||
                !(isSame(draft.snapshot, old) || isSame(draft.snapshot, snapshot)),
        );
        const drafts = snapshot ? [{ page, time: Date.now(), snapshot }, ...others] : others;
        this.isDraftStored = remember("drafts", JSON.stringify(drafts.slice(0, mostDrafts)));
    }
}
