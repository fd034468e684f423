import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { log } from '../log.js';
import type { Verdict } from '../outbound/outbound-result.js';
import { Settings } from '../settings.js';

const TIMEOUT_MS = 15_000;

/** Exactly one mailbox: no display name, list or line break fits. */
export const mailboxSchema = z.email({ pattern: z.regexes.html5Email }).max(254);

export interface Mail {
  to: string;
  /** A header, so always our own words. What users wrote goes in `text`. */
  subject: string;
  text: string;
}

/** Sends plain-text email once, and says what is known of the outcome. */
@Injectable()
export class Mailer {
  constructor(private readonly settings: Settings) {}

  get isConfigured(): boolean {
    return this.settings.env.SMTP_URL !== undefined;
  }

  async send({ to, subject, text }: Mail): Promise<Verdict> {
    const { SMTP_URL, SMTP_FROM, PUBLIC_URL = 'http://localhost' } = this.settings.env;
    if (!SMTP_URL) return { kind: 'failed', code: 'email_not_configured' };
    const { createTransport } = await import('nodemailer');
    const transport = createTransport(SMTP_URL);

    // Nodemailer reads the message only once it has connected and signed in.
    let mayHaveLeft = false;
    transport.use('stream', (mail, next) => {
      mail.message.processFunc((stream) => {
        mayHaveLeft = true;
        return stream;
      });
      next();
    });

    try {
      await transport.sendMail({
        from: SMTP_FROM ?? `countersign@${new URL(PUBLIC_URL).hostname}`,
        to: { name: '', address: to },
        subject,
        text,
        headers: { 'Auto-Submitted': 'auto-generated' },
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      return { kind: 'succeeded' };
    } catch (error) {
      // The error's message can quote the recipient.
      const { code, responseCode } = error as { code?: string; responseCode?: number };
      log.warn({ code, smtp_status: responseCode }, 'an email could not be sent');
      return classify(responseCode, mayHaveLeft);
    } finally {
      transport.close();
    }
  }
}

/** In SMTP a 4xx or 5xx reply, even after the message, means that the server did not take it. */
function classify(status = 0, mayHaveLeft: boolean): Verdict {
  if (status >= 400) return { kind: status < 500 ? 'not_sent' : 'failed', code: `smtp_${status}` };
  return mayHaveLeft
    ? { kind: 'in_doubt', code: 'smtp_connection_lost' }
    : { kind: 'not_sent', code: 'smtp_unreachable' };
}
