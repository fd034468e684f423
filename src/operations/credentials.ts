const CREDENTIAL = String.raw`(?:api[ _-]?key|(?:access|api|auth|bearer)[ _-]?token|credentials?|signature|token)`;
const FAULT = '(?:invalid|expired|revoked|missing|bad|incorrect|wrong)';
const GAP = '[ _-]?(?:(?:is|has|was|been|or) ){0,2}';
const BLAMES_CREDENTIAL = new RegExp(
  `${FAULT}${GAP}${CREDENTIAL}|${CREDENTIAL}${GAP}${FAULT}|insufficient[ _]scope`,
  'i',
);

/** A 403 more often refuses one record than the caller, so it counts only when its body blames the credential. */
export function refusesCredentials(code: string | null, body: string): boolean {
  return code === 'http_401' || (code === 'http_403' && BLAMES_CREDENTIAL.test(body.slice(0, 2000)));
}
