/** @jsxImportSource npm:preact@11.3.0 */
/** Statements, hints and lessons. HTML in them stays text, and they load no image. */
import { type Content, tag } from "@shared/authoring/drawing/markup.ts";
import { COLOURS, MODES } from "./languages.ts";
import { highlight, MarkdownIt, useMemo, type View } from "./packages.ts";
import { Html } from "./parts.tsx";

/** From a link in the repository to a screen. */
const SCREENS: [RegExp, string][] = [
  [/(?:^|patterns\/)([a-z\d-]+)\.md$/, "/learn/"],
  [/(?:^\.\.|problems)\/([a-z\d-]+)(?:\/|\/README\.md)?$/, "/kata/"],
];

function highlighted(source: string, language: string): Content {
  const mode = MODES.find(({ id }) => id === (language === "ts" ? "typescript" : language));
  const parts: Content[] = [];
  if (!mode) return source;
  highlight.highlightCode(
    source,
    mode.support.language.parser.parse(source),
    COLOURS,
    (text, classes) => parts.push(classes ? tag("span", text, { class: classes }) : text),
    () => parts.push("\n"),
  );
  return parts;
}

const markdown = new MarkdownIt(), { rules } = markdown.renderer;
rules.image = () => "";
rules.th_open = () => "<th>";
rules.td_open = () => "<td>";
rules.link_open = (tokens, i) => {
  const href = String(tokens[i].attrGet("href"));
  if (/^https?:/.test(href)) {
    return `<a href="${markdown.utils.escapeHtml(href)}" target="_blank" rel="noreferrer">`;
  }
  const [pattern, screen] = SCREENS.find(([pattern]) => pattern.test(href)) ?? [];
  return pattern ? `<a href="${screen}${pattern.exec(href)![1]}">` : "<a>";
};
rules.fence = (tokens, i, _, env) => {
  const { info, content } = tokens[i], [label] = info.split(" ");
  if (label !== "input" && label !== "output") return tag("pre", highlighted(content, label)).text;
  const block = tag("div.sample", [tag("small", label), tag("pre", content)]);
  return block.text + (label === "output" && (env!.pictures as string[]).shift() || "");
};

/** Each picture, which is HTML, follows a sample's output. Those left over come last. */
export function Markdown({ text, pictures = [] }: { text: string; pictures?: string[] }): View {
  const html = useMemo(() => {
    const env = { pictures: [...pictures] };
    return markdown.render(text, env) + env.pictures.join("");
  }, [text]);
  return <Html class="prose" html={html} />;
}

export function Code({ source, language }: { source: string; language: string }): View {
  const html = useMemo(() => tag("pre", highlighted(source.trimEnd(), language)).text, [source]);
  return <Html class="prose" html={html} />;
}
