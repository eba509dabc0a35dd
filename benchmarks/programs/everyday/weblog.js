// The same work as weblog.lox.

const size = Number(process.argv[2] ?? 10);
let seed = 1;

function randomBelow(limit) {
  seed = seed * 48271 % 2147483647;
  return seed % limit;
}

const sections = ["news", "shop", "blog", "help", "forum", "docs"];
const sources = ["newsletter", "search", "social", "partner", "advert"];
const agents = [
  "Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/120.0",
  "Mozilla/5.0 (X11; Linux x86_64) Firefox/121.0",
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_2) Safari/604.1",
  "Mozilla/5.0 (Linux; Android 14) Chrome/120.0 Mobile",
  "Mozilla/5.0 (compatible; ExampleBot/2.1)",
];
const idleSeconds = 1800;

const pick = (items) => items[randomBelow(items.length)];

const twoDigits = (n) => String(n).padStart(2, "0");

const makeClient = () => [`10.${randomBelow(4)}.${randomBelow(256)}.${randomBelow(256)}`, pick(agents)];

function makeTarget() {
  const kind = randomBelow(10);
  if (kind < 2) return `/static/image-${randomBelow(300)}.png`;
  const path = `/${pick(sections)}/page-${randomBelow(randomBelow(800) + 1)}`;
  return kind < 4 ? `${path}?lang=en&source=${pick(sources)}` : path;
}

function makeLog(requests) {
  const online = Array.from({ length: 200 }, makeClient);
  const lines = [];
  for (let i = 0; i < requests; i++) {
    const slot = randomBelow(online.length);
    if (randomBelow(6) === 0) online[slot] = makeClient();
    const [address, agent] = online[slot];
    const second = Math.floor(i * 86400 / requests);
    const time = [Math.floor(second / 3600), Math.floor(second / 60) % 60, second % 60].map(twoDigits).join(":");
    const request = `GET ${makeTarget()} HTTP/1.1`;
    const outcome = `${randomBelow(25) === 0 ? 404 : 200} ${200 + randomBelow(50000)}`;
    lines.push(`${address} - - [12/Mar/2024:${time} +0000] "${request}" ${outcome} "-" "${agent}"`);
  }
  return lines;
}

function parseQuery(query) {
  const parameters = {};
  for (const pair of query.split("&")) {
    const [name, value] = pair.split("=");
    parameters[name] = value;
  }
  return parameters;
}

class Request {
  constructor(line) {
    const quoted = line.split('"');
    const prefix = quoted[0].split(" ");
    const [, hours, minutes, seconds] = prefix[3].split(":");
    const [path, query] = quoted[1].split(" ")[1].split("?");
    this.address = prefix[0];
    this.second = Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
    this.path = path;
    this.parameters = query ? parseQuery(query) : {};
    this.status = Number(quoted[2].trim().split(" ")[0]);
    this.agent = quoted[5];
  }

  isPageView() {
    return this.status === 200 && !this.path.startsWith("/static/") && !this.agent.toLowerCase().includes("bot");
  }
}

function findVisits(lines) {
  const visits = [];
  const latest = new Map();
  for (const line of lines) {
    const request = new Request(line);
    if (!request.isPageView()) continue;
    const client = `${request.address} ${request.agent}`;
    let visit = latest.get(client);
    if (!visit || request.second - visit.at(-1).second > idleSeconds) {
      visit = [];
      latest.set(client, visit);
      visits.push(visit);
    }
    visit.push(request);
  }
  return visits;
}

function printTop(title, names) {
  const counts = new Map();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const ranked = [...counts].sort((a, b) => b[1] - a[1]);
  console.log(`${title}: ${counts.size}`);
  for (const [name, count] of ranked.slice(0, 3)) console.log(`  ${count} ${name}`);
}

function report(lines) {
  const visits = findVisits(lines);
  const pages = [];
  const steps = [];
  const journeys = [];
  for (const visit of visits) {
    const paths = visit.map((request) => request.path);
    pages.push(...paths);
    for (let i = 1; i < paths.length; i++) steps.push(`${paths[i - 1]} > ${paths[i]}`);
    journeys.push(paths.map((path) => path.split("/")[1]).join(" > "));
  }
  console.log(`${visits.length} visits, ${pages.length} page views`);
  printTop("sources", visits.map((visit) => visit[0].parameters.source ?? "direct"));
  printTop("pages", pages);
  printTop("steps", steps);
  printTop("journeys", journeys);
}

const lines = makeLog(size * 10000);
for (let pass = 0; pass < 8; pass++) {
  const start = performance.now();
  report(lines);
  console.log("round seconds:");
  console.log((performance.now() - start) / 1000);
}
