# The same work as templates.lox.

import sys
import time
from collections import Counter

size = int(sys.argv[1]) if len(sys.argv) > 1 else 10
seed = 1


def random_below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit


TEMPLATE = """\
<h1>{{shop.name}}</h1><p style="color: {{theme.colour}}; font: {{theme.font}}">
{{words.greeting}} {{customer.name}},</p><p>{{words.thanks}} ({{id|upper}})</p><table>
{{#items}}<tr><td>{{title}}{{#gift}} ({{words.gift}}){{/gift}}</td><td>{{quantity}}</td>
<td>{{cents|money}} {{shop.currency}}</td></tr>{{/items}}</table>
{{#note}}<blockquote>{{note}}</blockquote>{{/note}}<p>{{customer.city|upper}}</p>"""
DEFAULTS = {
    "shop": {"name": "Nuts & Bolts", "currency": "GBP"},
    "theme": {"colour": "black", "font": "serif"},
    "words": {"greeting": "Dear", "thanks": "Thank you for your order", "gift": "a gift"},
}
LOCALES = {
    "en": {},
    "de": {"shop": {"currency": "EUR"}, "words": {"greeting": "Grüß Gott", "thanks": "Vielen Dank"}},
    "us": {"shop": {"currency": "USD"}, "words": {"greeting": "Hi"}},
}
NAMES = ["Ada", "Grace", "Alan", "Edsger", "Barbara", "Niklaus", "Frances"]
CITIES = ["Leeds", "Bremen", "Austin", "Cork", "Graz"]
PRODUCTS = ["Hex bolt", "Nut & washer", 'Pipe 3/4"', "Hinge <steel>", "Wood screw", "Bracket"]


def pick(items):
    return items[random_below(len(items))]


def make_item():
    return {
        "title": f"{pick(PRODUCTS)} no. {random_below(500)}",
        "quantity": 1 + random_below(20),
        "cents": 10 + random_below(9000),
        "gift": random_below(8) == 0,
    }


def make_order(number):
    order = {
        "id": f"ord-{number}",
        "locale": pick(list(LOCALES)),
        "customer": {"name": f"{pick(NAMES)} {chr(65 + random_below(26))}.", "city": pick(CITIES)},
        "items": [make_item() for _ in range(1 + random_below(7))],
    }
    if random_below(4) == 0:
        order["note"] = f"Leave it at door {random_below(90)} & ring"
    if random_below(5) == 0:
        order["theme"] = {"colour": "navy"}
    return order


def merge(base, overrides):
    merged = dict(base)
    for key, value in overrides.items():
        merged[key] = merge(base[key], value) if isinstance(value, dict) and key in base else value
    return merged


def parse(text):
    first, *pieces = text.split("{{")
    opened = [[{"kind": "text", "text": first}]]
    for piece in pieces:
        tag, after = piece.split("}}")
        if tag.startswith("#"):
            body = []
            opened[-1].append({"kind": "section", "name": tag[1:], "body": body})
            opened.append(body)
        elif tag.startswith("/"):
            opened.pop()
        else:
            name, _, filter_name = tag.partition("|")
            opened[-1].append({"kind": "value", "name": name, "filter": filter_name or "text"})
        opened[-1].append({"kind": "text", "text": after})
    return opened[0]


FILTERS = {"text": str, "upper": str.upper, "money": lambda cents: f"{cents / 100:.2f}"}


def escape(text):
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")


def look_up(name, scopes):
    path = name.split(".")
    for value in reversed(scopes):
        if path[0] in value:
            for key in path:
                value = value[key]
            return value
    return None


def render(nodes, scopes, out):
    for node in nodes:
        if node["kind"] == "text":
            out.append(node["text"])
            continue
        value = look_up(node["name"], scopes)
        if node["kind"] == "value":
            out.append(escape(FILTERS[node["filter"]](value)))
        elif isinstance(value, list):
            for item in value:
                scopes.append(item)
                render(node["body"], scopes, out)
                scopes.pop()
        elif value:
            render(node["body"], scopes, out)


def report(orders):
    nodes = parse(TEMPLATE)
    characters = Counter()
    longest = ""
    for order in orders:
        locale = order["locale"]
        out = []
        render(nodes, [merge(merge(DEFAULTS, LOCALES[locale]), order)], out)
        mail = "".join(out)
        characters[locale] += len(mail)
        if len(mail) > len(longest):
            longest = mail
    for locale, count in sorted(characters.items()):
        print(f"{locale}: {count} characters")
    print(longest)


orders = [make_order(number) for number in range(size * 1920)]
for _ in range(8):
    start = time.perf_counter()
    report(orders)
    print("round seconds:")
    print(time.perf_counter() - start)
