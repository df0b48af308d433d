"""The real .ci/run, around a ./run whose bitstream never ends and whose lint fails."""

import shutil
import subprocess

from small_project import ROOT, SmallProject

RUN = """#!/usr/bin/env bash
case $1 in
  bitstream) bash -c 'trap "" TERM; echo $$ >draft; mv draft started; exec sleep 600' & wait ;;
  lint) until [[ -e started ]]; do sleep 0.05; done; {ending} ;;
esac
"""


class FailedRun(SmallProject):
    def assert_leaves_no_job(self, ending: str) -> None:
        shutil.copytree(ROOT / ".ci", self.project / ".ci")
        self.write("run", RUN.format(ending=ending))
        self.shell("echo 'need_packages() { :; }' >>scripts/setup.sh")
        self.shell("bash .ci/run", succeeds=False)
        job = (self.project / "started").read_text().strip()
        self.addCleanup(subprocess.run, ["bash", "-c", f"kill -9 {job} 2>/dev/null"], check=False)
        # A process that has ended may still be listed, but its command line is empty.
        self.assertEqual(self.shell(f"cat /proc/{job}/cmdline 2>/dev/null || true"), "")

    def test_a_failed_step_leaves_no_job(self) -> None:
        self.assert_leaves_no_job("exit 1")

    def test_a_run_that_is_killed_leaves_no_job(self) -> None:
        self.assert_leaves_no_job("kill $PPID")
