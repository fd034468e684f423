/** Text that must stay text in a field that the vendor reads as HTML. */
export const MARKUP = { text: '<b>1 & 2</b>\nThanks', html: '&lt;b&gt;1 &amp; 2&lt;/b&gt;<br>Thanks' };

/** The one article that everyone may read. */
export const ARTICLE = {
  title: 'Returns',
  html: '<p>Within 30&nbsp;days &amp; free</p>',
  text: 'Within 30\u00a0days & free',
};

export const SEARCH_ARTICLES = {
  input: { query: 'free returns' },
  result: [{ title: ARTICLE.title, text: ARTICLE.text }],
  whenMissing: [],
};
