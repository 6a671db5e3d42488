/** Compiles a C++ file into an optimised program and a sanitized one. */
import { dirname, fromFileUrl, join, resolve } from "@std/path";
import { UsageError } from "../../system/errors.ts";
import { isFile } from "../../system/files.ts";
import { WINDOWS } from "../../system/paths.ts";
import { cached } from "../../system/cache.ts";
import type { Plan } from "../compiled/plan.ts";
import { sourceOf } from "../compiled/source.ts";
import {
  compile,
  compileError,
  compileErrorOf,
  type Compiler,
  findCompiler,
  precompiled,
} from "../compiled/toolchain.ts";
import { compilerErrors } from "./messages.ts";
import { CAPTURED_ARRAY, withArrayViews, withoutExplicitThis } from "./site_syntax.ts";
import { callsOf, SOLUTION, unitOf } from "./unit.ts";

const INSTALL =
  'Install g++ 12 or clang++ 15, or a later one: "sudo apt install g++" on Debian or ' +
  'Ubuntu, "xcode-select --install" on macOS.';

const COMMON = ["-std=c++2b", "-w", "-pipe", "-fsigned-char", "-DONLINE_JUDGE"];
const FLAGS = {
  optimised: [...COMMON, "-O2"],
  sanitized: [
    ...COMMON,
    "-g1",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    // The containers check their indices and iterators, in libstdc++ and in libc++.
    "-D_GLIBCXX_DEBUG",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
  ],
};

export type Variant = keyof typeof FLAGS;

const VARIANTS = Object.keys(FLAGS) as Variant[];

export function findCpp(): Compiler {
  if (WINDOWS) throw new UsageError("C++ needs the sanitizers, so on Windows run it under WSL.");
  return findCompiler(["g++", "clang++"], INSTALL);
}

/** Holds `harness.o`, and a precompiled `<variant>.hpp`. */
function harnessFolder(compiler: Compiler): Promise<string> {
  return precompiled("cpp", compiler, fromFileUrl(new URL("harness", import.meta.url)), [
    ...VARIANTS.map((name) => [...FLAGS[name], "-c", `${name}.hpp`, "-o", `${name}.hpp.gch`]),
    ["-std=c++17", "-O1", "-fPIC", "-c", "harness.cpp"],
  ]);
}

/** A file, and the learner's headers that it includes. */
export function filesOf(file: string): string[] {
  const files = new Set([file]);
  for (const one of files) {
    for (const [, name] of sourceOf(one).matchAll(/^[ \t]*#[ \t]*include[ \t]*"(.+?)"/gm)) {
      const path = resolve(dirname(one), name);
      if (isFile(path)) files.add(Deno.realPathSync(path));
    }
  }
  return [...files];
}

export interface Source {
  file: string;
  source: string;
  /** For a solution that the harness calls. A whole program has none. */
  plan?: Plan;
}

/** The folder that holds a program named after each variant. Throws `LoadFailure`. */
export async function build(
  compiler: Compiler,
  { file, source, plan }: Source,
  signal?: AbortSignal,
): Promise<string> {
  const harness = await harnessFolder(compiler);
  // In a whole program, a name from a header that it did not ask for could clash with its own.
  const hasPrelude = plan !== undefined || source.includes("bits/stdc++.h");
  const texts = {
    [SOLUTION]: hasPrelude ? withoutExplicitThis(source) : source,
    ...plan && {
      "unit.cpp": unitOf(source, plan),
      "calls.hpp": plan.misfit ? "" : callsOf(plan),
    },
  };
  const headers = filesOf(file).slice(1).map(sourceOf);
  return await cached([harness, texts, headers], async (folder) => {
    for (const [name, text] of Object.entries(texts)) {
      Deno.writeTextFileSync(join(folder, name), text);
    }
    const commands = VARIANTS.map((name) => [
      ...FLAGS[name],
      ...hasPrelude ? ["-include", join(harness, `${name}.hpp`)] : [],
      ...["-iquote", dirname(file), "-idirafter", harness, "-o", name],
      ...plan
        ? ["unit.cpp", plan.misfit ? "-fsyntax-only" : join(harness, "harness.o")]
        : [SOLUTION],
    ]);
    let output = await compile(compiler, commands, folder, signal);
    if (hasPrelude && CAPTURED_ARRAY.test(output ?? "")) {
      Deno.writeTextFileSync(join(folder, SOLUTION), withArrayViews(texts[SOLUTION]));
      output = await compile(compiler, commands, folder, signal);
    }
    if (output !== undefined) throw compileErrorOf(compilerErrors(output, plan), source);
    if (plan?.misfit) throw compileError(plan.misfit);
  });
}
