import type { Assets, Catalogue } from "./assets";
import { type Core, Refusal } from "./core";
import type { Fonts } from "./fonts";
import type {
    Actions,
    BrowserScreen,
    Button,
    Command,
    CommandId,
    Lists,
    Look,
    Rich,
} from "parallax-protocol";
import { install, richOf } from "./words";

export interface Notice {
    text: Rich;
    isRefusal: boolean;
    action?: Button | null;
}

export type Reply = [label: string, act: () => void];

/** A message that, unlike a notice, stays until it is answered or its cause has gone. */
export interface Banner {
    text: string;
    isTrouble: boolean;
    replies: Reply[];
}

/** The state that the views share: the core, its latest screen, and the messages on show. */
export class Lab {
    screen: BrowserScreen;
    lists: Lists;
    /** Counts the commands, so that a view can tell whether it is out of date. */
    revision = 0;
    /** Counts only the changes that the stereo picture depends on. */
    pictureRevision = 0;
    /** Counts the changes to the setup and to the choice of figure. */
    setupRevision = 0;
    /** A phone has room for only one of the two cards, and shows this one. */
    front: "figure" | "picture" = "figure";
    /** The reason why the picture cannot use a reversed depth buffer, or "" if it can. */
    whyNoReversedDepth = "";
    /** The commands that the page carries out itself, because the core cannot. */
    readonly ownCommands: Partial<Record<CommandId, () => void>> = {};
    notice: Notice | null = null;
    readonly banners = new Map<string, Banner>();
    /** The key of the quantity under the pointer. */
    lit = "";
    /** The reader has cancelled the measuring of the photograph on show. */
    declinesMeasuring = false;
    /** The first frame is not on the screen yet. Whatever it can do without waits for it. */
    isStarting = true;
    private readonly dark = matchMedia("(prefers-color-scheme: dark)");
    private readonly followers: (() => void)[] = [];
    private isDue = false;
    private readonly pictures = new Map<number, HTMLImageElement>();

    constructor(
        readonly core: Core,
        readonly fonts: Fonts,
        readonly assets: Assets,
        public language: string,
    ) {
        this.screen = this.askForScreen();
        this.lists = core.ask("lists");
        this.dark.addEventListener("change", () => this.refresh());
    }

    /** Adds a callback. Callbacks run in the order of adding, once for each burst of changes. */
    follow(follower: () => void): void {
        this.followers.push(follower);
    }

    refresh(): void {
        if (this.isDue) return;
        this.isDue = true;
        queueMicrotask(() => {
            this.isDue = false;
            for (const follower of this.followers) follower();
        });
    }

    /** Returns false if the core refused the action. The reason is then on show as a notice. */
    run<Name extends keyof Actions>(name: Name, ...all: Actions[Name][0]): boolean {
        return this.runFramed(null, name, ...all);
    }

    /** Like `run`, but `framed` puts the reason for a refusal into a longer sentence. */
    runFramed<Name extends keyof Actions>(
        framed: ((reason: string) => string) | null,
        name: Name,
        ...all: Actions[Name][0]
    ): boolean {
        let isDone = true;
        try {
            const notice = this.core.act(name, ...all);
            // A notice that appears during a drag stays on show after the drag ends.
            if (notice || !this.screen.isInGesture)
                this.notice = notice && { text: notice, isRefusal: false };
        } catch (error) {
            if (!(error instanceof Refusal)) throw error;
            this.notice = {
                text: framed ? richOf(framed(error.message)) : error.reason,
                isRefusal: true,
            };
            isDone = false;
        }
        this.takeChanges();
        this.noteChange();
        return isDone;
    }

    /** Carries out a button's or a key's command, without asking for confirmation. */
    perform(wanted: Command | CommandId): void {
        const command =
            typeof wanted === "string" ? { id: wanted, subject: "", part: 0, number: 0 } : wanted;
        const own = this.ownCommands[command.id];
        if (own) own();
        else this.run("command", command, 1 + Math.floor(Math.random() * 9999));
    }

    /** Carries out a command that is about an entry of a list, or about a typed text. */
    performWith(id: CommandId, subject: string, number = 0): void {
        this.perform({ id, subject, part: 0, number });
    }

    /** Asks the core again for the parts that have changed. */
    takeChanges(): void {
        const { screen, picture, setup } = this.core.ask("takeChanges");
        if (screen) this.screen = this.askForScreen();
        if (picture) ++this.pictureRevision;
        if (setup) ++this.setupRevision;
    }

    askForScreen(): BrowserScreen {
        return this.core.ask("screen", devicePixelRatio, this.whyNoReversedDepth);
    }

    /** Schedules an update of the views and the address. */
    noteChange(): void {
        ++this.revision;
        this.refresh();
    }

    /** Runs an action that the reader did not ask for, and keeps the current notice. */
    runUnprompted(name: "catchUp" | "takeMeasurement" | "forgetHistory"): void {
        const { notice } = this;
        this.run(name);
        this.notice = notice;
    }

    /** Shows a banner. Passing null removes the banner on that subject. */
    setBanner(subject: "draft" | "platform", banner: Banner | null): void {
        if (banner) this.banners.set(subject, banner);
        else this.banners.delete(subject);
        this.refresh();
    }

    /** Shows an error notice. Passing null removes the current notice. */
    refuse(reason: string | null): void {
        this.notice = reason === null ? null : { text: richOf(reason), isRefusal: true };
        this.refresh();
    }

    /** Offers to go on with the course, if the reader has left it unfinished. */
    welcomeBack(): void {
        const remark = this.core.ask("welcomeBack");
        if (remark) this.notice = { ...remark, isRefusal: false };
        this.refresh();
    }

    wantMeasuring(isWanted: boolean): void {
        this.declinesMeasuring = !isWanted;
        this.refresh();
    }

    bringToFront(card: Lab["front"]): void {
        if (card === this.front) return;
        this.front = card;
        this.refresh();
    }

    light(key: string): void {
        if (key === this.lit) return;
        this.lit = key;
        this.refresh();
    }

    setLanguage(code: string, catalogue: Catalogue): void {
        this.language = code;
        this.run("language", install(code, catalogue));
        this.lists = this.core.ask("lists");
    }

    /** Returns a lecturer's picture, or null while it loads. The page is redrawn after that. */
    readonly ownPicture = (id: number): HTMLImageElement | null => {
        let picture = this.pictures.get(id);
        if (!picture) {
            picture = new Image();
            picture.addEventListener("load", () => this.refresh());
            picture.src = this.core.ask("ownPicture", id);
            this.pictures.set(id, picture);
        }
        return picture.naturalWidth > 0 ? picture : null;
    };

    lookAt(textSize: number): Look {
        return { textSize, isDark: this.dark.matches, lit: this.lit };
    }
}
