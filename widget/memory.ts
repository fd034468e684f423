/** A message that the API is not yet known to have. */
export interface Unsent {
  /** Its Idempotency-Key, which is what makes every further try safe. */
  key: string;
  text: string;
  /** Set by the first try. The key counts in that conversation alone. */
  conversationId?: string;
  /** It waits for the customer to try again. */
  refused?: boolean;
}

export interface Remembered {
  /** The chat has been opened in this tab, so later pages connect at once. */
  started: boolean;
  open: boolean;
  /** How many replies the customer has had on screen. */
  read: number;
  typed: string;
  unsent: Unsent[];
}

/** What outlives a reload, in the tab's own storage. Where a browser denies that, the chat works without. */
export class Memory {
  readonly state: Remembered = { started: false, open: false, read: 0, typed: '', unsent: [] };

  constructor(private readonly name: string) {
    try {
      Object.assign(this.state, JSON.parse(sessionStorage.getItem(name) ?? '{}'));
    } catch (error) {
      console.debug('Countersign cannot read session storage', error);
    }
  }

  save(changes: Partial<Remembered> = {}): void {
    Object.assign(this.state, changes);
    try {
      sessionStorage.setItem(this.name, JSON.stringify(this.state));
    } catch (error) {
      console.debug('Countersign cannot write session storage', error);
    }
  }
}
