#!/usr/bin/env python3
"""Time emberwatch beside its peers in one run. See README.md beside this file."""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean, median

HERE = Path(__file__).resolve().parent
SCENES = {
    "ten": "--lights 10 --radius 400",
    "hundred": "--lights 100 --radius 160",
    "tiled": "--layout tiled --size 1280 720 --segments 4000 --lights 200 --radius 128",
    "thousand": "--size 1920 1080 --segments 25000 --lights 1000 --radius 96",
}
WINDOW = ["xvfb-run", "-a", "-s", "-screen 0 1920x1080x24"]
ROUNDS = 3
FRAMES = 9


def figures(name: str, *command: object) -> list[float]:
    """Every `name: number` line that the command prints."""
    words = [str(word) for word in command]
    done = subprocess.run(words, check=False, capture_output=True, text=True, timeout=600)
    found = re.findall(rf"^{name}: (\S+)", done.stdout, re.MULTILINE)
    if not found:
        sys.exit(f"{done.stderr[-500:]}\nno '{name}' from: {' '.join(words)}")
    return [float(word) for word in found]


def make_scene(name: str, seed: int, folder: Path) -> Path:
    path = folder / f"{name}.ron"
    path.write_bytes(subprocess.check_output([HERE / "make_scene.py", "--seed", str(seed), *SCENES[name].split()]))
    return path


def love(scene: Path, mode: str, frames: int = FRAMES) -> float:
    return figures("ms_per_frame", *WINDOW, "love", HERE / "love", scene, mode, frames)[0]


def godot(scene: Path) -> float:
    script = ["--audio-driver", "Dummy", "--path", HERE / "godot", "-s", "lights.gd"]
    return figures("ms_per_frame", *WINDOW, "godot3", *script, scene, 3, scene.with_suffix(".png"))[0]


def lights(args: argparse.Namespace, folder: Path) -> bool:
    ratios, right = [], []
    for name in SCENES:
        scene, picture = make_scene(name, args.seed, folder), folder / "ours.png"
        bench = [args.binary, "bench", "lights", scene, "--method", args.method, "--frames", FRAMES, "--out", picture]
        rounds = [(figures("ms_per_frame", *bench)[0], love(scene, "tuned"), love(scene, "floor")) for _ in range(ROUNDS)]
        ours, tuned, floor = map(median, zip(*rounds))
        ratios.append(tuned / ours)
        right.append(figures("pixels_right", HERE / "check_picture.py", scene, picture, FRAMES)[0])
        row = f"{name:9} ours {ours:7.1f} ms  tuned {tuned:7.1f}  no shadows {floor:6.1f}"
        if args.slow_peers and name != "thousand":
            row += f"  plain {love(scene, 'plain', 3):7.1f}  godot {godot(scene):7.1f}"
        print(f"{row}  pixels right {right[-1]:.4f}", flush=True)
    mean = geometric_mean(ratios)
    print(f"over tuned LOVE: mean {mean:.2f}x, worst {min(ratios):.2f}x; pixels right {min(right):.4f}")
    return mean >= 3 and min(ratios) >= 1.5 and min(right) >= 0.99


def visibility(args: argparse.Namespace, folder: Path) -> bool:
    cgal = folder / "cgal"
    subprocess.check_call(["g++", "-O3", "-DNDEBUG", HERE / "cgal_visibility.cpp", "-lgmp", "-lmpfr", "-o", cgal])
    ratios, wrong = [], 0
    for name in ["hundred", "tiled", "thousand"]:
        scene = make_scene(name, args.seed, folder)
        commands: list[list[object]] = [[args.binary, "bench", "visibility", scene], [cgal, scene]]
        areas = zip(*(figures("area", *command) for command in commands), strict=True)
        wrong += sum(abs(ours - exact) > 1e-3 * exact for ours, exact in areas)
        rounds = [[figures("us_per_query", *command)[0] for command in commands] for _ in range(ROUNDS)]
        ours, theirs = map(median, zip(*rounds))
        ratios.append(theirs / ours)
        print(f"{name:9} ours {ours:7.1f} us  cgal {theirs:7.1f}", flush=True)
    mean = geometric_mean(ratios)
    print(f"over CGAL: mean {mean:.1f}x, worst {min(ratios):.1f}x; {wrong} areas wrong")
    return mean >= 13 and min(ratios) >= 7 and wrong == 0


def levels(args: argparse.Namespace, folder: Path) -> bool:
    yardstick = make_scene("hundred", 1, folder)
    ratios = []
    for level in args.levels:
        bench = [args.binary, "bench", "level", level, "--size", 1280, 720, "--frames", 60]
        rounds = [(figures("ms_per_frame", *bench)[0], love(yardstick, "floor", 30)) for _ in range(ROUNDS)]
        ours, floor = map(median, zip(*rounds))
        ratios.append(ours / floor)
        print(f"{level.name:28} {ours:6.1f} ms = {ratios[-1]:.2f} yardsticks", flush=True)
    print(f"slowest level: {max(ratios):.2f} yardsticks")
    return bool(max(ratios) <= 2.5)


def main() -> int:
    jobs = {"lights": lights, "visibility": visibility, "levels": levels}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=jobs)
    parser.add_argument("binary", type=Path, help="a release build of emberwatch")
    parser.add_argument("levels", type=Path, nargs="*", help="level files, for the job 'levels'")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--method", choices=["extrude", "sweep"], default="extrude")
    parser.add_argument("--slow-peers", action="store_true", help="also time plain LOVE and Godot")
    args = parser.parse_args()
    args.binary = args.binary.resolve()
    with tempfile.TemporaryDirectory() as folder:
        return int(not jobs[args.job](args, Path(folder)))


if __name__ == "__main__":
    sys.exit(main())
