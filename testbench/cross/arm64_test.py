"""The program for Arm, under qemu."""

import foreign
import released_test

foreign.choose_program(["qemu-aarch64", str(foreign.ROOT / "build/cross/arm64/mazerunner")])


class SameAsLinux(foreign.SameAsLinux):
    example_frames = 600


def load_tests(loader, tests, _pattern):
    tests.addTests(released_test.tests_of_the_program(loader))
    return tests
