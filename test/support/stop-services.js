/** Jest's global teardown. */
export default async function stopServices() {
  await globalThis.testServices.disposeAsync();
}
