// The programs that the tests and the benchmark drive: Chromium, and the built `wasit`.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
export const DESKTOP = { viewport: { width: 1200, height: 800 } };

export const here = dirname(fileURLToPath(import.meta.url));

/** @type {(program: string) => string} */
export function onPath(program) {
  const path = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, program)).find(existsSync);
  assert.ok(path, `${program} is not on PATH`);
  return path;
}

export const launchChromium = () => chromium.launch({ executablePath: onPath("chromium") });

/**
 * Its standard output. It runs in `records`.
 * @type {(args: string[], input?: string) => string}
 */
export function wasit(args, input = "") {
  const program = process.env.WASIT ?? join(here, "../../target/debug/wasit");
  const run = spawnSync(program, args, { cwd: join(here, "records"), input, encoding: "utf8", env: { LC_ALL: "C" }, maxBuffer: 1 << 28 });
  assert.ok(run.status === 0 || run.status === 1, run.error ?? run.stderr);
  return run.stdout;
}
