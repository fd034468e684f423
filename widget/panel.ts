import { element, icon, setText } from './dom.js';
import type { Texts } from './texts.js';
import css from './widget.css?inline';

const MAX_MESSAGE_LENGTH = 50_000;
/** Where the style sheet lets the panel fill the screen. */
const SMALL_SCREEN = '(max-width: 520px), (max-height: 480px)';

const ICONS = {
  chat: 'M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2H9l-6 4V6a2 2 0 0 1 2-2z',
  close: 'M6 6l12 12M18 6L6 18',
  send: 'M12 19V5M6 11l6-6 6 6',
};

interface Actions {
  toggled(isOpen: boolean): void;
  typed(text: string): void;
  send(text: string): void;
}

/** The button, the dialog and the message box, in a shadow root that the page's styles do not reach. */
export class Panel {
  readonly host = document.createElement('countersign-chat');
  readonly input: HTMLTextAreaElement;
  private readonly launcher: HTMLButtonElement;
  private readonly dialog: HTMLDialogElement;
  private readonly badge = element('span', { class: 'badge', 'aria-hidden': 'true' });
  private readonly news = element('div', { class: 'spoken', id: 'news', role: 'status' });
  private readonly banner = element('div', { class: 'banner', role: 'status' });

  constructor(
    private readonly texts: Texts,
    messages: HTMLElement,
    private readonly actions: Actions,
  ) {
    this.launcher = element(
      'button',
      { class: 'launcher', 'aria-haspopup': 'dialog', 'aria-describedby': 'news' },
      icon(ICONS.chat),
      texts.open,
      this.badge,
    );
    this.launcher.addEventListener('click', () => this.open());
    this.input = element('textarea', {
      rows: '1',
      dir: 'auto',
      maxlength: String(MAX_MESSAGE_LENGTH),
      enterkeyhint: 'send',
      placeholder: texts.input,
      'aria-label': texts.input,
    });
    this.dialog = this.buildDialog(messages);

    const root = this.host.attachShadow({ mode: 'open' });
    // A content security policy forbids <style>, and has no quarrel with a constructed sheet.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    root.adoptedStyleSheets = [sheet];
    root.append(element('div', { class: 'widget', lang: texts.lang }, this.launcher, this.news, this.dialog));
  }

  get isOpen(): boolean {
    return this.dialog.open;
  }

  /** On a new page the chat stays open beside it, without taking the focus. It never covers a page unasked. */
  reopen(): void {
    if (matchMedia(SMALL_SCREEN).matches) return;
    this.dialog.open = true;
    this.launcher.hidden = true;
  }

  render(banner: string, unread: number): void {
    setText(this.banner, banner);
    setText(this.badge, unread > 0 ? String(unread) : '');
    setText(this.news, unread > 0 ? `${this.texts.unread}: ${unread}` : '');
  }

  private open(): void {
    if (matchMedia(SMALL_SCREEN).matches) this.dialog.showModal();
    else this.dialog.show();
    this.launcher.hidden = true;
    this.input.focus();
    this.actions.toggled(true);
  }

  private buildDialog(messages: HTMLElement): HTMLDialogElement {
    const close = element('button', { 'aria-label': this.texts.close }, icon(ICONS.close));
    const heading = element(
      'div',
      { class: 'heading' },
      element('h2', { id: 'title' }, this.texts.title),
      close,
    );
    const dialog = element(
      'dialog',
      { 'aria-labelledby': 'title' },
      heading,
      messages,
      this.banner,
      this.buildForm(),
    );
    close.addEventListener('click', () => dialog.close());
    dialog.addEventListener('close', () => {
      this.launcher.hidden = false;
      this.launcher.focus();
      this.actions.toggled(false);
    });
    dialog.addEventListener('keydown', (event) => {
      // The page sees only the host as the target, and would take typing for its own shortcuts.
      event.stopPropagation();
      if (event.key === 'Escape' && !event.isComposing) dialog.close();
    });
    return dialog;
  }

  private buildForm(): HTMLFormElement {
    const { input } = this;
    const form = element(
      'form',
      {},
      input,
      element('button', { 'aria-label': this.texts.send }, icon(ICONS.send)),
    );
    input.addEventListener('input', () => this.actions.typed(input.value));
    input.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      form.requestSubmit();
    });
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      const text = input.value.trim();
      input.value = '';
      input.focus();
      this.actions.typed('');
      if (text) this.actions.send(text);
    });
    return form;
  }
}
