/** The solution's console. Past the part that will be shown, prints are only counted. */
import { OUTPUT_LIMIT_BYTES, OUTPUT_LIMIT_LINES, PRINTS_KEPT, writeAll } from "./protocol.ts";

/** The real standard output. */
export const output = { writeSync: Deno.stdout.writeSync.bind(Deno.stdout) };

/** `node:util` is slow to load, and only a format string needs it. */
function format(values: unknown[]): string {
  if (values.length > 1 && typeof values[0] === "string" && values[0].includes("%")) {
    // deno-lint-ignore no-process-global
    return process.getBuiltinModule("node:util").format(...values);
  }
  return values.map((value) => typeof value === "string" ? value : Deno.inspect(value)).join(" ");
}

export interface Meter {
  /** Starts the count for a new case. */
  start(capture: boolean): void;
  /** What takes the place of `process.stdout`. */
  stream: { write(data: string | Uint8Array): boolean };
}

/** Takes over the console. */
export function meterPrints(onFlood: () => void): Meter {
  let room = 0, bytes = 0, lines = 0;

  function count(length: number): void {
    bytes += length;
    if (++lines > OUTPUT_LIMIT_LINES || bytes > OUTPUT_LIMIT_BYTES) onFlood();
  }

  /** Written at once, so that the judge has it even if the case never ends. */
  function show(text: string): void {
    writeAll(output, text.slice(0, room));
    room -= text.length;
  }

  function log(...values: unknown[]): void {
    if (room > 0) show(`${format(values)}\n`);
    count(
      values.reduce(
        (sum: number, value) => sum + (typeof value === "string" ? value.length : 1),
        0,
      ),
    );
  }

  // Small raw writes would run out of time long before they added up to a flood.
  function writeSync(data: string | Uint8Array): number {
    if (room > 0) {
      show(typeof data === "string" ? data : new TextDecoder().decode(data.subarray(0, room)));
    }
    count(data.length);
    return data.length;
  }

  for (const stream of [Deno.stdout, Deno.stderr]) {
    Object.assign(stream, {
      writeSync,
      write: (data: Uint8Array) => Promise.resolve(writeSync(data)),
    });
  }

  const { table } = console;
  Object.assign(console, {
    log,
    info: log,
    debug: log,
    warn: log,
    error: log,
    dir: log,
    trace: log,
  });
  console.table = (...values: Parameters<typeof table>): void => {
    if (room <= 0) return log();
    room -= PRINTS_KEPT / 8;
    table(...values);
  };
  function start(capture: boolean): void {
    room = capture ? PRINTS_KEPT : 0;
    bytes = lines = 0;
  }
  return { start, stream: { write: (data) => writeSync(data) >= 0 } };
}
