// The same work as sales.lox.

const size = Number(process.argv[2] ?? 10);
let seed = 1;

function randomBelow(limit) {
  seed = seed * 48271 % 2147483647;
  return seed % limit;
}

const regions = ["north", "south", "east", "west", "centre", "coast", "islands", "abroad"];

const twoDigits = (n) => String(n).padStart(2, "0");

function makeCsv(orders) {
  const lines = ["date,region,customer,product,quantity,price"];
  for (let i = 0; i < orders; i++) {
    const date = `2024-${twoDigits(1 + randomBelow(12))}-${twoDigits(1 + randomBelow(28))}`;
    const region = regions[randomBelow(regions.length)];
    const customer = `customer-${randomBelow(Math.floor(orders / 5))}`;
    const product = `SKU${1000 + randomBelow(randomBelow(2000) + 1)}`;
    const quantity = 1 + randomBelow(12);
    const price = ((99 + randomBelow(20000)) / 100).toFixed(2);
    lines.push(`${date},${region},${customer},${product},${quantity},${price}`);
  }
  return lines.join("\n");
}

function parse(csv) {
  const lines = csv.split("\n");
  const header = lines[0].split(",");
  return lines.slice(1).map((line) => {
    const cells = line.split(",");
    const row = {};
    for (let i = 0; i < header.length; i++) row[header[i]] = cells[i];
    row.quantity = Number(row.quantity);
    row.cents = Math.round(Number(row.price) * 100) * row.quantity;
    return row;
  });
}

function summarise(rows, nameOf) {
  const groups = new Map();
  for (const row of rows) {
    const name = nameOf(row);
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name).push(row);
  }
  const summaries = [];
  for (const [name, group] of groups) {
    let units = 0;
    let cents = 0;
    for (const row of group) {
      units += row.quantity;
      cents += row.cents;
    }
    summaries.push({ name, orders: group.length, units, cents });
  }
  return summaries.sort((a, b) => b.cents - a.cents || (a.name < b.name ? -1 : 1));
}

function format({ name, orders, units, cents }) {
  const revenue = (cents / 100).toFixed(2).padStart(14);
  return `${name.padEnd(20)}${String(orders).padStart(8)}${String(units).padStart(8)}${revenue}`;
}

function printTop(rows, nameOf) {
  const lines = summarise(rows, nameOf).map(format);
  console.log(lines.slice(0, 3).join("\n"));
  console.log(`${lines.length} lines, ${lines.join("\n").length} characters`);
}

function report(csv) {
  const rows = parse(csv);
  printTop(rows, (row) => `${row.region} ${row.date.slice(0, 7)}`);
  printTop(rows, (row) => row.product);
  printTop(rows, (row) => row.customer);
}

const csv = makeCsv(size * 12000);
for (let pass = 0; pass < 8; pass++) {
  const start = performance.now();
  report(csv);
  console.log("round seconds:");
  console.log((performance.now() - start) / 1000);
}
