import { expect, test } from '@jest/globals';
import { extract } from '../../../src/knowledge/import/extract.js';
import { formatOf } from '../../../src/knowledge/import/formats.js';

const read = (name: string, content: string | Buffer, charset?: string) =>
  extract(formatOf(name)!, { name, bytes: Buffer.from(content), charset });

test.each([
  ['commas', 'question,answer\nCafé?,"Yes, daily"'],
  ['a byte-order mark, CRLF and semicolons', '\uFEFFQuestion;Answer\r\nCafé?;Yes, daily\r\n;\r\n'],
  ['UTF-16 and tabs', Buffer.from('\uFEFFQ\tA\nCafé?\tYes, daily', 'utf16le')],
  [
    'a title and other columns',
    'sep=;\n"Our FAQ, 2027"\n\nid;Answer ;Title;Question:\n1;"Yes, daily";x;Café?',
  ],
  ['an empty first cell between tabs', 'id\tquestion\tanswer\n\tCafé?\tYes, daily'],
  ['padding', 'question , answer\n"Café?" , "Yes, daily" \n'],
])('reads a CSV with %s', async (_form, content) => {
  expect(await read('faq.CSV', content)).toEqual([{ title: 'Café?', body: 'Yes, daily' }]);
});

test('reads another encoding once it is named', async () => {
  const bytes = Buffer.from('Open\nCafé', 'latin1');
  await expect(read('our_cafe.txt', bytes)).rejects.toThrow(/line 2 .* charset/);
  expect(await read('our_cafe.txt', bytes, 'windows-1252')).toEqual([
    { title: 'our cafe', body: 'Open\nCafé' },
  ]);
});

test('takes a Markdown title from front matter or the heading, and drops comments', async () => {
  expect(await read('a.md', '---\r\ntitle: "Returns"\r\n---\r\nFree.<!-- unless -->')).toEqual([
    { title: 'Returns', body: 'Free.' },
  ]);
  expect(await read('a.md', '\n# Learn C#\nFree.')).toMatchObject([{ title: 'Learn C#' }]);
});

test("keeps a page's content and links, without its menus and scripts", async () => {
  const page = `<meta charset="windows-1252"><title>Caf\xe9</title><style>p{}</style><nav>Home</nav>
    <p>Fish &amp; <a href="https://shop.example/chips">chips</a></p><script>track()</script><footer>Legal</footer>`;
  expect(await read('a.html', Buffer.from(page, 'latin1'))).toEqual([
    { title: 'Café', body: 'Fish & chips [https://shop.example/chips]' },
  ]);
});

test.each([
  ['a.csv', 'name,price\nTea,2', 'no header row'],
  ['a.csv', 'question,answer\nCash?,', 'line 2 has no answer'],
  ['a.csv', 'question,answer\nCash?,Yes, daily', 'line 2 has more cells'],
  ['a.csv', 'question,answer\nCash?,"Yes\nCards?,No', 'Quote Not Closed'],
  ['a.txt', ' \n', 'holds no text'],
  ['a.docx', 'plain', 'not a DOCX'],
])('refuses %s holding %j', async (name, content, cause) => {
  await expect(read(name, content)).rejects.toThrow(cause);
});
