/** A failure that the user can put right. It is shown as its message alone, so the message says how. */
export class CliError extends Error {}
