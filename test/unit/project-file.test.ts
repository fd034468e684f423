import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { showReport } from '../../cli/project-file/show-report.js';
import { publishedSchema } from '../../src/project-file/file.schema.js';
import { escapeReferences, resolveReferences } from '../../src/project-file/references.js';
import { decode, toYaml, YamlFile } from '../../src/project-file/yaml-file.js';

const read = (content: string | Buffer) => new YamlFile('a.yaml', decode('a.yaml', Buffer.from(content)));

test('the published schema is current (`npm run schema` rewrites it)', () => {
  expect(JSON.parse(readFileSync('schema/countersign.schema.json', 'utf8'))).toEqual(publishedSchema());
});

describe('reading YAML', () => {
  const text = '\uFEFFname: Café\r\nsteps: |\r\n  one\r\n  \ttwo\r\n';
  test.each(['utf8', 'utf16le'] as const)('reads %s with a byte-order mark and CRLF', (encoding) => {
    expect(read(Buffer.from(text, encoding)).value).toEqual({ name: 'Café', steps: 'one\n\ttwo\n' });
  });

  const bomb = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`).join(
    '\n',
  );
  test.each([
    ['another encoding', Buffer.from('a: 1\nb: Café', 'latin1'), /a\.yaml:2: is not UTF-8/],
    ['a tab as indentation', 'a:\n\tb: 1', /a\.yaml:2: Tabs/],
    ['a repeated key', 'a: 1\nb: 2\na: 3', /a\.yaml:3: this key appears twice/],
    ['an unquoted template', 'a: 1\nb: {{ id }}', /a\.yaml:2: .*needs quotes/],
    ['a second document', 'a: 1\n---\nb: 2', /a\.yaml:2: a second document/],
    ['an unknown tag', 'a: 1\nb: !env TOKEN', /a\.yaml:2: .*"!"/],
    ['an alias without an anchor', 'a: 1\nb: *c', /a\.yaml:2: no anchor/],
    ['an alias bomb', `a0: &a0 x\n${bomb}`, /alias/],
    ['an alias of itself', 'a: &a [*a]', /nests deeper/],
  ])('refuses %s', (_name, content, message) => {
    expect(() => read(content)).toThrow(message);
  });

  test.each(['a: !hush', 'a: *hush', 'a: |hush', 'a: "\\Uhush"', 'a: "x" hush', ']hush'])(
    'never quotes the text of %s',
    (content) => {
      expect(() => read(content)).toThrow(/^(?![^]*hush)/);
    },
  );

  test('finds a field behind a merge key, and one whose key holds a dot', () => {
    const file = read('base: &base\n  size: 1\ntool:\n  <<: *base\n  a.b: 2\n');
    const errors = ['tool.size', 'tool.absent', 'tool.a.b'].map((field) => ({ field, message: 'no' }));
    expect(file.refuse(errors).message).toMatch(/:2: tool\.size[^]*:3: tool\.absent[^]*:5: tool\.a\.b/);
  });
});

test('any text survives an export and an apply', () => {
  const unit = fc.constantFrom(
    '$',
    '{',
    '}',
    '${A}',
    '${A:keep}',
    '{{ a }}',
    '\n',
    '\r',
    ' ',
    '\t',
    '#',
    ': ',
    'no',
    '0',
    '1.10',
    '"',
  );
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const value = { description: text, instructions: text };
      expect(resolveReferences(read(toYaml(escapeReferences(value))).value, { A: 'filled' }).value).toEqual(
        value,
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a diff shows only the changed lines of a long text', () => {
  const fields = [{ field: 'instructions', from: 'a\nb\nc', to: 'a\nB\nc' }];
  expect(
    showReport({
      generated_secrets: [],
      applied: false,
      changes: [{ action: 'update', section: 'agents', name: 'x', fields }],
      unlisted: [],
    }),
  ).toBe('~ agents.x\n    instructions:\n      - b\n      + B\nDry run: 1 change, nothing applied.');
});
