import { defineConfig } from "vitest/config";

export default defineConfig({
  build: {
    // The CSP allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: false,
    // lucide's "use client" means nothing outside a server-rendered page.
    rollupOptions: {
      onwarn: (warning, warn) => warning.code === "MODULE_LEVEL_DIRECTIVE" || warn(warning),
    },
  },
  // The catalogues, the palette and the icon live outside this folder.
  server: { fs: { allow: [".."] } },
  test: { environment: "jsdom", setupFiles: "tests/setup.ts", include: ["tests/**/*.test.{ts,tsx}"] },
});
