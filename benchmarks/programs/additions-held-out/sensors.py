# Reads a JSON export of sensors, drops the bad readings, notes each peak, and writes it again.
import json
import sys


def main():
    export = json.load(sys.stdin)
    dropped = 0
    for device in export["devices"]:
        good = [reading for reading in device["readings"] if reading["ok"]]
        dropped += len(device["readings"]) - len(good)
        device["readings"] = good
        device["peak"] = max((reading["value"] for reading in good), default=None)
    text = json.dumps(export, separators=(",", ":"), ensure_ascii=False)
    print(f"{len(export['devices'])} devices, {dropped} readings dropped, {len(text)} characters")
    print(text[-300:])


main()
