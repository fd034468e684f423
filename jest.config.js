const shared = {
  transform: { '\\.ts$': '@swc/jest' },
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
};

export default {
  testTimeout: 60_000,
  maxWorkers: 2,
  projects: [
    { ...shared, displayName: 'unit', roots: ['<rootDir>/test/unit', '<rootDir>/test/connectors'] },
    {
      ...shared,
      displayName: 'product',
      roots: ['<rootDir>/test/product'],
      globalSetup: '<rootDir>/test/support/start-services.js',
      globalTeardown: '<rootDir>/test/support/stop-services.js',
    },
  ],
};
