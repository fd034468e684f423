import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { passagesOf } from '../../../src/knowledge/search/passages.js';
import { isSmallTalk } from '../../../src/knowledge/search/small-talk.js';
import { WordIndex } from '../../../src/knowledge/search/word-index.js';
import { describeWithShared, sharedPath } from '../../support/shared-data.js';

const LANGUAGES = [
  ['chinese', '商品可以在三十天内退货并获得退款。', '怎么申请退款'],
  ['japanese', 'パスワードを忘れた場合は再設定できます。', 'ﾊﾟｽﾜｰﾄﾞがわからない'],
  ['korean', '배송은 보통 삼일이 걸립니다.', '배송이 언제'],
  ['thai', 'คุณสามารถคืนสินค้าได้ภายในสามสิบวัน', 'อยากคืนสินค้า'],
  ['arabic', 'يمكنك إلغاء الاِشْتِرَاك في أي وقت', 'اشتراك'],
  ['russian', 'Доставка заказов занимает три дня.', 'сроки доставки'],
  ['hindi', 'आप अपना पासवर्ड बदल सकते हैं।', 'पासवर्ड कैसे'],
  ['french', "Le remboursement de l'été est crédité.", 'ete rembourse'],
  ['german', 'Größen finden Sie in der Tabelle.', 'GROSSE'],
  ['turkish', 'İADE koşulları', 'iade'],
  ['english', 'Subscriptions renew monthly.', 'renewing my subscription'],
];

function indexOf(bodies: string[][]) {
  const index = new WordIndex();
  for (const [slug, body, title = ''] of bodies) index.add({ slug, title, body });
  return index;
}

test.each(LANGUAGES)('finds the %s article among the others', (slug, _body, query) => {
  expect(indexOf(LANGUAGES.map((row) => row.slice(0, 2))).search(query, 1)).toMatchObject([
    { article: { slug } },
  ]);
});

test('a long article gives one match, with the passage that answers', () => {
  const padding = 'Our shop sells many fine goods. '.repeat(100);
  const body = `${padding}Gift cards never expire. ${padding}`;
  const matches = indexOf([['long', body]]).search('do gift cards from the shop expire', 5);
  expect(matches.map(({ span }) => body.slice(span.start, span.end))).toEqual([
    expect.stringContaining('Gift cards never expire.'),
  ]);
});

test('passages cover any text, stay short and split no character', () => {
  const texts = fc.oneof(
    fc.string({ unit: 'binary', size: 'xlarge', maxLength: 3000 }),
    fc.lorem({ maxCount: 500, size: 'max' }),
  );
  const covers = (body: string) => {
    let covered = 0;
    for (const { start, end } of passagesOf(body)) {
      expect(start).toBeLessThanOrEqual(covered);
      expect(end - start).toBeLessThanOrEqual(900);
      expect(body.slice(start, end).isWellFormed()).toBe(true);
      covered = end;
    }
    expect(covered).toBe(body.length);
  };
  return fc.assert(fc.property(texts, covers), { seed: 1 });
  covers(`a${'😀'.repeat(1000)}`);
});

test('tells small talk from a question', () => {
  const talk = ['thanks', "OK, that's all. Have a nice day!", '👍', 'Merci beaucoup', '谢谢！'];
  expect([...talk, 'thanks, and refunds?', '退款'].filter(isSmallTalk)).toEqual(talk);
});

describeWithShared('data/kb', 'on real help pages', () => {
  test('recall is at least 0.74 at 3 and 0.80 at 5', () => {
    const read = (name: string) =>
      readFileSync(sharedPath(`data/kb/${name}.jsonl`), 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
    const index = indexOf(read('articles').map(({ id, body, title }) => [id, body, title]));
    const questions = read('questions');
    const recall = (k: number) =>
      questions.filter(({ question, relevant }) =>
        index.search(question, k).some(({ article }) => relevant.includes(article.slug)),
      ).length / questions.length;
    expect(recall(3)).toBeGreaterThanOrEqual(0.74);
    expect(recall(5)).toBeGreaterThanOrEqual(0.8);
  });
});
