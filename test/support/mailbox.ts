import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';

/** What the server does with a message that it has read: take it, refuse it with a status, or hang up. */
type Reaction = 'accept' | 'hang up' | number;

/** A real SMTP server on loopback. */
export class Mailbox {
  /** Every message that the server did not refuse, with its envelope's recipients. */
  readonly received: (Email & { recipients: string[] })[] = [];
  /** For the next messages, in order. After them it accepts. */
  reactions: Reaction[] = [];
  url = '';

  readonly #sockets = new Set<{ destroy(): void }>();
  readonly #server = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    onData: (stream, { envelope }, done) => {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      void buffer(stream).then(async (raw) => {
        const reaction = this.reactions.shift() ?? 'accept';
        if (typeof reaction === 'number')
          return done(Object.assign(new Error('Refused'), { responseCode: reaction }));
        this.received.push({ ...(await PostalMime.parse(raw)), recipients });
        if (reaction === 'accept') return done();
        for (const socket of this.#sockets) socket.destroy();
      });
    },
  });

  async start() {
    const listener = this.#server.listen(0, '127.0.0.1');
    listener.on('connection', (socket) => this.#sockets.add(socket));
    await once(listener, 'listening');
    this.url = `smtp://127.0.0.1:${(listener.address() as AddressInfo).port}`;
    return this;
  }

  reset() {
    this.received.length = this.reactions.length = 0;
  }

  close() {
    return new Promise<void>((resolve) => this.#server.close(resolve));
  }
}
