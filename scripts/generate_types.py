"""Writes what C++ must know of the RTL's packages, so that nothing is copied by hand."""

import argparse
import hashlib
import re
import sys
from pathlib import Path
from typing import Any

import slang_driver
from flow.boards import core_sources, shared_sources

HEADER = Path("sim/model/rtl_types.hpp")
HASHES = HEADER.with_suffix(".md5")  # of the packages that it was made from
# The header has these packages' constants of type int or of an enum, and these types with the
# types that they are made of.
PACKAGES = {
    "pins_pkg": ("vga_t", "spi_t", "buttons_t", "signatures_t", "edition_e", "rewind_t"),
    "maze_pkg": ("maze_write_t", "cursor_t", "cursor_request_t"),
    "game_pkg": ("result_t",),
    "pieces_pkg": ("piece_kind_e", "pieces_t"),
    "scene_pkg": ("presses_t", "situation_t", "fsm_t"),
    "status_pkg": ("full_status_t", "probe_t"),
    "video_pkg": ("staging_t",),
    "scores_pkg": ("saved_t",),
    "link_pkg": ("command_t", "hello_t", "report_t", "waiting_t"),
}


class Writer:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self._declared: set[str] = set()

    def type(self, sv: Any) -> str:
        """The C++ name of a type, which is declared first if it must be."""
        plain = sv.canonicalType
        if plain.isEnum or plain.isStruct:
            if sv.name not in self._declared:
                self._declared.add(sv.name)
                (self._enum if plain.isEnum else self._struct)(sv.name, plain)
            return str(sv.name)
        if is_array(sv):
            return f"std::array<{self.type(plain.elementType)}, {plain.range.width}>"
        return "bool" if sv.bitWidth == 1 else "int" if sv.bitWidth < 32 else "std::uint32_t"

    def constant(self, parameter: Any) -> None:
        name, value = f"k{parameter.name}", parameter.value.value
        if parameter.type.isEnum:
            enum = self.type(parameter.type)
            member = list(parameter.type.canonicalType)[int(value)].name
            self.lines.append(f"inline constexpr {enum} {name} = {enum}::{member};")
        elif str(parameter.type) == "int":
            self.lines.append(f"inline constexpr int {name} = {int(value)};")
        elif str(parameter.type).startswith("int$"):
            items = ", ".join(str(item) for item in value)
            self.lines.append(f"inline constexpr std::array {name}{{{items}}};")

    def _enum(self, name: str, enum: Any) -> None:
        members = [member.name for member in enum]
        if [int(member.value.value) for member in enum] != list(range(len(members))):
            sys.exit(f"run: the values of {name} must count up from 0")
        snake_case = (re.sub(r"(?<=.)(?=[A-Z])", "_", each).lower() for each in members)
        words = ", ".join(f'"{each}"' for each in snake_case)
        self.lines += [
            f"enum class {name} : std::uint8_t {{ {', '.join(members)} }};",
            f"constexpr std::string_view name({name} value) {{",
            f"  return std::array{{{words}}}.at(static_cast<std::size_t>(value));",
            "}",
        ]

    def _struct(self, name: str, struct: Any) -> None:
        members = [f"  {self.type(field.type)} {field.name}{{}};" for field in struct]
        visits = " ".join(f"visit({field.name}, {leaf_width(field.type)});" for field in struct)
        self.lines += [
            f"struct {name} {{",
            *members,
            f"  static constexpr int kBits = {struct.bitWidth};",
            f"  constexpr void fields(auto& visit) {{ {visits} }}",
            f"  bool operator==(const {name}&) const = default;",
            "};",
        ]


def is_array(sv: Any) -> bool:
    """A plain vector of bits is a number, not an array."""
    plain = sv.canonicalType
    return bool(plain.isPackedArray and plain.elementType.bitWidth > 1)


def leaf_width(sv: Any) -> int:
    return leaf_width(sv.canonicalType.elementType) if is_array(sv) else int(sv.bitWidth)


def fingerprint(package: Path) -> str:
    """Of all but comments and spaces. cmake/CheckGenerated.cmake works it out in the same way."""
    return hashlib.md5(re.sub(r"//.*|\s", "", package.read_text()).encode()).hexdigest()


def header(files: list[Path]) -> str:
    driver = slang_driver.parse(" ".join(map(str, files)))
    if driver is None:
        sys.exit("run: slang cannot read the packages; see ./run lint")
    compilation = driver.createCompilation()
    if any(each.isError() for each in compilation.getAllDiagnostics()):
        driver.runFullCompilation(quiet=True)
        sys.exit("run: mend the errors above first")

    writer = Writer()
    for file in files:
        writer.lines += ["", f"// {file}"]
        package = compilation.getPackage(file.stem)
        for member in package:
            if member.kind.name == "Parameter":
                writer.constant(member)
        for name in PACKAGES[file.stem]:
            writer.type(package.find(name))
    includes = "".join(f"#include <{each}>\n" for each in ("array", "cstdint", "string_view"))
    return (
        "// Written by ./run generate from the RTL's packages. Do not edit.\n"
        "// model/packed.hpp turns these structs into the bits of a port, and back.\n"
        f"// clang-format off\n#pragma once\n\n{includes}\n"
        "namespace mazerunner {\ninline namespace rtl {\n"
        + "\n".join(writer.lines)
        + "\n\n}  // namespace rtl\n}  // namespace mazerunner\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run generate", description=__doc__)
    parser.add_argument("--check", action="store_true", help="only fail if the header is stale")
    check = parser.parse_args().check
    files = [path for path in core_sources() + shared_sources() if path.stem in PACKAGES]
    hashes = "".join(f"{fingerprint(file)} {file}\n" for file in files)
    for product, text in ((HEADER, header(files)), (HASHES, hashes)):
        if product.exists() and product.read_text() == text:
            continue  # it keeps its date, so nothing is built again
        if check:
            sys.exit(f"run: {product} is not what ./run generate writes")
        product.write_text(text)


if __name__ == "__main__":
    main()
