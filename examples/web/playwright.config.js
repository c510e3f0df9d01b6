import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

// The headless shell opens a page in half the time that the whole browser takes.
const onPath = ["chromium-headless-shell", "chromium"].flatMap(
  (name) => process.env.PATH?.split(delimiter).map((folder) => join(folder, name)) ?? [],
);

export default defineConfig({
  projects: [
    { name: "checks", testMatch: "*.spec.js" },
    { name: "tools", testMatch: "*.tool.js" },
  ],
  testDir: "tests",
  outputDir: "target/test-results",
  reporter: "list",
  fullyParallel: true,
  workers: 2,
  // Generous, since nothing here is a test of speed.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: process.env.PAGE_URL,
    contextOptions: { reducedMotion: "reduce" },
    // With neither, Playwright looks for the browser that `npx playwright install` fetches.
    launchOptions: { executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) },
  },
  // The command that users run. Playwright puts the named group in the environment.
  webServer: {
    command: "cargo run --locked -- --port 0",
    wait: { stdout: /Play at (?<page_url>\S+)/ },
    timeout: 600_000,
  },
});
