export interface NamedTool {
  name: string;
  title: string;
}

export interface Steps {
  /** The instructions with each mention written as `@slug`, the only name that the model knows. */
  text: string;
  tools: string[];
  unknown: string[];
  /** Titles that more than one tool has. */
  ambiguous: string[];
}

/** An `@` that is not inside an email address or a URL, and is not escaped as `\@`. */
const MENTION_START = /(?<![\p{Script=Latin}\d_+/\\@]|\w[.-])@/gu;
/** A name stops short of more of the same word, and of the domain in `@shop.example` or `@shop@example.social`. */
const NAME_GOES_ON = /^(?:[\p{Script=Latin}\d_]|[-@]\w|\.[a-z])/u;
const WORD = /^\p{L}[\p{L}\d_-]*/u;

const NETWORK =
  '(?:Instagram|Twitter|X|TikTok|Facebook|Telegram|Threads|YouTube|Bluesky|Discord|Slack|GitHub)';
const BEFORE_HANDLE = new RegExp(`\\b(?:${NETWORK}|handle|username)(?: (?:at|as|is)|:)? \\(?$`, 'i');
const AFTER_HANDLE = new RegExp(`^ on ${NETWORK}\\b`, 'i');
const LOOK_AROUND = 30;

/** Finds `@slug` and `@Tool Title` in a scenario's instructions. Case does not matter, and the longest name wins. */
export class MentionReader {
  private readonly slugsByName = new Map<string, string[]>();
  private readonly lengths: number[];

  constructor(tools: NamedTool[]) {
    for (const { name, title } of tools) this.slugsByName.getOrInsert(title.toLowerCase(), []).push(name);
    for (const { name } of tools) this.slugsByName.set(name, [name]);
    const lengths = new Set(tools.flatMap(({ name, title }) => [name.length, title.length]));
    this.lengths = [...lengths].sort((a, b) => b - a);
  }

  read(instructions: string): Steps {
    const [tools, unknown, ambiguous] = [new Set<string>(), new Set<string>(), new Set<string>()];
    let text = '';
    let copied = 0;
    for (const { index } of instructions.matchAll(MENTION_START)) {
      if (index < copied) continue;
      const rest = instructions.slice(index + 1);
      const known = this.nameAtStartOf(rest);
      if (!known) {
        const word = WORD.exec(rest)?.[0];
        const before = instructions.slice(Math.max(0, index - LOOK_AROUND), index);
        if (word && !isHandle(before, rest.slice(word.length))) unknown.add(word);
        continue;
      }
      if (known.slugs.length > 1) ambiguous.add(known.written);
      for (const slug of known.slugs) tools.add(slug);
      text += `${instructions.slice(copied, index)}@${known.slugs.join(' or @')}`;
      copied = index + 1 + known.written.length;
    }
    text = (text + instructions.slice(copied)).replaceAll('\\@', '@');
    return { text, tools: [...tools], unknown: [...unknown], ambiguous: [...ambiguous] };
  }

  private nameAtStartOf(text: string): { written: string; slugs: string[] } | undefined {
    for (const length of this.lengths) {
      const written = text.slice(0, length);
      const slugs = this.slugsByName.get(written.toLowerCase());
      if (slugs && !NAME_GOES_ON.test(text.slice(length))) return { written, slugs };
    }
    return undefined;
  }
}

function isHandle(before: string, after: string): boolean {
  return NAME_GOES_ON.test(after) || BEFORE_HANDLE.test(before) || AFTER_HANDLE.test(after);
}
