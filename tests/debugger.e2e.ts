import { assertEquals, assertStringIncludes } from "@std/assert";
import { toFileUrl } from "@std/path";
import { Project, until } from "./support/project.ts";

Deno.test("a debugger stops at a breakpoint in a pasted solution, on the chosen case", async () => {
  using project = new Project(["hop"]);
  const file = project.write(
    "a.ts",
    "type T = 1;\nvar canCross = function (stones: T[]) {\n  return new ListNode(stones).val === stones;\n};",
  );
  const judge = project.spawn(
    Deno.execPath(),
    project.kataArgs(["judge", "hop", file, "--case", "edge-0-1-3", "--inspect", "0"]),
  );
  let said = "";
  const listening = judge.stderr.pipeThrough(new TextDecoderStream()).pipeTo(
    new WritableStream({ write: (text) => void (said += text) }),
  );
  await until(() => /ws:\S+\s/.test(said), () => said);

  const socket = new WebSocket(said.match(/ws:\S+/)![0]);
  const send = (id: number, method: string, params = {}) =>
    socket.send(JSON.stringify({ id, method, params }));
  const seen = await new Promise((resolve) => {
    socket.onopen = async () => {
      await new Promise((wake) => setTimeout(wake, 500)); // A debugger may be slow to set up.
      send(1, "Debugger.enable");
      send(1, "Runtime.enable");
      const url = toFileUrl(project.path(file)).href;
      send(1, "Debugger.setBreakpointByUrl", { url, lineNumber: 2 });
      send(1, "Runtime.runIfWaitingForDebugger");
    };
    socket.onclose = () => resolve(`closed: ${said}`);
    socket.onmessage = ({ data }) => {
      const { id, method, params, result } = JSON.parse(data);
      if (id === 2) resolve(result.result.value);
      if (method === "Runtime.executionContextDestroyed") resolve("no stop");
      if (method !== "Debugger.paused") return;
      const [{ functionName, callFrameId }] = params.callFrames;
      if (functionName !== "canCross") send(1, "Debugger.resume");
      else send(2, "Debugger.evaluateOnCallFrame", { callFrameId, expression: "stones.join()" });
    };
  });
  send(1, "Debugger.resume");
  socket.close();
  await Promise.all([judge.stdin.close(), listening]);
  assertEquals(seen, "0,1,3");
  assertStringIncludes(await new Response(judge.stdout).text(), "Returned true");
  assertEquals((await judge.status).code, 0);
});
