import { STOP_WORDS, wordsOf } from './terms.js';

/** How people frame a question. Articles seldom use these words, so BM25 would take them for telling ones. */
const FILLER = new Set(
  wordsOf(`hi hello hey morning afternoon evening good please thanks thank help need want wanted know tell ask
    question questions information info regarding wondering looking trying learn understand explain
    does will when why not no yes so just let us im`),
);

/** Words that can make up a whole message that asks nothing. */
const COURTESIES = new Set(
  wordsOf(`ok okay k yeah yep nope sure fine great perfect awesome cool nice lovely wonderful excellent brilliant
    thx ty cheers bye goodbye day night weekend lot again helpful helped appreciate appreciated sounds right alright
    everything nothing else today see sorry problem worries welcome works worked done really makes sense go ahead
    hola gracias muchas adiós sí vale buenos buenas días tardes bonjour salut merci beaucoup oui non au revoir
    hallo danke vielen dank schön ja nein tschüss guten tag ciao grazie mille buongiorno olá obrigado obrigada sim não
    bedankt tack takk dziękuję teşekkürler merhaba terima kasih привет здравствуйте спасибо большое да нет хорошо дякую
    مرحبا شكرا شكراً جزيلا جزيلاً نعم لا תודה שלום धन्यवाद नमस्ते 你好 您好 谢谢 謝謝 谢谢你 好的 再见
    こんにちは ありがとう ありがとうございます ありがとうございました はい 안녕하세요 감사합니다 네
    สวัสดี สวัสดีครับ สวัสดีค่ะ ขอบคุณ ขอบคุณครับ ขอบคุณค่ะ`),
);

const frames = (word: string): boolean => FILLER.has(word) || STOP_WORDS.has(word);

/** A query of nothing but filler is left as it is. */
export function withoutFiller(query: string): string {
  return (
    wordsOf(query)
      .filter((word) => !frames(word))
      .join(' ') || query
  );
}

export function isSmallTalk(message: string): boolean {
  return wordsOf(message).every((word) => frames(word) || COURTESIES.has(word));
}
