/** Who may use the server. It runs code, so only the browser that was given its address gets in. */
import { timingSafeEqual } from "node:crypto";

const REFUSAL = "Open the address that `kata open` printed, with its token.\n";

export const randomToken = (): string => crypto.getRandomValues(new Uint8Array(24)).toHex();

function isSame(given: string | undefined, secret: string): boolean {
  const [a, b] = [given, secret].map((text) => new TextEncoder().encode(text));
  return a.length === b.length && timingSafeEqual(a, b);
}

export class Access {
  readonly #token = randomToken();
  /** It is in a command line, which other users of the machine can read, so it works only once. */
  #launchToken = randomToken();
  readonly #host: string;
  /** A browser sends a host's cookies to all its ports. */
  readonly #cookie: string;

  constructor(port: number) {
    this.#host = new URL(`http://127.0.0.1:${port}`).host;
    this.#cookie = `kata-${port}`;
  }

  addresses(path: string): { address: string; launchAddress: string } {
    const start = `http://${this.#host}${path}${path.includes("?") ? "&" : "?"}token=`;
    return { address: start + this.#token, launchAddress: start + this.#launchToken };
  }

  /** For every response. The editor's styles need `nonce`. */
  headers(nonce: string = randomToken()): Record<string, string> {
    return {
      "content-security-policy": `default-src 'none'; script-src 'self'; img-src 'self' data:; ` +
        `style-src 'self' 'nonce-${nonce}'; connect-src 'self'; ` +
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
      "x-frame-options": "DENY",
      "x-content-type-options": "nosniff",
      "cross-origin-resource-policy": "same-origin",
      "cross-origin-opener-policy": "same-origin",
      "referrer-policy": "same-origin",
      "cache-control": "no-store",
    };
  }

  /** A refusal, or the swap of a token for a cookie. Nothing if the request may go on. */
  intercept({ headers, method, url }: Request): Response | undefined {
    const refusal = new Response(REFUSAL, { status: 403, headers: this.headers() });
    const origin = headers.get("origin"), mayAct = method !== "GET" || headers.has("upgrade");
    if (headers.get("host") !== this.#host) return refusal;
    if ((mayAct || origin !== null) && origin !== `http://${this.#host}`) return refusal;

    const address = new URL(url), token = address.searchParams.get("token") ?? undefined;
    const cookie = headers.get("cookie")?.match(`(?:^|; )${this.#cookie}=(\\w+)`)?.[1];
    if (isSame(token, this.#launchToken)) this.#launchToken = randomToken();
    else if (!isSame(token, this.#token) && !isSame(cookie, this.#token)) return refusal;
    if (token === undefined) return undefined;
    address.searchParams.delete("token");
    const swap = {
      location: address.href,
      "set-cookie": `${this.#cookie}=${this.#token}; Path=/; HttpOnly; SameSite=Strict`,
    };
    return new Response(null, { status: 303, headers: { ...this.headers(), ...swap } });
  }
}
