import { clearLine, createInterface, cursorTo } from 'node:readline';
import { stripVTControlCharacters, styleText } from 'node:util';

/** A prompt that others' messages can appear above. Input may be typed or piped. */
export class Terminal implements Disposable {
  private readonly readline = createInterface({ input: process.stdin, output: process.stdout });
  private readonly lines = this.readline[Symbol.asyncIterator]();
  private readonly echoesInput = process.stdin.isTTY && this.readline.terminal;
  private asking = false;
  private closed = false;

  constructor() {
    this.readline.on('close', () => (this.closed = true));
    // readline swallows Ctrl-C, which must also end a wait for the agent.
    this.readline.on('SIGINT', () => {
      this.readline.close();
      process.stdout.write('\n');
      process.kill(process.pid, 'SIGINT');
    });
  }

  /** The next line, or undefined at the end of input. */
  async ask(question: string): Promise<string | undefined> {
    this.readline.setPrompt(styleText('bold', question));
    this.asking = this.echoesInput && !this.closed;
    if (this.asking) this.readline.prompt();
    const { value } = await this.lines.next();
    if (value === undefined) process.stdout.write('\n');
    else if (!this.asking) process.stdout.write(`${question}${value}\n`);
    this.asking = false;
    return value?.trim();
  }

  print(label: string, text: string): void {
    if (this.asking) {
      cursorTo(process.stdout, 0);
      clearLine(process.stdout, 0);
    }
    process.stdout.write(`${styleText('cyan', `${label}>`)} ${inert(text)}\n`);
    if (this.asking) this.readline.prompt(true);
  }

  [Symbol.dispose](): void {
    this.readline.close();
  }
}

/** A model's words must not be able to redraw the screen, or pass for one of our own lines. */
const inert = (text: string): string =>
  stripVTControlCharacters(text)
    .replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, '')
    .replaceAll('\n', '\n  ');
