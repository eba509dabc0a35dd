// The same work as packages.lox.

const size = Number(process.argv[2] ?? 10);
let seed = 1;

function randomBelow(limit) {
  seed = seed * 48271 % 2147483647;
  return seed % limit;
}

const topics = ["http", "json", "log", "test", "crypto", "date", "cache", "image", "sql", "text"];
const roles = ["core", "utils", "client", "parser", "types", "plugin", "stream"];
const versions = ["0.9.4", "1.0.0", "1.2.11", "1.10.3", "2.0.1"];

const packageName = (id) => `${topics[id % 10]}-${roles[id % 7]}${Math.floor(id / 70)}`;

function makeRequirements(count, below) {
  const requirements = [];
  for (let i = 0; i < count; i++) {
    const name = packageName(randomBelow(randomBelow(below) + 1));
    requirements.push(`${name}>=${versions[randomBelow(versions.length)]}`);
  }
  return requirements.join(", ");
}

function makeIndex(packages) {
  const lines = [];
  for (let id = 0; id < packages; id++) {
    for (const version of versions) {
      const count = id < 20 ? 0 : randomBelow(6);
      lines.push(`${packageName(id)} ${version}: ${makeRequirements(count, id)}`);
    }
  }
  return lines.join("\n");
}

function parseRequirements(text) {
  if (text === "") return new Map();
  return new Map(text.split(",").map((requirement) => requirement.trim().split(">=")));
}

function parseIndex(text) {
  const index = new Map();
  for (const line of text.split("\n")) {
    const [release, requirements] = line.split(": ");
    const [name, version] = release.split(" ");
    if (!index.has(name)) index.set(name, new Map());
    index.get(name).set(version, parseRequirements(requirements));
  }
  return index;
}

function isNewer(a, b) {
  const left = a.split(".").map(Number);
  const right = b.split(".").map(Number);
  for (let i = 0; i < left.length; i++) {
    if (left[i] !== right[i]) return left[i] > right[i];
  }
  return false;
}

function select(index, wanted) {
  const selected = new Map();
  const seen = new Set();
  const pending = [wanted];
  while (pending.length > 0) {
    for (const [name, version] of pending.pop()) {
      const release = `${name}@${version}`;
      if (seen.has(release)) continue;
      seen.add(release);
      if (!selected.has(name) || isNewer(version, selected.get(name))) selected.set(name, version);
      pending.push(index.get(name).get(version));
    }
  }
  return selected;
}

function installStages(index, selected) {
  const waiting = new Map();
  const dependants = new Map();
  for (const [name, version] of selected) {
    const requirements = index.get(name).get(version);
    waiting.set(name, requirements.size);
    for (const required of requirements.keys()) {
      if (!dependants.has(required)) dependants.set(required, []);
      dependants.get(required).push(name);
    }
  }
  const stages = [];
  let ready = [...waiting.keys()].filter((name) => waiting.get(name) === 0);
  while (ready.length > 0) {
    stages.push(ready.sort());
    const next = [];
    for (const name of ready) {
      for (const dependant of dependants.get(name) ?? []) {
        const count = waiting.get(dependant) - 1;
        waiting.set(dependant, count);
        if (count === 0) next.push(dependant);
      }
    }
    ready = next;
  }
  return stages;
}

function lockFile(stages, selected) {
  const lines = [];
  stages.forEach((stage, i) => {
    lines.push(`[stage ${i + 1}]`);
    for (const name of stage) lines.push(`${name} = "${selected.get(name)}"`);
  });
  return lines.join("\n");
}

function report(indexText, projects) {
  const index = parseIndex(indexText);
  const installs = new Map();
  let characters = 0;
  let deepest = 0;
  for (const project of projects) {
    const selected = select(index, parseRequirements(project));
    const stages = installStages(index, selected);
    characters += lockFile(stages, selected).length;
    deepest = Math.max(deepest, stages.length);
    for (const name of selected.keys()) installs.set(name, (installs.get(name) ?? 0) + 1);
  }
  console.log(`${installs.size} packages, up to ${deepest} stages, ${characters} characters`);
  const ranked = [...installs].sort((a, b) => b[1] - a[1]);
  for (const [name, count] of ranked.slice(0, 3)) console.log(`  ${count} ${name}`);
}

const packages = size * 800;
const indexText = makeIndex(packages);
const projects = Array.from({ length: size * 128 }, () => makeRequirements(8, packages));
for (let pass = 0; pass < 8; pass++) {
  const start = performance.now();
  report(indexText, projects);
  console.log("round seconds:");
  console.log((performance.now() - start) / 1000);
}
