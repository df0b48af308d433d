"""Reads a project of Vivado's (.xpr) or of Quartus's (.qsf)."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

from builder import DesignError
from builder.constraints import read_constraints

SUFFIXES = (".xpr", ".qsf")


@dataclass
class ProjectFile:
    path: Path
    top: str | None = None
    part: str = ""
    files: list[Path] = field(default_factory=list)  # of any kind. They may not be there.
    includes: list[Path] = field(default_factory=list)
    defines: dict[str, str] = field(default_factory=dict)

    def path_of(self, name: str) -> Path:
        """It may be written for Windows."""
        return Path(os.path.normpath(self.path.parent / name.replace("\\", "/")))

    def define(self, name: str, value: str | None) -> None:
        if name.isidentifier():
            self.defines[name] = value or "1"


def read_quartus(path: Path) -> ProjectFile:
    project = ProjectFile(path, top=path.stem, files=[path])
    for name, value in (pair for each in read_constraints([path]) for pair in each.settings):
        if name == "TOP_LEVEL_ENTITY":
            project.top = value
        elif name == "DEVICE":
            project.part = value
        elif name == "SEARCH_PATH":
            project.includes.append(project.path_of(value))
        elif name == "VERILOG_MACRO":
            macro, _, text = value.partition("=")
            project.define(macro, text)
        elif name.endswith("_FILE") and "TEST_BENCH" not in name:
            project.files.append(project.path_of(value))
    return project


def read_vivado(path: Path) -> ProjectFile:
    try:
        root = ElementTree.parse(path).getroot()
    except ElementTree.ParseError as error:
        raise DesignError(f"{path}: {error}; mend it, or name the source files instead") from None
    project = ProjectFile(path)

    def values(element: ElementTree.Element, pattern: str) -> list[str]:
        return [each.get("Val", "") for each in element.iterfind(pattern)]

    def path_of(name: str) -> Path:
        return project.path_of(
            name.replace("$PSRCDIR", f"{path.stem}.srcs").replace("$PPRDIR", ".")
        )

    project.part = "".join(values(root, "Configuration/Option[@Name='Part']")[:1])
    for files in root.iterfind("FileSets/FileSet"):
        if files.get("Type") not in ("DesignSrcs", "BlockSrcs", "Constrs"):
            continue  # such as the testbenches
        for file in files.iterfind("File"):
            if "1" not in values(file, "FileInfo/Attr[@Name='UserDisabled']"):
                project.files.append(path_of(file.get("Path", "")))
        if files.get("Type") == "DesignSrcs":
            project.top = next(iter(values(files, "Config/Option[@Name='TopModule']")), None)
            project.includes += map(path_of, values(files, "Config/Option[@Name='VerilogDir']"))
            for macro in files.iterfind("Config/Verilog_Define"):
                project.define(macro.get("Name", ""), macro.get("Val"))
    return project


def read_project_file(path: Path) -> ProjectFile:
    return read_vivado(path) if path.suffix.lower() == ".xpr" else read_quartus(path)
