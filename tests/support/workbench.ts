/** A running `kata open`. */

/** Takes the process, with its standard output piped. It ends with its `using` block, or at `stop`. */
export async function workbenchOf(child: Deno.ChildProcess) {
  const reader = child.stdout.pipeThrough(new TextDecoderStream()).getReader();
  const address = (await reader.read()).value?.trim();
  if (!address) throw new Error(`kata open failed: ${await new Response(child.stderr).text()}`);
  let isRunning = true;
  async function stop() {
    if (!isRunning) return;
    isRunning = false;
    child.kill();
    await Promise.all([child.status, reader.cancel(), child.stderr.cancel(), child.stdin.close()]);
  }
  return { address, origin: new URL(address).origin, stop, [Symbol.asyncDispose]: stop };
}
