-- The same work as maps.lox.

local size = tonumber(arg[1] or 10)
local seed = 1

local function random_below(limit)
  seed = seed * 48271 % 2147483647
  return seed % limit
end

local function count_names(names, draws)
  local counts = {}
  for _ = 1, draws do
    local name = names[random_below(random_below(#names) + 1) + 1]
    counts[name] = (counts[name] or 0) + 1
  end
  local check = 0
  for name, count in pairs(counts) do check = check + #name * count + 1 end
  return check
end

local function toggle_sessions(users, events)
  local opened_at, total = {}, 0
  for time = 0, events - 1 do
    local user = random_below(users) * 7919
    if opened_at[user] then
      total = total + time - opened_at[user]
      opened_at[user] = nil
    else
      opened_at[user] = time
    end
  end
  for _ in pairs(opened_at) do total = total + 1 end
  return total
end

local function group_by_owner(owners, items)
  local groups = {}
  for item = 0, items - 1 do
    local owner = owners[random_below(#owners) + 1]
    if not groups[owner] then groups[owner] = {} end
    local group = groups[owner]
    group[#group + 1] = item
  end
  local total = 0
  for owner, group in pairs(groups) do total = total + owner.rate * #group end
  return total
end

local keys = size * 4500
local names, owners = {}, {}
for i = 0, keys - 1 do
  names[i + 1] = "user-" .. i
  owners[i + 1] = {rate = i % 10}
end
for _ = 1, 20 do
  print(count_names(names, keys * 10))
  print(toggle_sessions(keys, keys * 10))
  print(group_by_owner(owners, keys * 3))
end
