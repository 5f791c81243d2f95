"""A tiny game for the tests of `recording.command`. It jumps at `jump_speed`, and goes wrong on request."""
import csv
import json
import os
import subprocess
import sys
import time
from pathlib import Path

mode, rate, frames, inputs, output, tuning = sys.argv[1:7]
rows = list(csv.DictReader(Path(inputs).read_text(encoding="utf-8").splitlines()))
values = json.loads(Path(tuning).read_text(encoding="utf-8"))
with open("starts", "a", encoding="utf-8") as starts:
    starts.write(
        json.dumps({"arguments": sys.argv[1:], "rows": rows, "tuning": values, "process": os.getpid()}) + "\n"
    )
print("\n".join(f"line {number}" for number in range(1000)), flush=True)

if mode in ("hang", "leave_child"):
    child = subprocess.Popen(["sleep", "600"])
    Path("child").write_text(str(child.pid))
if mode == "hang":
    time.sleep(600)
if mode == "quiet":
    os.close(1)
    os.close(2)
    time.sleep(0.1)
if mode == "alone":
    os.mkdir("lock")
    time.sleep(0.05)
    os.rmdir("lock")
if mode == "together":
    while len(Path("starts").read_text().splitlines()) == 2:
        time.sleep(0.01)
if mode == "ask":
    sys.stdin.read()
if mode == "nothing":
    sys.exit(0)

step = 1 / (60 if mode == "own_rate" else int(rate))
speed = values.get("jump_speed", 6)
if mode == "noisy":
    speed += 0.005 * len(Path("starts").read_text().splitlines())
lines = ["time,x,y,z,grounded"]
height = rise = 0.0
for frame, row in enumerate(rows[:-1] if mode == "early" else rows):
    if row.get("input.jump") == "1" and height == 0:
        rise = speed
    height = max(height + rise * step - 15 * step * step / 2, 0)
    rise = rise - 15 * step if height > 0 else 0
    lines.append(f"{frame * step},0,{height},0,{int(height == 0)}")
if mode == "half_rate":
    lines = lines[:1] + lines[1::2]
if mode == "no_time":
    lines = [line.split(",", 1)[1] for line in lines]
if mode == "garbled":
    lines[5] = "0.07,0,oops,0,1"
Path(output).write_text("\n".join(lines) + "\n")
if mode == "fail":
    os.write(2, b"::error::out of \x1b[31mcheese \xff\n")
    sys.exit(3)
if mode == "crash":
    os.abort()
