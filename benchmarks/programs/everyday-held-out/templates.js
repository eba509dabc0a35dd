// The same work as templates.lox.

const size = Number(process.argv[2] ?? 10);
let seed = 1;

function randomBelow(limit) {
  seed = seed * 48271 % 2147483647;
  return seed % limit;
}

const template = `\
<h1>{{shop.name}}</h1><p style="color: {{theme.colour}}; font: {{theme.font}}">
{{words.greeting}} {{customer.name}},</p><p>{{words.thanks}} ({{id|upper}})</p><table>
{{#items}}<tr><td>{{title}}{{#gift}} ({{words.gift}}){{/gift}}</td><td>{{quantity}}</td>
<td>{{cents|money}} {{shop.currency}}</td></tr>{{/items}}</table>
{{#note}}<blockquote>{{note}}</blockquote>{{/note}}<p>{{customer.city|upper}}</p>`;
const defaults = {
  shop: { name: "Nuts & Bolts", currency: "GBP" },
  theme: { colour: "black", font: "serif" },
  words: { greeting: "Dear", thanks: "Thank you for your order", gift: "a gift" },
};
const locales = {
  en: {},
  de: { shop: { currency: "EUR" }, words: { greeting: "Grüß Gott", thanks: "Vielen Dank" } },
  us: { shop: { currency: "USD" }, words: { greeting: "Hi" } },
};
const names = ["Ada", "Grace", "Alan", "Edsger", "Barbara", "Niklaus", "Frances"];
const cities = ["Leeds", "Bremen", "Austin", "Cork", "Graz"];
const products = ["Hex bolt", "Nut & washer", 'Pipe 3/4"', "Hinge <steel>", "Wood screw", "Bracket"];

const pick = (items) => items[randomBelow(items.length)];

function makeItem() {
  return {
    title: `${pick(products)} no. ${randomBelow(500)}`,
    quantity: 1 + randomBelow(20),
    cents: 10 + randomBelow(9000),
    gift: randomBelow(8) === 0,
  };
}

function makeOrder(number) {
  const order = {
    id: `ord-${number}`,
    locale: pick(Object.keys(locales)),
    customer: { name: `${pick(names)} ${String.fromCharCode(65 + randomBelow(26))}.`, city: pick(cities) },
    items: Array.from({ length: 1 + randomBelow(7) }, makeItem),
  };
  if (randomBelow(4) === 0) order.note = `Leave it at door ${randomBelow(90)} & ring`;
  if (randomBelow(5) === 0) order.theme = { colour: "navy" };
  return order;
}

function merge(base, overrides) {
  const merged = Object.assign({}, base);
  for (const [key, value] of Object.entries(overrides)) {
    merged[key] = value.constructor === Object && key in base ? merge(base[key], value) : value;
  }
  return merged;
}

function parse(text) {
  const [first, ...pieces] = text.split("{{");
  const open = [[{ kind: "text", text: first }]];
  for (const piece of pieces) {
    const [tag, after] = piece.split("}}");
    if (tag.startsWith("#")) {
      const body = [];
      open.at(-1).push({ kind: "section", name: tag.slice(1), body });
      open.push(body);
    } else if (tag.startsWith("/")) {
      open.pop();
    } else {
      const [name, filter = "text"] = tag.split("|");
      open.at(-1).push({ kind: "value", name, filter });
    }
    open.at(-1).push({ kind: "text", text: after });
  }
  return open[0];
}

const filters = {
  text: String,
  upper: (text) => text.toUpperCase(),
  money: (cents) => (cents / 100).toFixed(2),
};

function escape(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;");
}

function lookUp(name, scopes) {
  const path = name.split(".");
  const scope = scopes.findLast((candidate) => path[0] in candidate);
  return scope && path.reduce((value, key) => value[key], scope);
}

function render(nodes, scopes, out) {
  for (const node of nodes) {
    if (node.kind === "text") {
      out.push(node.text);
      continue;
    }
    const value = lookUp(node.name, scopes);
    if (node.kind === "value") {
      out.push(escape(filters[node.filter](value)));
    } else if (Array.isArray(value)) {
      for (const item of value) {
        scopes.push(item);
        render(node.body, scopes, out);
        scopes.pop();
      }
    } else if (value) {
      render(node.body, scopes, out);
    }
  }
}

function report(orders) {
  const nodes = parse(template);
  const characters = new Map();
  let longest = "";
  for (const order of orders) {
    const out = [];
    render(nodes, [merge(merge(defaults, locales[order.locale]), order)], out);
    const mail = out.join("");
    characters.set(order.locale, (characters.get(order.locale) ?? 0) + mail.length);
    if (mail.length > longest.length) longest = mail;
  }
  for (const locale of [...characters.keys()].sort()) {
    console.log(`${locale}: ${characters.get(locale)} characters`);
  }
  console.log(longest);
}

const orders = Array.from({ length: size * 1920 }, (_, number) => makeOrder(number));
for (let pass = 0; pass < 8; pass++) {
  const start = performance.now();
  report(orders);
  console.log("round seconds:");
  console.log((performance.now() - start) / 1000);
}
