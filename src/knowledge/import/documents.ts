import { Unreadable, type Extracted } from './formats.js';

export async function readPdf(bytes: Uint8Array): Promise<Extracted> {
  const { extractText, getDocumentProxy, getMeta } = await import('unpdf');
  const pdf = await getDocumentProxy(new Uint8Array(bytes)).catch((error: unknown) => {
    const isLocked = (error as Error).name === 'PasswordException';
    throw new Unreadable(
      isLocked ? 'is protected by a password. Save a copy without one' : 'is not a PDF, or is damaged',
    );
  });
  const body = (await extractText(pdf)).text.join('\n\n').trim();
  if (!body) throw new Unreadable('holds no text. If it is a scan, run it through OCR first');
  const title = (await getMeta(pdf)).info.Title?.trim();
  // Printing to PDF fills the title with whatever the program called the document.
  return { title: title && !/^untitled|^microsoft word|\.\w{3,4}$/i.test(title) ? title : undefined, body };
}

export async function readDocx(bytes: Uint8Array): Promise<Extracted> {
  const [{ default: mammoth }, { readHtml }] = await Promise.all([import('mammoth'), import('./html.js')]);
  const options = {
    styleMap: ["p[style-name='Title'] => h1:fresh"],
    convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: '' })),
  };
  const { value } = await mammoth.convertToHtml({ buffer: Buffer.from(bytes) }, options).catch(() => {
    throw new Unreadable('is not a DOCX file, is damaged, or is protected by a password');
  });
  return readHtml(value);
}
