export default {
  build: {
    outDir: '../dist/widget',
    emptyOutDir: true,
    lib: { entry: 'main.ts', name: 'countersign', formats: ['iife'], fileName: () => 'widget.js' },
  },
};
