// The same work as warehouse.lox.

const size = Number(process.argv[2] ?? 10);
let seed = 1;

function randomBelow(limit) {
  seed = seed * 48271 % 2147483647;
  return seed % limit;
}

function makeJournal(entries) {
  const articles = Math.floor(entries / 20);
  const article = () => 400000 + 7 * randomBelow(randomBelow(articles) + 1);

  const journal = [];
  const open = [];
  for (let i = 0; i < entries; i++) {
    const kind = randomBelow(10);
    if (kind < 3) {
      journal.push(`receive ${article()} ${5 + randomBelow(20)} ${100 + randomBelow(4000)}`);
    } else if (kind < 7 || open.length === 0) {
      const words = [`order SO-${i} C${randomBelow(articles)}`];
      const count = 1 + randomBelow(4);
      for (let line = 0; line < count; line++) words.push(`${article()}x${1 + randomBelow(6)}`);
      journal.push(words.join(" "));
      open.push(`SO-${i}`);
    } else {
      const [id] = open.splice(-1 - randomBelow(Math.min(open.length, 500)), 1);
      journal.push(`${randomBelow(8) === 0 ? "cancel" : "ship"} ${id}`);
    }
  }
  return journal;
}

function add(totals, key, amount) {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}

class Warehouse {
  lots = new Map();
  available = new Map();
  orders = new Map();
  shortages = new Map();
  ledger = new Map();

  post(debit, credit, cents) {
    add(this.ledger, debit, cents);
    add(this.ledger, credit, -cents);
  }

  receive(article, units, cost) {
    if (!this.lots.has(article)) this.lots.set(article, []);
    this.lots.get(article).push({ units, cost });
    add(this.available, article, units);
    this.post("stock", "suppliers", units * cost);
  }

  order(id, customer, lines) {
    const reserved = new Map();
    for (const line of lines) {
      const [article, units] = line.split("x").map(Number);
      if ((this.available.get(article) ?? 0) >= units) {
        add(this.available, article, -units);
        add(reserved, article, units);
      } else {
        add(this.shortages, article, units);
      }
    }
    this.orders.set(id, { customer, reserved });
  }

  cancel(id) {
    for (const [article, units] of this.orders.get(id).reserved) add(this.available, article, units);
    this.orders.delete(id);
  }

  take(article, units) {
    const lots = this.lots.get(article);
    let cents = 0;
    while (units > 0) {
      const lot = lots[0];
      const taken = Math.min(units, lot.units);
      cents += taken * lot.cost;
      units -= taken;
      lot.units -= taken;
      if (lot.units === 0) lots.shift();
    }
    return cents;
  }

  ship(id) {
    const { customer, reserved } = this.orders.get(id);
    this.orders.delete(id);
    let cents = 0;
    for (const [article, units] of reserved) cents += this.take(article, units);
    this.post("cost of sales", "stock", cents);
    this.post(`customers:${customer}`, "sales", cents + Math.floor(cents / 4));
  }
}

function replay(journal) {
  const warehouse = new Warehouse();
  for (const entry of journal) {
    const words = entry.split(" ");
    const action = words[0];
    if (action === "receive") warehouse.receive(Number(words[1]), Number(words[2]), Number(words[3]));
    else if (action === "order") warehouse.order(words[1], words[2], words.slice(3));
    else if (action === "ship") warehouse.ship(words[1]);
    else warehouse.cancel(words[1]);
  }
  return warehouse;
}

function report(journal) {
  const warehouse = replay(journal);
  console.log(`${warehouse.lots.size} articles, ${warehouse.orders.size} open orders`);
  const balances = new Map();
  for (const [account, cents] of warehouse.ledger) add(balances, account.split(":")[0], cents);
  for (const account of [...balances.keys()].sort()) {
    console.log(`  ${account}: ${(balances.get(account) / 100).toFixed(2)}`);
  }
  const ranked = [...warehouse.shortages].sort((a, b) => b[1] - a[1]);
  for (const [article, units] of ranked.slice(0, 3)) console.log(`  article ${article} is short by ${units}`);
}

const journal = makeJournal(size * 16000);
for (let pass = 0; pass < 8; pass++) {
  const start = performance.now();
  report(journal);
  console.log("round seconds:");
  console.log((performance.now() - start) / 1000);
}
