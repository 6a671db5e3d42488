/** A file in the editor, kept in step with the disk. Text that is not saved yet is kept in the browser. */
import { call } from "./connection.ts";
import { redraw, store, stored } from "./state.ts";

const linesOf = (text: string): Set<string> => new Set(text.split("\n").map((line) => line.trim()));

export class OpenFile {
  /** Undefined until the file has been read. */
  base?: string;
  text = "";
  error?: string;
  /** The path of the latest copy. `mine` is its text, if a save from outside replaced that here. */
  replaced?: { copy: string; mine?: string };
  /** Each tab has a draft of its own, so that two which are offline lose nothing. */
  readonly #draftKey: string;
  readonly #typedKey: string;
  #queue: Promise<void> = Promise.resolve();

  /** `folder` tells this attempt from those of other projects. */
  constructor(readonly name: string, folder: string) {
    const prefix = `draft ${folder} ${name} `;
    const left = Object.keys(localStorage).find((key) => key.startsWith(prefix));
    this.#draftKey = prefix + crypto.randomUUID();
    this.#typedKey = `typed ${folder} ${name}`;
    if (!left) return;
    ({ base: this.base, text: this.text } = JSON.parse(localStorage[left]));
    localStorage.removeItem(left);
    this.edit(this.text);
  }

  get isSaved(): boolean {
    return this.base === undefined || this.text === this.base;
  }

  /** It has text that cannot be saved for now. */
  get isStuck(): boolean {
    return !this.isSaved && this.error !== undefined;
  }

  /** The saved lines that came from this tab, since the last save from outside. */
  get typed(): Set<string> {
    return new Set(stored(sessionStorage, this.#typedKey, []));
  }

  set typed(lines: Set<string>) {
    store(sessionStorage, this.#typedKey, [...lines]);
  }

  edit(text: string): void {
    this.text = text;
    if (this.isSaved) localStorage.removeItem(this.#draftKey);
    else store(localStorage, this.#draftKey, { base: this.base, text });
    redraw();
  }

  /** Copies the editor's text to a file, and again if more was typed meanwhile. */
  async #keepCopy(): Promise<string> {
    const { name, text } = this, copy = await call("keepVersion", { name, text });
    return this.text === text ? copy : this.#keepCopy();
  }

  /** An editor that had an old version open may have saved over lines that were typed here. */
  async #takeIn(disk: string): Promise<void> {
    const lost = linesOf(this.text).intersection(this.typed).difference(linesOf(disk));
    if (!this.isSaved || [...lost].some(Boolean)) {
      this.replaced = { copy: await this.#keepCopy(), mine: this.text };
    }
    if (this.base !== undefined) this.typed = new Set();
    this.base = this.text = disk;
  }

  /** Saves what was typed, or takes in a save from outside. A failure is left in `error`. */
  sync(): Promise<void> {
    return this.#queue = this.#queue.then(async () => {
      const { name, base = "", text } = this;
      try {
        const disk = await call("syncFile", { name, base, text });
        if (disk === text && text !== base) {
          this.typed = linesOf(text).difference(linesOf(base).difference(this.typed));
        }
        if (disk === text || disk === this.text) this.base = disk;
        else await this.#takeIn(disk);
        this.error = undefined;
      } catch (error) {
        this.error = (error as Error).message;
      }
      this.edit(this.text);
    });
  }

  /** Puts back a version that was replaced, and keeps the present one. */
  async restore(mine: string): Promise<void> {
    this.replaced = { copy: await this.#keepCopy() };
    this.edit(mine);
  }
}
