/** The page's packages. They are pinned here, since every user downloads those of deno.json. */
/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
export { type ComponentChildren as View, render } from "npm:preact@11.3.0";
export { useEffect, useLayoutEffect, useMemo, useRef, useState } from "npm:preact@11.3.0/hooks";
export { default as MarkdownIt } from "npm:markdown-it@15.2.2";
export { autocompletion } from "npm:@codemirror/autocomplete@6.20.4";
export { indentWithTab } from "npm:@codemirror/commands@6.11.2";
export { cpp } from "npm:@codemirror/lang-cpp@6.0.3";
export { java } from "npm:@codemirror/lang-java@6.0.3";
export { javascript } from "npm:@codemirror/lang-javascript@6.2.5";
export { python } from "npm:@codemirror/lang-python@6.2.1";
export * as syntax from "npm:@codemirror/language@6.13.1";
export * as state from "npm:@codemirror/state@6.7.6";
export * as view from "npm:@codemirror/view@6.44.5";
export * as highlight from "npm:@lezer/highlight@1.2.5";
export { basicSetup } from "npm:codemirror@6.0.2";
export { vim } from "npm:@replit/codemirror-vim@6.4.0";
