/** The folders of `src/`. Each may import its own layer and those before it. */
const LAYERS = {
  platform: ['platform', 'model'],
  records: [
    'access',
    'agents',
    'audit',
    'channels',
    'configuration',
    'console',
    'conversations',
    'customers',
    'health',
    'idempotency',
    'monitoring',
    'oauth',
    'knowledge',
    'operations',
    'projects',
    'widget',
  ],
  executions: ['approvals', 'executions', 'limits', 'overview', 'privacy', 'restore', 'retention', 'runner'],
  'tools-and-delivery': [
    'delivery',
    'handoff',
    'notifications',
    'integrations',
    'mcp',
    'meta',
    'scenarios',
    'tools',
  ],
  'tool-records': ['callbacks', 'notes', 'orders', 'profiles', 'tickets', 'triage', 'verification'],
  commerce: ['bookings', 'catalog', 'errands', 'payments'],
  turn: ['playground', 'policy-preview', 'simulations', 'turn'],
  files: ['openapi-import', 'project-file'],
};

const inFolders = (folders) => `^src/(${folders.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const OURS = '^(src|activities|workflows|cli|bin|examples|test|bench|client|console|widget)/';

const layerRules = Object.entries(LAYERS).map(([layer, folders], index) => {
  const allowed = Object.values(LAYERS)
    .slice(0, index + 1)
    .flat();
  return forbid(
    `${layer}-imports-only-earlier-layers`,
    { path: inFolders(folders) },
    { path: '^src/', pathNot: inFolders(allowed) },
  );
});

export default {
  forbidden: [
    ...layerRules,
    forbid(
      'every-folder-has-a-layer',
      { path: '^src/[^/]+/', pathNot: inFolders(Object.values(LAYERS).flat()) },
      {},
    ),
    forbid(
      'workflows-stand-alone',
      { path: '^workflows/' },
      { pathNot: '^workflows/|node_modules/@temporalio/(workflow|common)/' },
    ),
    forbid(
      'src-knows-only-the-contract',
      { path: '^src/' },
      { path: OURS, pathNot: '^src/|^workflows/contract' },
    ),
    forbid(
      'activities-know-src-and-the-contract',
      { path: '^activities/' },
      { path: OURS, pathNot: '^(src|activities)/|^workflows/contract' },
    ),
    forbid('client-stands-alone', { path: '^client/' }, { path: OURS, pathNot: '^client/' }),
    forbid(
      'console-knows-only-the-client',
      { path: '^console/' },
      { path: OURS, pathNot: '^(console|client)/' },
    ),
    forbid('launcher-has-no-dependencies', { path: '^bin/' }, { path: 'node_modules' }),
    forbid('widget-stands-alone', { path: '^widget/' }, { path: OURS, pathNot: '^widget/' }),
    // Types may refer to each other, since they are gone at run time.
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ],
  options: {
    doNotFollow: { path: 'node_modules|^dist/' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
