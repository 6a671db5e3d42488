/** A file in the editor, kept in step with the disk. Text that is not saved yet is kept in the browser. */
import { call } from "./connection.ts";
import { store } from "./hooks.ts";

const linesOf = (text: string): Set<string> => new Set(text.split("\n").map((line) => line.trim()));

export class OpenFile {
  /** Undefined until the file has been read. */
  base?: string;
  text = "";
  /** The file's text, if it and the editor's have both changed. */
  conflict?: string;
  error?: string;
  /** The path where the version that last lost is kept. */
  copy?: string;
  /** Each tab has a draft of its own, so that two which are offline lose nothing. */
  readonly #draftKey: string;
  readonly #typedKey: string;
  #queue: Promise<void> = Promise.resolve();

  /** `folder` tells this attempt from those of other projects. */
  constructor(
    readonly id: string,
    readonly name: string,
    folder: string,
    readonly onChange: () => void,
  ) {
    const prefix = `draft ${folder} ${name} `;
    const left = Object.keys(localStorage).find((key) => key.startsWith(prefix));
    this.#draftKey = prefix + crypto.randomUUID();
    this.#typedKey = `typed ${folder} ${name}`;
    if (!left) return;
    ({ base: this.base, text: this.text } = JSON.parse(localStorage[left]));
    localStorage.removeItem(left);
    this.#keepDraft();
  }

  get isSaved(): boolean {
    return this.base === undefined || this.text === this.base;
  }

  /** It has text that cannot be saved for now. */
  get isStuck(): boolean {
    return !this.isSaved && (this.error ?? this.conflict) !== undefined;
  }

  /** The saved lines that came from this tab, since the last save from outside. */
  get typed(): Set<string> {
    return new Set(JSON.parse(sessionStorage[this.#typedKey] ?? "[]"));
  }

  set typed(lines: Set<string>) {
    store(sessionStorage, this.#typedKey, [...lines]);
  }

  #keepDraft(): void {
    if (this.isSaved) localStorage.removeItem(this.#draftKey);
    else store(localStorage, this.#draftKey, { base: this.base, text: this.text });
  }

  #state(): unknown[] {
    return [this.base, this.text, this.conflict, this.error, this.copy];
  }

  edit(text: string): void {
    this.text = text;
    this.#keepDraft();
    this.onChange();
  }

  /** An editor that had an old version open may have saved over lines that were typed here. */
  async #takeIn(disk: string): Promise<void> {
    const { id, name, text } = this;
    const lost = linesOf(text).intersection(this.typed).difference(linesOf(disk));
    if (this.base !== undefined) this.typed = new Set();
    this.base = disk;
    this.edit(disk);
    if ([...lost].some(Boolean)) this.copy = await call("keepVersion", { id, name, text });
  }

  /** Saves what was typed, or takes in a save from outside. A failure is left in `error`. */
  sync(): Promise<void> {
    return this.#queue = this.#queue.then(async () => {
      const { id, name, base = "", text } = this, before = this.#state();
      try {
        const disk = await call("syncFile", { id, name, base, text });
        [this.conflict, this.error] = [undefined, undefined];
        if (disk === text && text !== base) {
          this.typed = linesOf(text).difference(linesOf(base).difference(this.typed));
        }
        if (disk === text || disk === this.text) this.base = disk;
        else if (this.isSaved) await this.#takeIn(disk);
        else if (disk !== base) this.conflict = disk;
      } catch (error) {
        this.error = (error as Error).message;
      }
      if (this.#state().some((part, i) => part !== before[i])) this.edit(this.text);
    });
  }

  /** Ends a conflict. */
  async choose(version: "editor" | "disk"): Promise<void> {
    const { id, name, text } = this, disk = this.conflict!;
    this.copy = await call("keepVersion", { id, name, text: version === "editor" ? disk : text });
    await this.#queue;
    [this.base, this.conflict] = [disk, undefined];
    this.edit(version === "editor" ? this.text : disk);
    await this.sync();
  }
}
