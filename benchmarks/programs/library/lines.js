// The same work as lines.lox.

const lines = require("node:readline").createInterface({ input: process.stdin });
const bytesByHost = new Map();
let requests = 0;
let failures = 0;

lines.on("line", line => {
  if (line.startsWith("#")) return;
  const [host, method, , status, bytes] = line.split(" ");
  requests++;
  if (method !== "GET" && Number(status) >= 400) failures++;
  bytesByHost.set(host, (bytesByHost.get(host) ?? 0) + Number(bytes));
});

lines.on("close", () => {
  console.log(`${requests} ${failures}`);
  for (const host of [...bytesByHost.keys()].sort()) console.log(`${host} ${bytesByHost.get(host)}`);
});
