import type { ModelRequest } from '../model.js';

/** How models write tool calls when the server fails to parse them, and the prompt's own tags. */
const MARKUP = [
  ...['tool_call', 'toolcall', 'tool_use', 'tool_code', 'tool_response', 'function_call'].flatMap((tag) => [
    `<${tag}`,
    `</${tag}`,
  ]),
  ...['<function=', '<invoke name=', '<minimax:tool_call', '<start_function_call', '[tool_calls]'],
  ...['<|tool_call', '<|python_tag|>', '<|channel|>', '<|start|>', '<｜tool▁', '<｜dsml｜'],
  ...['```tool_call', '```tool_code', '<countersign_', '<untrusted_data'],
];
const THINKING_TAGS = ['think', 'thinking', 'thought'];
const THINKING_STARTS = THINKING_TAGS.map((tag) => `<${tag}>`);
const THINKING_ENDS = THINKING_TAGS.map((tag) => `</${tag}>`);
const MARKERS = [...MARKUP, ...THINKING_STARTS, ...THINKING_ENDS];
const LONGEST_MARKER = Math.max(...MARKERS.map((marker) => marker.length));

const anyOf = (texts: string[]): string => texts.map((text) => RegExp.escape(text)).join('|');
const beginnings = MARKERS.flatMap((marker) => Array.from(marker, (_, last) => marker.slice(0, last + 1)));

const MARKER = new RegExp(anyOf(MARKERS), 'i');
/** An ending that the next piece could turn into a marker, or half of a character. */
const UNDECIDED_END = new RegExp(`(?:${anyOf([...new Set(beginnings)])}|[\\ud800-\\udbff])$`, 'i');
const VISIBLE = /[^\s\p{Cc}\p{Default_Ignorable_Code_Point}]/u;

/** Passes the model's text on as it is written, except for thinking and text that holds markup. */
export class ReplyFilter {
  /** Once true, no text of this answer is used. */
  sawMarkup = false;
  private shown = '';
  /** Leading blanks wait here, so that an empty answer never starts a draft. */
  private blanks = '';
  private undecided = '';
  private thinking = false;
  private hasThought = false;

  constructor(private readonly draft: ModelRequest['draft']) {}

  write(piece: string): void {
    let rest = this.undecided + piece;
    for (let found = MARKER.exec(rest); found; found = MARKER.exec(rest)) {
      this.meet(found[0].toLowerCase(), rest.slice(0, found.index));
      rest = rest.slice(found.index + found[0].length);
    }
    this.undecided = UNDECIDED_END.exec(rest.slice(-LONGEST_MARKER))?.[0] ?? '';
    this.show(rest.slice(0, rest.length - this.undecided.length));
  }

  /** Returns the text that is fit for the customer, which equals the draft. */
  finish(): string {
    this.show(this.undecided);
    return this.shown;
  }

  withdraw(): void {
    if (this.shown) this.draft.discard();
    this.shown = '';
  }

  private meet(marker: string, before: string): void {
    if (THINKING_STARTS.includes(marker)) {
      this.show(before);
      this.thinking = true;
    } else if (THINKING_ENDS.includes(marker)) {
      // Some templates put the opening tag in the prompt, so all text until now was thinking.
      if (!this.thinking) this.withdraw();
      this.thinking = false;
      this.hasThought = true;
    } else if (!this.thinking) {
      this.withdraw();
      this.sawMarkup = true;
    }
  }

  private show(text: string): void {
    if (this.thinking || this.sawMarkup || !text) return;
    if (this.shown) this.append(text);
    else if (!VISIBLE.test(text)) this.blanks += text;
    else this.append(this.hasThought ? text.trimStart() : this.blanks + text);
  }

  private append(text: string): void {
    const wellFormed = text.toWellFormed();
    this.shown += wellFormed;
    this.draft.write(wellFormed);
  }
}
