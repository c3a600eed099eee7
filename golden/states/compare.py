#!/usr/bin/env python3
"""Takes a state in another emulator, lets it and Twinpad go on, and compares the picture and the RAM.

Run it from the project's root. It needs ffmpeg, and Debian's libretro-nestopia or fceux and xvfb. For
FCEUmm it needs Chromium, and a folder in which npm has installed playwright-core,
@emulatorjs/emulatorjs@4.2.3 and @emulatorjs/core-fceumm@4.2.3. What is in the output folder already is reused.
"""

import argparse
import ctypes as c
import os
import shlex
import struct
import subprocess
from collections import Counter
from pathlib import Path

HERE = Path(__file__).parent
TWINPAD = shlex.split(os.environ.get("TWINPAD", "./twinpad"))
NESTOPIA = "/usr/lib/x86_64-linux-gnu/libretro/nestopia_libretro.so"
LATER, WIDTH, SHOWN_LINES, RAM_SIZE = 120, 256, 224, 2048
STACK = range(0x100, 0x200)


def run(*command, **options) -> bytes:
    return subprocess.run(list(map(str, command)), check=True, capture_output=True, timeout=120, **options).stdout


def file(stem: Path, extension: str) -> Path:
    return Path(f"{stem}.{extension}")


def pixels(png: Path) -> bytes:
    return run("ffmpeg", "-i", png, "-f", "rawvideo", "-pix_fmt", "rgba", "-")


def nestopia(rom: Path, out: Path, args) -> None:
    system_directory, pixel_format, system_ram = 9, 10, 2
    buttons = [8, 0, 2, 3, 4, 5, 6, 7]
    core, folder, now = c.CDLL(NESTOPIA), c.c_char_p(bytes(out.parent)), {}

    def environment(command, data):
        if command == system_directory:
            c.cast(data, c.POINTER(c.c_char_p))[0] = folder
        return command in (system_directory, pixel_format)

    def picture(data, width, height, pitch):
        now["picture"] = c.string_at(data, pitch * height)

    def button(port, device, _, number):
        return now["pad"] >> buttons.index(number) & 1 if (port, device) == (0, 1) and number in buttons else 0

    callbacks = {
        "environment": c.CFUNCTYPE(c.c_bool, c.c_uint, c.c_void_p)(environment),
        "video_refresh": c.CFUNCTYPE(None, c.c_void_p, c.c_uint, c.c_uint, c.c_size_t)(picture),
        "input_state": c.CFUNCTYPE(c.c_int16, *[c.c_uint] * 4)(button),
        "audio_sample_batch": c.CFUNCTYPE(c.c_size_t, c.c_void_p, c.c_size_t)(lambda _, count: count),
        "input_poll": c.CFUNCTYPE(None)(lambda: None),
    }
    for name, callback in callbacks.items():
        getattr(core, f"retro_set_{name}")(callback)
    core.retro_init()
    path, data = c.create_string_buffer(bytes(rom)), c.create_string_buffer(rom.read_bytes())
    if not core.retro_load_game((c.c_size_t * 4)(c.addressof(path), c.addressof(data), len(data) - 1, 0)) & 1:
        raise ValueError("Nestopia refuses this game")
    for port in (0, 1):
        core.retro_set_controller_port_device(port, 1)

    def play(pads):
        for now["pad"] in pads:
            core.retro_run()

    play(int(line, 16) for line in args.input.read_text().split())
    state = c.create_string_buffer(core.retro_serialize_size())
    core.retro_serialize(state, c.c_size_t(len(state)))
    block = struct.pack("<I", len(state)) + state.raw + bytes(-len(state) % 8)
    file(out, "state").write_bytes(b"RASTATE\x01MEM " + block + b"END \0\0\0\0")
    play([0] * LATER)
    core.retro_get_memory_data.restype = c.c_void_p
    file(out, "ram").write_bytes(c.string_at(core.retro_get_memory_data(system_ram), RAM_SIZE))
    file(out, "pixels").write_bytes(now["picture"])
    core.retro_unload_game()
    core.retro_deinit()


def fceumm(rom: Path, out: Path, args) -> None:
    run("node", HERE / "fceumm.mjs", args.packages, rom, args.input, LATER, out)
    end = file(out, "end").read_bytes()
    file(out, "ram").write_bytes(end.split(b"RAM\0" + struct.pack("<I", RAM_SIZE))[1][:RAM_SIZE])
    file(out, "pixels").write_bytes(pixels(file(out, "png")))


def fceux(rom: Path, out: Path, args) -> None:
    settings = {"INPUT": str(args.input), "LATER": str(LATER), "OUT": str(out), "HOME": str(out.parent)}
    command = ["/usr/games/fceux", "--sound", 0, "--loadlua", (HERE / "fceux.lua").resolve(), rom]
    run("timeout", 60, "xvfb-run", "-a", *command, env=os.environ | settings)
    file(out, "pixels").write_bytes(file(out, "gd").read_bytes()[11:])


def shown(picture: bytes) -> list[int]:
    """The middle lines, since emulators crop the others."""
    colours = memoryview(picture).cast("I")
    margin = (len(colours) - WIDTH * SHOWN_LINES) // 2
    return list(colours[margin : len(colours) - margin])


def differing_pixels(ours: bytes, theirs: bytes) -> int:
    """Palettes differ, so each colour is paired with the one that it most often meets, both ways round."""
    pairs = Counter(zip(shown(ours), shown(theirs), strict=True))
    rarest_first = pairs.most_common()[::-1]
    return max(pairs.total() - sum({pair[side]: count for pair, count in rarest_first}.values()) for side in (0, 1))


def compare(rom: Path, out: Path) -> str:
    """Emulators end a frame at different lines, so a byte may also be as it is a frame sooner or later."""
    rams = []
    for frames in (LATER - 1, LATER + 1, LATER):
        outputs = ["--dump", f"ram={out}.our-ram", "--screenshot", file(out, "our.png")]
        run(*TWINPAD, "run", rom, "--load-state", file(out, "state"), "--frames", frames, *outputs)
        rams.append(file(out, "our-ram").read_bytes())
    theirs = file(out, "ram").read_bytes()
    unequal = [at for at in range(RAM_SIZE) if at not in STACK and theirs[at] != rams[-1][at]]
    wrong = [f"{at:03x}" for at in unequal if all(theirs[at] != ram[at] for ram in rams)]
    picture = differing_pixels(pixels(file(out, "our.png")), file(out, "pixels").read_bytes())
    return f"{picture} pixels differ, {len(unequal) - len(wrong)} bytes a frame off, {len(wrong)} differ {' '.join(wrong[:8])}"


def main() -> None:
    emulators = {emulator.__name__: emulator for emulator in (nestopia, fceumm, fceux)}
    absolute = lambda name: Path(name).resolve()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("emulator", choices=emulators)
    parser.add_argument("input", type=absolute, help="pad 1 in hex, a line for each frame up to the state")
    parser.add_argument("folder", type=absolute, help="for the states and the pictures")
    parser.add_argument("roms", type=absolute, nargs="+")
    parser.add_argument("--packages", default=".", help="the folder with FCEUmm's node_modules")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    for rom in args.roms:
        out = args.folder / f"{rom.stem}.{args.emulator}"
        try:
            if not file(out, "pixels").exists():
                emulators[args.emulator](rom, out, args)
            print(f"{out.name}: {compare(rom, out)}", flush=True)
        except subprocess.CalledProcessError as failure:
            print(f"{out.name}: failed: {failure.stderr.decode()[-400:]}", flush=True)


if __name__ == "__main__":
    main()
