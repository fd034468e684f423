import { Chat } from './chat.js';
import { Memory } from './memory.js';
import { Sessions } from './sessions.js';
import { readTexts } from './texts.js';

const script = document.currentScript;
if (!(script instanceof HTMLScriptElement) || !script.dataset.sessionUrl) {
  throw new Error(
    'Countersign: load widget.js with a plain script tag that has a data-session-url attribute.',
  );
}
const { sessionUrl } = script.dataset;
const chat = new Chat(
  new Sessions(sessionUrl, new URL('.', script.src)),
  new Memory(`countersign ${sessionUrl}`),
  readTexts(script),
);

function mount(): void {
  if (!document.querySelector('countersign-chat')) chat.mount(document.body);
}

if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', mount);
else mount();
