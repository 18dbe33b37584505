"""Commands that are run again after they have finished, which must leave every PVC on its volume."""

from dataclasses import replace

from .commands import MOVE, UNDO, Command
from .judge import is_going
from .runner import Runner
from .tally import DATA_CHANGED, Violation


def volumes(runner: Runner) -> dict[str, str]:
    """By PVC. One that is going is for the judge to account for."""
    claims = runner.place.claims().items()
    return {name: each["spec"].get("volumeName", "") for name, each in claims if not is_going(each)}


def run_again(runner: Runner, command: Command) -> None:
    runner.tally.count("repeated commands", command.kind)
    before = volumes(runner)
    attempt = runner.run(command, [])
    if command.kind != UNDO:  # that may well answer that there is nothing to abort
        runner.finish(command, attempt)
    after = volumes(runner)
    scaled = {name for n in runner.place.judge.scaled_away for name in runner.place.claim_names(n)}
    changed = [name for name in before.keys() - scaled if before[name] not in ("", after.get(name))]
    if changed:
        raise Violation(DATA_CHANGED, f"a repeated {command.kind} took {sorted(changed)} off their volumes")


def repeat(runner: Runner, command: Command) -> None:
    """The release must be at rest. A command that overlapped scaling has work left, and is no repetition."""
    wanted = command.wanted
    classes = {each["spec"]["storageClassName"] for each in runner.place.claims().values()}
    if wanted.replicas in (0, runner.replicas) and classes == {wanted.storage_class}:
        run_again(runner, command)
    if command.kind == MOVE:
        run_again(runner, replace(command, kind=UNDO, insist=False))


def abort_twice(runner: Runner, interrupted_move: Command) -> None:
    undo = replace(interrupted_move, kind=UNDO, insist=False)
    runner.tally.count("commands", UNDO)
    if runner.run(undo, []).code == 0:
        run_again(runner, undo)
