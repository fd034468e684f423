import { expect } from '@jest/globals';
import type { Chat } from './api.js';
import { eventually } from './eventually.js';

/** Waits until the pushed replies have these statuses, oldest first. */
export const deliveriesBecome = (chat: Chat, statuses: string[]) =>
  eventually(async () =>
    expect((await chat.messages()).flatMap(({ delivery }) => delivery ?? [])).toEqual(statuses),
  );
