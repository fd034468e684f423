import snowball from 'snowball-stemmers';
import { eng } from 'stopword';

const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]{0,199}/gu;
const CONTRACTION = /(?<=\p{L})['’](?:s|m|d|t|re|ve|ll)(?!\p{L})/gu;
/** Scripts that do not set words apart, and Korean, which joins particles to them. */
const UNSPACED =
  /([\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+)/u;
const IDEOGRAPH = /\p{sc=Han}/gu;
/** Accents and vowel points, which people often leave out. In other scripts a mark is part of the spelling. */
const OPTIONAL_MARKS = /(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}е])\p{M}+|ـ/gu;
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
  ة: 'ه',
  ى: 'ي',
};
const ARABIC_ARTICLE = /^(?:[وفبك]?ال|لل)(?=..)/u;
const PREFIX_LETTERS = 5;
const REMEMBERED_WORDS = 100_000;

export const STOP_WORDS = new Set(eng);
const english = snowball.newStemmer('english');
const russian = snowball.newStemmer('russian');
const remembered = new Map<string, string[]>();

export function wordsOf(text: string): string[] {
  return text.normalize('NFKC').toLowerCase().replace(CONTRACTION, '').match(WORD) ?? [];
}

/** What a text is indexed and searched by. No language is set, since one project may mix several. */
export function termsOf(text: string): string[] {
  const terms: string[] = [];
  for (const word of wordsOf(text)) {
    let known = remembered.get(word);
    if (!known) {
      if (remembered.size >= REMEMBERED_WORDS) remembered.clear();
      known = word.split(UNSPACED).flatMap((part, index) => (index % 2 ? pairsOf(part) : formsOf(part)));
      remembered.set(word, known);
    }
    for (const term of known) terms.push(term);
  }
  return terms;
}

/** Each two terms that follow one another, joined by a space. */
export function neighboursOf(text: string): Set<string> {
  const stems = termsOf(text).filter((term) => !term.endsWith('*'));
  return new Set(stems.slice(1).map((stem, index) => [stems[index], stem].join(' ')));
}

/** Overlapping pairs match a word wherever it starts. An ideograph is often a word by itself. */
function pairsOf(run: string): string[] {
  const letters = Array.from(run);
  if (letters.length === 1) return letters;
  const pairs = letters.slice(1).map((letter, index) => [letters[index], letter].join(''));
  return [...pairs, ...(run.match(IDEOGRAPH) ?? [])];
}

/** The stem, and the first letters, which stand in for a stemmer in every other language. */
function formsOf(word: string): string[] {
  if (!word || STOP_WORDS.has(word)) return [];
  const plain = word
    .normalize('NFD')
    .replace(OPTIONAL_MARKS, '')
    .normalize('NFC')
    .replace(/\P{ASCII}/gu, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(ARABIC_ARTICLE, '');
  const stem = (/\p{sc=Cyrillic}/u.test(plain) ? russian : english).stem(plain);
  return /\p{N}/u.test(stem) ? [stem] : [stem, `${stem.slice(0, PREFIX_LETTERS)}*`];
}
