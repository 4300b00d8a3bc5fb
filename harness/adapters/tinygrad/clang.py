"""Has one clang process compile many of tinygrad's kernels.

tinygrad starts clang for each kernel, and three quarters of that time go to loading clang. Its
front end takes several files, and waits at each that is a pipe. So the kernels are fed to it one by
one, under tinygrad's own flags, and the machine code is the same byte for byte.
"""

import os
import select
import shlex
import struct
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from tinygrad.runtime.support import compiler_cpu
from tinygrad.runtime.support.elf import elf_loader

_KERNELS_A_PROCESS = 100
_ELF = b"\x7fELF\x02\x01"  # 64 bits, little-endian
_ELF_HEADER = struct.Struct("<40xQ10xHH2x")  # where the sections' table is, its row size, its rows


class Clang:
    def __init__(self) -> None:
        self._front_ends: dict[tuple[str, ...], _FrontEnd | None] = {}

    def take_over(self) -> None:
        """From now on, tinygrad's compiler calls this in place of `subprocess`."""
        if "subprocess" in vars(compiler_cpu):
            vars(compiler_cpu)["subprocess"] = self

    def close(self) -> None:
        for front_end in filter(None, self._front_ends.values()):
            front_end.stop()

    def check_output(self, command: Sequence[str], input: bytes) -> bytes:
        """As `subprocess.check_output`, which also gets each kernel that clang complains of."""
        front_end = self._front_ends.get(key := tuple(command))
        if front_end and (binary := front_end.compiled(input)):
            return binary
        binary = subprocess.check_output(command, input=input)
        if key not in self._front_ends:  # another compiler or release may well work otherwise
            front_end = _FrontEnd(command)
            again = front_end.compiled(input)
            is_same = again and elf_loader(again)[0] == elf_loader(binary)[0]
            self._front_ends[key] = front_end if is_same else None
            if not is_same:
                front_end.stop()
        return binary


class _FrontEnd:
    def __init__(self, command: Sequence[str]) -> None:
        told = subprocess.run([*command, "-###"], input="", capture_output=True, text=True).stderr
        words = next((shlex.split(line) for line in told.splitlines() if '"-cc1"' in line), [])
        # The last word is the input. A process that lives on has to free its memory.
        self._command = [word for word in words[:-1] if word != "-disable-free"]
        self._process: subprocess.Popen[bytes] | None = None
        self._inputs: list[int] = []

    def compiled(self, source: bytes) -> bytes | None:
        """None if clang has anything to say."""
        binary = None
        with suppress(OSError):
            if self._command:
                self._feed(source)
                binary = self._object_file()
        if binary is None or not self._inputs:
            self.stop()
        return binary

    def _feed(self, source: bytes) -> None:
        if self._process is None:
            ends, inputs = zip(*(os.pipe() for _ in range(_KERNELS_A_PROCESS)), strict=True)
            self._inputs, pipe = list(inputs), subprocess.PIPE
            command = [*self._command, *(f"/dev/fd/{end}" for end in ends)]
            try:
                self._process = subprocess.Popen(command, stdout=pipe, stderr=pipe, pass_fds=ends)
            finally:
                for end in ends:
                    os.close(end)
        with open(self._inputs.pop(0), "wb") as file:
            file.write(source)

    def _object_file(self) -> bytes | None:
        """An ELF file ends with the table of its sections."""
        process: Any = self._process
        output, errors = process.stdout, process.stderr
        binary, size = b"", _ELF_HEADER.size
        while len(binary) < size:
            ready = select.select([output, errors], [], [])[0]
            if output not in ready or not (more := os.read(output.fileno(), 1 << 16)):
                return None
            binary += more
            if len(binary) >= _ELF_HEADER.size and binary.startswith(_ELF):
                start, row, rows = _ELF_HEADER.unpack_from(binary)
                size = start + row * rows
        return binary if binary.startswith(_ELF) else None

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.communicate()
        for end in self._inputs:
            os.close(end)
        self._process, self._inputs = None, []
