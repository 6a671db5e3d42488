/** The solution's console. Past the part that will be shown, prints are only counted. */
import { format } from "node:util";
import { OUTPUT_LIMIT_BYTES, OUTPUT_LIMIT_LINES, PRINTS_KEPT, writeAll } from "./protocol.ts";

/** Takes over the console. The function that it returns starts the count for a new case. */
export function meterPrints(onFlood: () => void): (capture: boolean) => void {
  let room = 0, bytes = 0, lines = 0;

  function log(...values: unknown[]): void {
    if (room > 0) {
      // Written at once, so that the judge has it even if the case never ends.
      const text = `${format(...values)}\n`;
      writeAll(Deno.stdout, text.slice(0, room));
      room -= text.length;
    }
    for (const value of values) bytes += typeof value === "string" ? value.length : 1;
    if (++lines > OUTPUT_LIMIT_LINES || bytes > OUTPUT_LIMIT_BYTES) onFlood();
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
  return (capture) => {
    room = capture ? PRINTS_KEPT : 0;
    bytes = lines = 0;
  };
}
