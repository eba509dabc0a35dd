# The same work as packages.lox.

import sys
import time
from collections import Counter, defaultdict

size = int(sys.argv[1]) if len(sys.argv) > 1 else 10
seed = 1


def random_below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit


TOPICS = ["http", "json", "log", "test", "crypto", "date", "cache", "image", "sql", "text"]
ROLES = ["core", "utils", "client", "parser", "types", "plugin", "stream"]
VERSIONS = ["0.9.4", "1.0.0", "1.2.11", "1.10.3", "2.0.1"]


def package_name(number):
    return f"{TOPICS[number % 10]}-{ROLES[number % 7]}{number // 70}"


def make_requirements(count, below):
    requirements = []
    for _ in range(count):
        name = package_name(random_below(random_below(below) + 1))
        requirements.append(f"{name}>={VERSIONS[random_below(len(VERSIONS))]}")
    return ", ".join(requirements)


def make_index(packages):
    lines = []
    for number in range(packages):
        for version in VERSIONS:
            count = 0 if number < 20 else random_below(6)
            lines.append(f"{package_name(number)} {version}: {make_requirements(count, number)}")
    return "\n".join(lines)


def parse_requirements(text):
    if not text:
        return {}
    return dict(requirement.strip().split(">=") for requirement in text.split(","))


def parse_index(text):
    index = defaultdict(dict)
    for line in text.split("\n"):
        release, requirements = line.split(": ")
        name, version = release.split(" ")
        index[name][version] = parse_requirements(requirements)
    return index


def version_key(version):
    return tuple(map(int, version.split(".")))


def select(index, wanted):
    selected = {}
    seen = set()
    pending = [wanted]
    while pending:
        for release in pending.pop().items():
            if release in seen:
                continue
            seen.add(release)
            name, version = release
            if name not in selected or version_key(version) > version_key(selected[name]):
                selected[name] = version
            pending.append(index[name][version])
    return selected


def install_stages(index, selected):
    waiting = {}
    dependants = defaultdict(list)
    for name, version in selected.items():
        requirements = index[name][version]
        waiting[name] = len(requirements)
        for required in requirements:
            dependants[required].append(name)
    stages = []
    ready = [name for name, count in waiting.items() if count == 0]
    while ready:
        stages.append(sorted(ready))
        ready = []
        for name in stages[-1]:
            for dependant in dependants[name]:
                waiting[dependant] -= 1
                if waiting[dependant] == 0:
                    ready.append(dependant)
    return stages


def lock_file(stages, selected):
    lines = []
    for number, stage in enumerate(stages, 1):
        lines.append(f"[stage {number}]")
        lines.extend(f'{name} = "{selected[name]}"' for name in stage)
    return "\n".join(lines)


def report(index_text, projects):
    index = parse_index(index_text)
    installs = Counter()
    characters = deepest = 0
    for project in projects:
        selected = select(index, parse_requirements(project))
        stages = install_stages(index, selected)
        characters += len(lock_file(stages, selected))
        deepest = max(deepest, len(stages))
        installs.update(selected.keys())
    print(f"{len(installs)} packages, up to {deepest} stages, {characters} characters")
    for name, count in installs.most_common(3):
        print(f"  {count} {name}")


packages = size * 800
index_text = make_index(packages)
projects = [make_requirements(8, packages) for _ in range(size * 128)]
for _ in range(8):
    start = time.perf_counter()
    report(index_text, projects)
    print("round seconds:")
    print(time.perf_counter() - start)
