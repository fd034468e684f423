/** Matches the name of a field, header or parameter that holds a secret whatever its value. */
export const SECRET_NAME =
  /(token|secret|pass(word|wd|code|phrase)|pwd|authorization|cookie|credentials?|signature|(api|access|secret|private|auth|license|subscription)[-_]?key)$/i;
