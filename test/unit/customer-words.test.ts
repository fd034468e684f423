import { expect, test } from '@jest/globals';
import { isWrittenIn, type Quotable } from '../../src/tools/builtin/customer-words.js';

test.each<[string, Quotable, string, boolean]>([
  ['It is Ann.Lee@Example.com.', 'email', 'ann.lee@example.com', true],
  ['我的邮箱是ann@example.com谢谢', 'email', 'ann@example.com', true],
  ["use 'ann@example.com' please", 'email', 'ann@example.com', true],
  ['joann@example.com', 'email', 'ann@example.com', false],
  ['jo.ann@example.com', 'email', 'ann@example.com', false],
  ['ann@example.com.au', 'email', 'ann@example.com', false],
  ['annxlee@example.com', 'email', 'ann.lee@example.com', false],
  ['call +1 (555) 010-2030, after five', 'phone', '+15550102030', true],
  ['call 555 010 2030', 'phone', '555 010', false],
  ['call 555 010 2030', 'phone', '+1 555 010 2030', false],
  ['my name is josé  álvarez', 'name', 'José Álvarez', true],
  ['我叫王小明', 'name', '王小明', true],
  ['I am Joanna', 'name', 'Ann', false],
  ['it says 123 456', 'code', '123456', true],
  ['I got no code', 'code', '123456', false],
])('%j holds the %s %j: %s', (text, kind, value, expected) => {
  expect(isWrittenIn(text, kind, value)).toBe(expected);
});
