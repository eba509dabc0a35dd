-- The same work as lines.lox.

local bytes_by_host, requests, failures = {}, 0, 0

for line in io.lines() do
  if line:sub(1, 1) ~= "#" then
    local host, method, _, status, bytes = line:match("^(%S+) (%S+) (%S+) (%S+) (%S+)")
    requests = requests + 1
    if method ~= "GET" and tonumber(status) >= 400 then failures = failures + 1 end
    bytes_by_host[host] = (bytes_by_host[host] or 0) + tonumber(bytes)
  end
end

print(requests .. " " .. failures)
local hosts = {}
for host in pairs(bytes_by_host) do hosts[#hosts + 1] = host end
table.sort(hosts)
for _, host in ipairs(hosts) do print(host .. " " .. bytes_by_host[host]) end
