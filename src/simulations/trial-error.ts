/** A test could not be carried out. The message is for its author. */
export class TrialError extends Error {}
