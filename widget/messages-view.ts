import { element, setText } from './dom.js';
import type { Message } from './events.js';
import { splitAtLinks } from './links.js';
import type { Unsent } from './memory.js';
import type { Texts } from './texts.js';
import type { Line, Transcript } from './transcript.js';

/** Whoever has scrolled further up than this is reading, and is left where they are. */
const NEAR_END_PX = 48;

function linked(text: string): (Node | string)[] {
  return splitAtLinks(text).map(({ text: shown, href }) =>
    href ? element('a', { href, target: '_blank', rel: 'noopener noreferrer' }, shown) : shown,
  );
}

/** The scrolling part of the chat. Only the log is a live region, so a reply is read out once, when it is whole. */
export class MessagesView {
  readonly root: HTMLElement;
  private readonly log = element('div', { role: 'log' });
  private readonly unsent = element('div', { class: 'unsent' });
  private readonly draftText = element('p', { dir: 'auto' });
  private readonly draft: HTMLElement;
  private shown?: Transcript;
  private shownUnsent = '';

  constructor(
    private readonly texts: Texts,
    private readonly retry: (key: string) => void,
  ) {
    this.draft = this.bubble('assistant', this.draftText);
    this.draft.classList.add('draft');
    this.root = element(
      'section',
      { class: 'messages', tabindex: '0', 'aria-label': texts.transcript },
      this.line({ id: '', role: 'assistant', text: texts.greeting }),
      this.log,
      this.draft,
      this.unsent,
    );
  }

  /** Runs a change to the layout, and keeps the newest message in view if it was. */
  keepingEnd(change: () => void): void {
    const { scrollHeight, scrollTop, clientHeight } = this.root;
    change();
    if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) this.scrollToEnd();
  }

  /** History is drawn with `announce` off, so that a reload does not read out the whole chat. */
  render(transcript: Transcript, unsent: Unsent[], announce: boolean): void {
    if (this.shown !== transcript) this.log.replaceChildren();
    this.shown = transcript;
    this.log.setAttribute('aria-live', announce ? 'polite' : 'off');
    for (const line of transcript.lines.slice(this.log.childElementCount)) this.log.append(this.line(line));

    this.draft.hidden = !transcript.draft && !transcript.awaitsReply;
    this.draft.classList.toggle('waiting', !transcript.draft);
    setText(this.draftText, transcript.draft?.text ?? this.texts.writing);
    this.renderUnsent(transcript.notYetShown(unsent));
  }

  scrollToEnd(): void {
    this.root.scrollTop = this.root.scrollHeight;
  }

  private renderUnsent(messages: Unsent[]): void {
    // Drawing them afresh would take the focus from a button.
    const state = messages.map(({ key, refused }) => `${key} ${String(refused)}`).join();
    if (state === this.shownUnsent) return;
    this.shownUnsent = state;
    this.unsent.replaceChildren(
      ...messages.map(({ key, text, refused }) =>
        this.bubble(
          'customer',
          element('p', { dir: 'auto' }, text),
          refused ? this.retryButton(key) : element('small', {}, this.texts.sending),
        ),
      ),
    );
  }

  private retryButton(key: string): HTMLElement {
    const button = element('button', { type: 'button' }, this.texts.notSent);
    button.addEventListener('click', () => this.retry(key));
    return element('div', { role: 'alert' }, button);
  }

  private line(line: Line): HTMLElement {
    if (line.role === 'notice') return element('div', { class: 'notice' }, this.texts[line.notice]);
    return this.bubble(line.role, element('p', { dir: 'auto' }, ...linked(line.text)));
  }

  private bubble(role: Message['role'], ...content: Node[]): HTMLElement {
    const author = element('small', { class: role === 'customer' ? 'spoken' : '' }, this.texts[role]);
    return element('div', { class: `message ${role}` }, author, ...content);
  }
}
