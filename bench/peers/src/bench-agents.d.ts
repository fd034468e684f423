/** Bundled into the workflow, as an application's agents would be, so that they add nothing to its input. */
declare module 'bench-agents' {
  const setup: import('../../harness/peer-protocol.js').PeerSetup;
  export default setup;
}
