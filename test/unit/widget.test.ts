import { describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { splitAtLinks } from '../../widget/links.js';
import { Transcript } from '../../widget/transcript.js';

describe('links', () => {
  test.each([
    ['See https://shop.example/a?b=1.', ['https://shop.example/a?b=1']],
    [
      '[Returns](https://shop.example/returns), **http://shop.example**',
      ['https://shop.example/returns', 'http://shop.example'],
    ],
    ['https://shop.example/Teapot_(iron)', ['https://shop.example/Teapot_(iron)']],
    ['javascript:alert(1) data:text/html,x ftp://shop.example //shop.example https://...', []],
    ['https://shop.example@other.example', []],
  ])('in %s', (text, links) => {
    expect(splitAtLinks(text).flatMap(({ href }) => href ?? [])).toEqual(links);
  });

  test('the pieces add up to the text, and every link is http(s)', async () => {
    const part = fc.oneof(fc.string(), fc.webUrl(), fc.constantFrom('https://', 'javascript:', ')', ' '));
    await fc.assert(
      fc.property(fc.array(part), (parts) => {
        const pieces = splitAtLinks(parts.join(''));
        expect(pieces.map(({ text }) => text).join('')).toBe(parts.join(''));
        for (const { href } of pieces) if (href) expect(new URL(href).protocol).toMatch(/^https?:$/);
      }),
      { seed: 7 },
    );
  });
});

describe('a transcript', () => {
  const message = { id: 'm1', role: 'customer', text: 'yes' } as const;
  const tried = { key: 'k1', text: 'yes', conversationId: 'c1' };

  test('shows a message once when its event comes before its answer, and the same words again after it', () => {
    const transcript = new Transcript();
    const again = { key: 'k2', text: 'yes' };
    transcript.apply({ name: 'message.created', data: message }, [tried, again]);
    expect(transcript.notYetShown([tried, again])).toEqual([again]);
    transcript.accepted(message);
    expect([transcript.lines, transcript.notYetShown([again])]).toEqual([[message], [again]]);
  });

  test('shows a message once when its answer comes before its event', () => {
    const transcript = new Transcript();
    transcript.accepted(message);
    expect(transcript.notYetShown([])).toHaveLength(1);
    transcript.apply({ name: 'message.created', data: message }, []);
    expect([transcript.lines, transcript.notYetShown([])]).toEqual([[message], []]);
  });

  test('shows no draft that lacks its start or a piece', () => {
    const transcript = new Transcript();
    const after = (draft_id: string, offset: number, text: string) => {
      transcript.apply({ name: 'draft.delta', data: { draft_id, offset, text } }, []);
      return transcript.draft?.text;
    };
    expect(after('a', 9, 'refund you')).toBeUndefined();
    expect([after('b', 0, 'I '), after('b', 2, 'can'), after('b', 8, ' refund')]).toEqual([
      'I ',
      'I can',
      undefined,
    ]);
  });
});
