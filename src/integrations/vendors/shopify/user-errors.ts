import { refuse } from '../../kit/index.js';

export type UserErrors = { message: string }[];

/** A mutation's refusal comes inside a 200. */
export function refuseOn(errors: UserErrors): void {
  if (errors.length > 0) refuse(errors.map(({ message }) => message).join(' '));
}
