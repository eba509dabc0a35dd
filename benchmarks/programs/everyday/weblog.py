# The same work as weblog.lox.

import sys
import time
from collections import Counter
from itertools import pairwise

size = int(sys.argv[1]) if len(sys.argv) > 1 else 10
seed = 1


def random_below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit


SECTIONS = ["news", "shop", "blog", "help", "forum", "docs"]
SOURCES = ["newsletter", "search", "social", "partner", "advert"]
AGENTS = [
    "Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/120.0",
    "Mozilla/5.0 (X11; Linux x86_64) Firefox/121.0",
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_2) Safari/604.1",
    "Mozilla/5.0 (Linux; Android 14) Chrome/120.0 Mobile",
    "Mozilla/5.0 (compatible; ExampleBot/2.1)",
]
IDLE_SECONDS = 1800


def pick(items):
    return items[random_below(len(items))]


def make_client():
    return f"10.{random_below(4)}.{random_below(256)}.{random_below(256)}", pick(AGENTS)


def make_target():
    kind = random_below(10)
    if kind < 2:
        return f"/static/image-{random_below(300)}.png"
    path = f"/{pick(SECTIONS)}/page-{random_below(random_below(800) + 1)}"
    return f"{path}?lang=en&source={pick(SOURCES)}" if kind < 4 else path


def make_log(requests):
    online = [make_client() for _ in range(200)]
    lines = []
    for i in range(requests):
        slot = random_below(len(online))
        if random_below(6) == 0:
            online[slot] = make_client()
        address, agent = online[slot]
        second = i * 86400 // requests
        clock = f"{second // 3600:02}:{second // 60 % 60:02}:{second % 60:02}"
        request = f"GET {make_target()} HTTP/1.1"
        outcome = f"{404 if random_below(25) == 0 else 200} {200 + random_below(50000)}"
        lines.append(f'{address} - - [12/Mar/2024:{clock} +0000] "{request}" {outcome} "-" "{agent}"')
    return lines


def parse_query(query):
    return dict(pair.split("=") for pair in query.split("&"))


class Request:
    def __init__(self, line):
        quoted = line.split('"')
        prefix = quoted[0].split()
        _, hours, minutes, seconds = prefix[3].split(":")
        path, _, query = quoted[1].split()[1].partition("?")
        self.address = prefix[0]
        self.second = int(hours) * 3600 + int(minutes) * 60 + int(seconds)
        self.path = path
        self.parameters = parse_query(query) if query else {}
        self.status = int(quoted[2].split()[0])
        self.agent = quoted[5]

    def is_page_view(self):
        return self.status == 200 and not self.path.startswith("/static/") and "bot" not in self.agent.lower()


def find_visits(lines):
    visits = []
    latest = {}
    for line in lines:
        request = Request(line)
        if not request.is_page_view():
            continue
        client = (request.address, request.agent)
        visit = latest.get(client)
        if visit is None or request.second - visit[-1].second > IDLE_SECONDS:
            visit = latest[client] = []
            visits.append(visit)
        visit.append(request)
    return visits


def print_top(title, names):
    counts = Counter(names)
    ranked = counts.most_common()
    print(f"{title}: {len(counts)}")
    for name, count in ranked[:3]:
        print(f"  {count} {name}")


def report(lines):
    visits = find_visits(lines)
    pages = []
    steps = []
    journeys = []
    for visit in visits:
        paths = [request.path for request in visit]
        pages.extend(paths)
        steps.extend(f"{before} > {after}" for before, after in pairwise(paths))
        journeys.append(" > ".join(path.split("/")[1] for path in paths))
    print(f"{len(visits)} visits, {len(pages)} page views")
    print_top("sources", [visit[0].parameters.get("source", "direct") for visit in visits])
    print_top("pages", pages)
    print_top("steps", steps)
    print_top("journeys", journeys)


lines = make_log(size * 10000)
for _ in range(8):
    start = time.perf_counter()
    report(lines)
    print("round seconds:")
    print(time.perf_counter() - start)
