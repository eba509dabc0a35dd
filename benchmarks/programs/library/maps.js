// The same work as maps.lox.

const size = Number(process.argv[2] ?? 10);
let seed = 1;

function randomBelow(limit) {
  seed = seed * 48271 % 2147483647;
  return seed % limit;
}

function countNames(names, draws) {
  const counts = new Map();
  for (let i = 0; i < draws; i++) {
    const name = names[randomBelow(randomBelow(names.length) + 1)];
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  let check = 0;
  for (const [name, count] of counts) check += name.length * count;
  return check + counts.size;
}

function toggleSessions(users, events) {
  const openedAt = new Map();
  let total = 0;
  for (let time = 0; time < events; time++) {
    const user = randomBelow(users) * 7919;
    if (openedAt.has(user)) {
      total += time - openedAt.get(user);
      openedAt.delete(user);
    } else {
      openedAt.set(user, time);
    }
  }
  return total + openedAt.size;
}

function groupByOwner(owners, items) {
  const groups = new Map();
  for (let item = 0; item < items; item++) {
    const owner = owners[randomBelow(owners.length)];
    if (!groups.has(owner)) groups.set(owner, []);
    groups.get(owner).push(item);
  }
  let total = 0;
  for (const [owner, group] of groups) total += owner.rate * group.length;
  return total;
}

const keys = size * 4500;
const names = Array.from({ length: keys }, (_, i) => `user-${i}`);
const owners = Array.from({ length: keys }, (_, i) => ({ rate: i % 10 }));
for (let pass = 0; pass < 20; pass++) {
  console.log(countNames(names, keys * 10));
  console.log(toggleSessions(keys, keys * 10));
  console.log(groupByOwner(owners, keys * 3));
}
