/**
 * Runs an encode-decode pair as one solution. The decoder has a process of its own, which never
 * encodes, so the text is all that it has to go on.
 */
import { oneLine } from "@shared/authoring/text/text.ts";
import { jointRunner } from "./joint_runner.ts";
import type { Outcome, Runner } from "./runner.ts";

/** The text that the encoder returned, or null, as the site allows. Any other answer is a complaint. */
function textOf({ answer }: Outcome): string | null | undefined {
  if (/^null\b/.test(answer ?? "")) return null;
  try {
    const value = JSON.parse(answer!);
    return typeof value === "string" ? value : undefined;
  } catch {
    return undefined;
  }
}

function failedEncoding(encoded: Outcome): Outcome {
  return encoded.fault ? encoded : { ...encoded, answer: `the encoder gave ${encoded.answer}` };
}

function joined(encoded: Outcome, decoded: Outcome, capture: boolean): Outcome {
  const between = `(The encoder returned ${oneLine(encoded.answer!, 200)})\n`;
  return {
    ...decoded,
    ms: encoded.ms + decoded.ms,
    prints: capture ? (encoded.prints ?? "") + between + (decoded.prints ?? "") : undefined,
    counts: decoded.counts?.map((count, i) => count + (encoded.counts?.[i] ?? 0)),
  };
}

/** Both runners are for the same file. */
export function roundTripRunner(encoder: Runner, decoder: Runner): Runner {
  const both = [encoder, decoder],
    pair = jointRunner(both, async (inputs, options = {}) => {
      const encoded = await encoder.run(inputs, { ...options, step: "encode", onSent: undefined });
      const texts = encoded.map(textOf), failed = texts.indexOf(undefined);
      if (failed === 0) return [failedEncoding(encoded[0])];
      const usable = (failed < 0 ? texts : texts.slice(0, failed)).map((text) => [text]);
      const decoded = await decoder.run(usable, { ...options, step: "decode" });
      return decoded.map((outcome, i) => joined(encoded[i], outcome, options.capture ?? false));
    });
  pair.loadCounting = encoder.loadCounting && (async (stepCap) => {
    const [blocks, others] = await Promise.all(both.map((one) => one.loadCounting!(stepCap)));
    return others && blocks;
  });
  return pair;
}
