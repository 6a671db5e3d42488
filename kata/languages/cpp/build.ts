/** Compiles a C++ file into an optimised program and a sanitized one. */
import { dirname, join, resolve } from "@std/path";
import { UsageError } from "../../system/errors.ts";
import { isFile } from "../../system/files.ts";
import { run } from "../../system/subprocess.ts";
import { withHelpers } from "../helpers.ts";
import { WINDOWS } from "../../system/paths.ts";
import { cached } from "../../system/cache.ts";
import type { FittedPlan } from "../compiled/entry.ts";
import { sourceOf } from "../compiled/source.ts";
import {
  askTool,
  compile,
  compileError,
  compileErrorOf,
  type Compiler,
  compilerAt,
  precompiled,
  requireProgram,
} from "../compiled/toolchain.ts";
import { compilerErrors } from "./messages.ts";
import { CAPTURED_ARRAY, withArrayViews, withoutExplicitThis } from "./site_syntax.ts";
import { callsOf, SOLUTION, unitOf } from "./unit.ts";

const INSTALL =
  'Install g++ 12 or clang++ 15, or a later one: "sudo apt install g++" on Debian or ' +
  'Ubuntu, "xcode-select --install" on macOS.';

const COMMON = ["-std=c++2b", "-w", "-pipe", "-fsigned-char", "-DONLINE_JUDGE"];
const SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
/** The containers check their indices and iterators, in libstdc++ and in libc++, and say what failed. */
const CHECKS = ["-g1", "-D_GLIBCXX_DEBUG", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"];

export const VARIANTS = ["optimised", "sanitized"] as const;

export type Variant = typeof VARIANTS[number];

function locate(): Compiler {
  if (WINDOWS) throw new UsageError("C++ needs the sanitizers, so on Windows run it under WSL.");
  let path = requireProgram(["g++", "clang++"], INSTALL);
  const env: Record<string, string> = { CCACHE_DISABLE: "1" };
  // Apple's is a shim that looks for the real one each time, which it cannot do when confined.
  if (Deno.build.os === "darwin" && path.startsWith("/usr/bin/")) {
    const xcrun = (...args: string[]): string => askTool("xcrun", args, INSTALL).split("\n")[0];
    [path, env.SDKROOT] = [xcrun("--find", "clang++"), xcrun("--show-sdk-path")];
  }
  return { ...compilerAt(path, askTool(path, ["--version"], INSTALL), INSTALL), env };
}

let located: Compiler | undefined;

/** Throws `UsageError` if there is none. */
export const findCpp = (): Compiler => located ??= locate();

/** Their libraries may be missing, and on some systems they hang before `main`. */
export async function sanitizersStart(
  compiler: Compiler,
  limitMs: number = 10_000,
): Promise<boolean> {
  const folder = await cached([compiler.stamp, Deno.osRelease(), SANITIZERS], async (cwd) => {
    const texts = { "empty.cpp": "int main() {}\n" };
    if (await compile(compiler, [[...SANITIZERS, "empty.cpp"]], cwd, { texts }) !== undefined) {
      return;
    }
    Deno.chmodSync(join(cwd, "a.out"), 0o700);
    const { ok } = await run(join(cwd, "a.out"), [], {
      env: { ASAN_OPTIONS: "detect_leaks=0" },
      access: { readable: compiler.readable, scratch: cwd },
      limitMs,
    });
    if (ok) Deno.writeTextFileSync(join(cwd, "started"), "");
  });
  return isFile(join(folder, "started"));
}

async function flagsOf(compiler: Compiler): Promise<Record<Variant, string[]>> {
  const sanitizers = await sanitizersStart(compiler) ? SANITIZERS : [];
  return { optimised: [...COMMON, "-O2"], sanitized: [...COMMON, ...CHECKS, ...sanitizers] };
}

/** Holds `harness.o`, and a precompiled `<variant>.hpp`. */
function harnessFolder(compiler: Compiler, flags: Record<Variant, string[]>): Promise<string> {
  return precompiled(compiler, new URL("harness", import.meta.url), [
    ...VARIANTS.map((name) => [...flags[name], "-c", `${name}.hpp`, "-o", `${name}.hpp.gch`]),
    ["-std=c++17", "-O1", "-fPIC", "-c", "harness.cpp"],
  ]);
}

/** A file, and the learner's headers that it includes. */
export function filesOf(file: string): string[] {
  return withHelpers(file, (one) => {
    const names = sourceOf(one).match(/(?<=^[ \t]*#[ \t]*include[ \t]*").+?(?=")/gm) ?? [];
    return names.map((name) => resolve(dirname(one), name));
  });
}

interface Source {
  file: string;
  source: string;
  /** For a solution that the harness calls. A whole program has none. */
  plan?: FittedPlan;
  variants: readonly Variant[];
}

/** The folder that holds a program named after each variant. Throws `LoadFailure`. */
export async function build(
  compiler: Compiler,
  { file, source, plan, variants }: Source,
  signal?: AbortSignal,
): Promise<string> {
  const flags = await flagsOf(compiler), harness = await harnessFolder(compiler, flags);
  const headers = filesOf(file).slice(1), headerTexts = headers.map(sourceOf);
  // In a whole program, a name from a header that it did not ask for could clash with its own.
  const hasPrelude = plan !== undefined || source.includes("bits/stdc++.h");
  const texts = {
    [SOLUTION]: hasPrelude ? withoutExplicitThis(source) : source,
    ...plan && {
      "unit.cpp": unitOf([source, ...headerTexts].join("\n"), plan),
      "calls.hpp": plan.misfit ? "" : callsOf(plan),
    },
  };
  const sources = [harness, ...headers];
  return await cached([harness, texts, headerTexts, variants], async (folder) => {
    const commands = variants.map((name) => [
      ...flags[name],
      ...hasPrelude ? ["-include", join(harness, `${name}.hpp`)] : [],
      ...["-iquote", dirname(file), "-idirafter", harness, "-o", name],
      ...plan
        ? ["unit.cpp", plan.misfit ? "-fsyntax-only" : join(harness, "harness.o")]
        : [SOLUTION],
    ]);
    let output = await compile(compiler, commands, folder, { texts, sources, signal });
    if (hasPrelude && CAPTURED_ARRAY.test(output ?? "")) {
      texts[SOLUTION] = withArrayViews(texts[SOLUTION]);
      output = await compile(compiler, commands, folder, { texts, sources, signal });
    }
    if (output !== undefined) throw compileErrorOf(compilerErrors(output, plan), source);
    if (plan?.misfit) throw compileError(plan.misfit);
    // A confined linker may not make its output executable.
    for (const name of variants) Deno.chmodSync(join(folder, name), 0o700);
  });
}
