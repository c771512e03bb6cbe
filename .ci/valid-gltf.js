// See valid-gltf, which runs this.
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const validator = require('gltf-validator');

const [karakuri, suite, scratch] = process.argv.slice(2);

async function errorsIn(file) {
  const report = await validator.validateBytes(fs.readFileSync(file), {
    maxIssues: 0,
    externalResourceFunction: async (uri) => fs.readFileSync(path.join(path.dirname(file), decodeURIComponent(uri))),
  });
  return report.issues.messages.filter((issue) => issue.severity === 0).map((issue) => `${issue.code} at ${issue.pointer}`);
}

async function main() {
  const pairs = JSON.parse(fs.readFileSync(path.join(suite, 'pairs.json')));
  const byTarget = new Map(
    pairs.filter((pair) => pair.target).map((pair) => [pair.target, pair]),
  );
  if (byTarget.size === 0) throw new Error(`${suite} has no glTF target`);
  for (const pair of byTarget.values()) {
    const target = path.join(suite, pair.target);
    const out = path.join(scratch, 'out.glb');
    execFileSync(karakuri, ['convert', target, '--from', path.join(suite, pair.source), '--clip', pair.clip, '-o', out]);
    const old = new Set(await errorsIn(target));
    const added = (await errorsIn(out)).filter((error) => !old.has(error));
    console.log(added.length === 0 ? 'ok  ' : 'FAIL', pair.name, ...added.slice(0, 10));
    if (added.length > 0) process.exitCode = 1;
  }
}

main();
