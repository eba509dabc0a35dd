// The same work as routes.lox.

const size = Number(process.argv[2] ?? 10);
let seed = 1;

function randomBelow(limit) {
  seed = seed * 48271 % 2147483647;
  return seed % limit;
}

function isBefore(a, b) {
  return a.priority !== b.priority ? a.priority < b.priority : a.order < b.order;
}

class PriorityQueue {
  entries = [];
  pushed = 0;

  isEmpty() {
    return this.entries.length === 0;
  }

  push(priority, item) {
    const entries = this.entries;
    const entry = { priority, order: this.pushed++, item };
    let i = entries.length;
    entries.push(entry);
    while (i > 0) {
      const parent = (i - 1) >> 1;
      if (!isBefore(entry, entries[parent])) break;
      entries[i] = entries[parent];
      i = parent;
    }
    entries[i] = entry;
  }

  pop() {
    const entries = this.entries;
    const first = entries[0];
    const last = entries.pop();
    if (entries.length === 0) return first;
    let i = 0;
    while (2 * i + 1 < entries.length) {
      let child = 2 * i + 1;
      if (child + 1 < entries.length && isBefore(entries[child + 1], entries[child])) child++;
      if (!isBefore(entries[child], last)) break;
      entries[i] = entries[child];
      i = child;
    }
    entries[i] = last;
    return first;
  }
}

const directions = [[1, 0], [0, 1], [-1, 0], [0, -1]];

const keyOf = (x, y) => `${x},${y}`;

function makeTolls(side) {
  const tolls = new Map();
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const isEdge = x === 0 || y === 0 || x === side - 1 || y === side - 1;
      if (isEdge || randomBelow(100) >= 15) tolls.set(keyOf(x, y), 1 + randomBelow(9));
    }
  }
  return tolls;
}

function pathTo(key, cameFrom) {
  const path = [key];
  while (cameFrom.has(key)) {
    key = cameFrom.get(key);
    path.push(key);
  }
  return path.reverse();
}

function describeRoute(tolls, from, to) {
  const goal = keyOf(...to);
  const costs = new Map([[keyOf(...from), 0]]);
  const cameFrom = new Map();
  const frontier = new PriorityQueue();
  frontier.push(0, from);
  while (!frontier.isEmpty()) {
    const { priority: cost, item: [x, y] } = frontier.pop();
    const key = keyOf(x, y);
    if (key === goal) {
      const path = pathTo(goal, cameFrom);
      const middle = path[Math.floor(path.length / 2)];
      return `cost ${cost}, ${path.length} cells by way of ${middle}, ${costs.size} seen`;
    }
    if (cost > costs.get(key)) continue;
    for (const [dx, dy] of directions) {
      const next = keyOf(x + dx, y + dy);
      const toll = tolls.get(next);
      if (toll === undefined) continue;
      const known = costs.get(next);
      if (known === undefined || cost + toll < known) {
        costs.set(next, cost + toll);
        cameFrom.set(next, key);
        frontier.push(cost + toll, [x + dx, y + dy]);
      }
    }
  }
  return "no route";
}

const side = Math.floor(Math.sqrt(size * 25000));
const tolls = makeTolls(side);
const corners = [[0, 0], [side - 1, 0], [side - 1, side - 1], [0, side - 1]];
for (let pass = 0; pass < 8; pass++) {
  const start = performance.now();
  console.log(describeRoute(tolls, corners[pass % 4], corners[(pass + 2) % 4]));
  console.log("round seconds:");
  console.log((performance.now() - start) / 1000);
}
