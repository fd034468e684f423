const DIGIT_RUN = /\d+(?:[\s.-]{1,3}\d+)*/g;
const MAX_DIGITS = 19;
/** One number in ten passes the Luhn check, so a card must also have a network's prefix and length. */
const ISSUED = /^(4\d{15}(\d{3})?|(5\d|2[2-7])\d{14}|3[47]\d{13}|3[0689]\d{12}(\d\d)?|(35|6\d)\d{14,17})$/;

/** Replaces each card number, whole or in groups, with its last four digits. */
export function maskCardNumbers(text: string): string {
  return text.replace(DIGIT_RUN, (run) => {
    // Groups of digits at the even places, and what parts them at the odd ones.
    const pieces = run.split(/(\D+)/);
    let masked = '';
    for (let at = 0; at < pieces.length; at += 2) {
      const card = cardAt(pieces, at);
      masked += card ? `[card ending ${card.digits.slice(-4)}]` : (pieces[at] ?? '');
      at = card?.end ?? at;
      masked += pieces[at + 1] ?? '';
    }
    return masked;
  });
}

/** A card may stand among other numbers, such as its expiry date. Written in groups, it starts with four or eight digits. */
function cardAt(pieces: string[], start: number): { digits: string; end: number } | undefined {
  let digits = '';
  for (let end = start; end < pieces.length && digits.length < MAX_DIGITS; end += 2) {
    digits += pieces[end] ?? '';
    if (ISSUED.test(digits) && passesLuhn(digits)) return { digits, end };
    if (end === start && digits.length % 4 !== 0) break;
  }
  return undefined;
}

function passesLuhn(digits: string): boolean {
  const sum = Array.from(digits, Number)
    .reverse()
    .map((digit, place) => (place % 2 === 0 ? digit : digit * 2))
    .reduce((total, value) => total + (value > 9 ? value - 9 : value), 0);
  return sum % 10 === 0;
}
