/** The same for "#1001", "1001" and " #１００１", and for "AB-1" and "ab-1". */
export function orderKey(number: string): string {
  return number.normalize('NFKC').replace(/[\s#]/g, '').toLowerCase();
}
