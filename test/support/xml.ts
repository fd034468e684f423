import { SaxesParser } from 'saxes';

/** Every element, in order. Throws unless the text is well-formed XML. */
export function elementsOf(xml: string) {
  const elements: { name: string; attributes: Record<string, string>; text: string }[] = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => elements.push({ name, attributes, text: '' }));
  parser.on('text', (text) => {
    if (text.trim()) elements.at(-1)!.text += text;
  });
  parser.write(xml).close();
  return elements;
}
