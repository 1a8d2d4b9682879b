import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const repository = fileURLToPath(new URL('../..', import.meta.url));

export default defineConfig({
  plugins: [react()],
  logLevel: 'warn',
  resolve: { tsconfigPaths: true },
  build: {
    outDir: resolve(repository, process.env.MONTAGU_DIST ?? 'dist', 'web'),
    emptyOutDir: true,
    license: { fileName: 'licenses.txt' },
    // The content security policy allows files only.
    assetsInlineLimit: 0,
  },
});
