# shellcheck shell=bash
# Sourced after setup.sh by a script that runs steps, some of them side by side.

# Runs a command, and says how long it took.
step() {
  local started=$SECONDS
  "$@"
  say "passed in $((SECONDS - started)) s: $*"
}

# start_job LOG COMMAND... runs it in the background, with its output in LOG. One runs at a time.
start_job() {
  job_log=$1
  set -m # the job gets a process group of its own, so that all that it starts can be ended
  "${@:2}" >"$job_log" 2>&1 </dev/null &
  job=$!
  set +m
}

# Waits for the job, shows its log, and fails if it did.
finish_job() {
  local status=0
  wait "$job" || status=$?
  end_job
  cat "$job_log"
  return $status
}

# Ends the job's processes, and returns when they have gone. They get five seconds to tidy up.
end_job() {
  [[ -n ${job:-} ]] || return 0
  kill -TERM -- "-$job" 2>/dev/null || true
  for _ in {1..50}; do
    kill -0 -- "-$job" 2>/dev/null || break
    sleep 0.1
  done
  kill -KILL -- "-$job" 2>/dev/null || true
  job=
}
trap end_job EXIT
