import type { ChatEvent } from './events.js';
import { Listening, type Listener } from './listening.js';
import type { Memory } from './memory.js';
import { MessagesView } from './messages-view.js';
import { Outbox } from './outbox.js';
import { Panel } from './panel.js';
import type { Sessions } from './sessions.js';
import type { Texts } from './texts.js';
import { Transcript } from './transcript.js';

/** Joins the connection to what is on screen. */
export class Chat implements Listener {
  private readonly outbox: Outbox;
  private readonly messages: MessagesView;
  private readonly panel: Panel;
  private transcript = new Transcript();
  private listening?: Promise<never>;
  private hasHistory = false;
  private isOffline = false;

  constructor(
    private readonly sessions: Sessions,
    private readonly memory: Memory,
    private readonly texts: Texts,
  ) {
    this.outbox = new Outbox(sessions, memory, {
      accepted: (message) => this.transcript.accepted(message),
      changed: () => this.render(),
    });
    this.messages = new MessagesView(texts, (key) => {
      this.outbox.retry(key);
      this.panel.input.focus();
    });
    this.panel = new Panel(texts, this.messages.root, {
      toggled: (open) => {
        memory.save({ started: true, open });
        this.connect();
        this.messages.scrollToEnd();
      },
      typed: (typed) => memory.save({ typed }),
      send: (text) => {
        this.outbox.add(text);
        this.messages.scrollToEnd();
      },
    });
  }

  /** A visitor who never opens the chat causes no request, and no conversation. */
  mount(parent: HTMLElement): void {
    const { started, open, typed } = this.memory.state;
    parent.append(this.panel.host);
    this.panel.input.value = typed;
    if (open) this.panel.reopen();
    if (started) this.connect();
  }

  restart(): void {
    this.transcript = new Transcript();
    this.hasHistory = false;
    this.render();
  }

  receive(event: ChatEvent): void {
    this.transcript.apply(event, this.outbox.messages);
    if (this.hasHistory) this.render();
  }

  caughtUp(): void {
    this.isOffline = false;
    this.render();
    this.hasHistory = true;
    // The history is in place, so what comes next is announced.
    requestAnimationFrame(() => this.render());
  }

  offline(): void {
    this.isOffline = true;
    this.transcript.draft = undefined;
    this.render();
  }

  private connect(): void {
    this.listening ??= new Listening(this.sessions, this).run();
    void this.outbox.flush();
    this.render();
  }

  private render(): void {
    const { transcript, memory, texts } = this;
    const { replies, pendingApprovals } = transcript;
    const read = this.panel.isOpen ? replies : Math.min(replies, memory.state.read);
    if (this.hasHistory && read !== memory.state.read) memory.save({ read });

    const waiting = pendingApprovals.size > 0 ? texts.pending : '';
    this.messages.keepingEnd(() => {
      this.messages.render(transcript, this.outbox.messages, this.hasHistory);
      this.panel.render(this.isOffline ? texts.offline : waiting, replies - read);
    });
  }
}
