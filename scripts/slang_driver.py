"""Starts slang as its own command line would."""

from pyslang.driver import CommandLineOptions, Driver


def parse(arguments: str) -> Driver | None:
    """Reads the files that the arguments name. None if slang cannot."""
    driver = Driver()
    driver.addStandardArgs()
    understood = driver.parseCommandLine(f"slang {arguments}", CommandLineOptions())
    return driver if understood and driver.processOptions() and driver.parseAllSources() else None
