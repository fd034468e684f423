const ENGLISH = {
  lang: 'en',
  title: 'Support',
  greeting: 'Hello! How can we help?',
  open: 'Chat with us',
  close: 'Close the chat',
  unread: 'New messages',
  transcript: 'Messages',
  input: 'Your message',
  send: 'Send',
  customer: 'You',
  assistant: 'AI assistant',
  human: 'Support team',
  writing: 'Writing a reply…',
  sending: 'Sending…',
  notSent: 'Not sent. Try again',
  offline: 'The chat cannot be reached. Trying again…',
  pending: 'Your request is waiting for approval.',
  approved: 'Your request was approved.',
  denied: 'Your request was declined.',
  expired: 'Your request expired before anyone decided.',
  withdrawn: 'Your request was withdrawn.',
  stale: 'Your request was not carried out, because its details changed.',
  withTeam: 'The chat is now with our team.',
  joined: 'A person has joined the chat.',
  withAssistant: 'The AI assistant is back.',
  resolved: 'This chat is closed. Write again to start a new one.',
};

export type Texts = typeof ENGLISH;

/** The script tag replaces any of them: `data-not-sent` gives `notSent`. */
export const readTexts = (script: HTMLScriptElement): Texts => Object.assign({}, ENGLISH, script.dataset);
