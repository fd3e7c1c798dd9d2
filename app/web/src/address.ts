import { catalogueOf } from "./assets";
import type { Lab } from "./lab";
import type { OwnWork, Snapshot } from "./own_work";
import type { Address } from "parallax-protocol";
import { closeDialogs } from "./views/dialogs";
import { languageAmong, t } from "./words";

const longestAddress = 1_000_000;

/**
 * Keeps the address bar and the lab in step, so that links and Back work. Each entry of the history
 * also holds the reader's own work, which the address of a lesson or a slide does not.
 */
export async function followAddress(lab: Lab, own: OwnWork): Promise<void> {
    const codes = Object.keys(lab.assets.catalogues);
    let language: Address = [];
    let written = "";
    let writtenFile: string | undefined;
    let revision = 0;
    let undoWhenWritten: string | null = null;
    let readings = 0;
    let isReading = false;
    const wanted = (): string =>
        [...lab.core.ask("address"), ...language]
            .map((pair) => pair.map(encodeURIComponent).join("="))
            .join("&");
    const refusal = (reason: string): string => t("This address could not be followed. %1", reason);

    function write(how: "pushState" | "replaceState", snapshot: Snapshot, address?: string): void {
        writtenFile = snapshot.file?.id;
        try {
            history[how](snapshot, "", address);
        } catch {
            // A sandboxed frame refuses this, and Safari limits how often it may be called.
        }
    }

    function go(keys: URLSearchParams, code: string | undefined): void {
        const wish = keys.get("lang");
        keys.delete("lang");
        language = code ? [["lang", code]] : [];
        if (lab.runFramed(refusal, "goTo", [...keys]) && wish !== null && !code) {
            lab.refuse(refusal(t("The languages are: %1.", codes.join(", "))));
        }
    }

    async function read(): Promise<void> {
        const isTooLong = location.hash.length > longestAddress;
        // A plus is a sign here, and never a space.
        const keys = new URLSearchParams(
            isTooLong ? "" : location.hash.slice(1).replaceAll("+", "%2B"),
        );
        const snapshot = history.state as Snapshot | null;
        const reading = ++readings;
        isReading = true;
        await own.fetchFiles([...keys], snapshot);
        const code = languageAmong(codes, [keys.get("lang")]);
        const catalogue = code && code !== lab.language && (await catalogueOf(lab.assets, code));
        if (reading !== readings) return; // The reader has navigated again meanwhile.
        isReading = false;

        if (catalogue) lab.setLanguage(code, catalogue);
        const wasUnsaved = own.isUnsaved;
        const lack = snapshot && own.restore(snapshot);
        if (isTooLong) lab.refuse(refusal(t("It is larger than the limit of %1 MiB.", 1)));
        else go(keys, code);
        if (lack !== null) lab.refuse(lack);
        if (!snapshot && !wasUnsaved) own.markSaved(); // What a link brings is not the reader's work.
        written = wanted();
        revision = lab.revision;
        write("replaceState", own.snapshot());
    }

    lab.follow(() => {
        const { isInGesture, talk, shots } = lab.screen;
        if (isReading || revision === lab.revision || isInGesture || talk?.isGliding) return;
        if (shots?.isPlaying && lab.screen.undo === undoWhenWritten) return; // Playing is not work.
        undoWhenWritten = lab.screen.undo;
        revision = lab.revision;
        language = language.map(([key]) => [key, lab.language]);
        const snapshot = own.keep();
        const address = wanted();
        const isMove = address !== written || snapshot.file?.id !== writtenFile;
        written = address;
        // In a frame, Back belongs to the parent page.
        if (isMove) write(window === top ? "pushState" : "replaceState", snapshot, `#${address}`);
        else if (JSON.stringify(history.state) !== JSON.stringify(snapshot))
            write("replaceState", snapshot);
    });
    addEventListener("popstate", () => {
        // Back only closes a dialog, so the entry that it left is put back. A typed address has no state.
        if (closeDialogs() && history.state !== null && window === top)
            write("pushState", own.snapshot(), `#${written}`);
        else void read();
    });
    await read();
}
