import { decodeBuffer } from 'encoding-sniffer';
import { Unreadable, type SourceFile } from './formats.js';

/** The encoding is the one that a byte-order mark, `charset` or an HTML page itself names, or else UTF-8. */
export function textOf({ bytes, charset }: SourceFile): string {
  const text = decodeBuffer(Buffer.from(bytes), {
    transportLayerEncodingLabel: charset,
    defaultEncoding: 'utf-8',
  }).replace(/\r\n?/g, '\n');
  const fault = text.search(/[\0\uFFFD]/);
  if (fault < 0) return text;
  const line = text.slice(0, fault).split('\n').length;
  throw new Unreadable(
    `line ${line} is not ${charset ?? 'UTF-8'} text. Save the file as UTF-8, or name its encoding with the charset option, such as windows-1252`,
  );
}
