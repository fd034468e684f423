import type { Extracted } from './formats.js';

const FRONT_MATTER = /^---[ \t]*\n((?:[\w-]+:[^]*?)?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const STATED_TITLE = /^title:[ \t]{0,20}(["']?)(.{1,500}?)\1[ \t]{0,20}$/m;
const OPENING_HEADING =
  /^(?:#{1,6}[ \t]{1,20}(.{1,500}?)(?: #{1,6})?[ \t]{0,20}|(.{1,500})\n[=-]{3,}[ \t]*)(?:\n|$)/;

/** The markup stays, since models read it well. Comments go: their author did not mean them for readers. */
export function readMarkdown(text: string): Extracted {
  const whole = text.trimStart();
  const [matter = '', fields = ''] = FRONT_MATTER.exec(whole) ?? [];
  const body = whole
    .slice(matter.length)
    .replace(/(?<!`)<!--[^]*?(?:-->|$)/g, '')
    .trim();
  const heading = OPENING_HEADING.exec(body);
  return { title: STATED_TITLE.exec(fields)?.[2] ?? heading?.[1] ?? heading?.[2], body };
}
