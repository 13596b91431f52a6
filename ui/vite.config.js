import { defineConfig } from "vitest/config";

export default defineConfig({
  build: {
    // The CSP allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: false,
    // It is read from the program itself, not over a network.
    chunkSizeWarningLimit: 2000,
    // lucide's "use client" means nothing outside a server-rendered page.
    rollupOptions: {
      onwarn: (warning, warn) => warning.code === "MODULE_LEVEL_DIRECTIVE" || warn(warning),
    },
  },
  // The catalogues, the palette and the icon live outside this folder.
  server: { fs: { allow: [".."] } },
  test: {
    environment: "jsdom",
    setupFiles: "tests/setup.ts",
    include: ["tests/**/*.test.{ts,tsx}"],
    // Speed is the benchmark's business, so a loaded machine must not fail a test.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
