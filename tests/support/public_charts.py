"""Builds charts from git clones, without the network."""

import shutil
import subprocess
from pathlib import PurePosixPath

import yaml


def export_folder(clone, ref, path, target):
    """Copies a folder of a git clone, as it is at this ref, to the new folder `target`."""
    command = ["git", "-C", clone, "archive", f"{ref}:{path}"]
    archive = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    target.mkdir(parents=True)
    subprocess.run(["tar", "x", "-C", target], input=archive, check=True)


class PublicCharts:
    """`clones` holds a clone at OWNER/NAME for each repository. What is built goes under `folder`."""

    def __init__(self, clones, folder):
        self.clones = clones
        self.folder = folder

    def files(self, repo, ref, path, dependencies=None):
        """The folder at this ref. `dependencies` gives each sibling chart's ref, or "dropped"."""
        dependencies = dependencies or {}
        parts = [repo, PurePosixPath(path).name, ref, *sorted(dependencies.values())]
        target = self.folder / "+".join(filter(None, parts)).replace("/", "_")
        if target.exists():
            return target
        draft = self.folder / "draft"
        shutil.rmtree(draft, ignore_errors=True)
        export_folder(self.clones / repo, ref, path, draft)
        for name, version in dependencies.items():
            if version == "dropped":
                drop_dependency(draft, name)
            else:
                sibling = PurePosixPath(path).with_name(name)
                export_folder(self.clones / repo, version, sibling, draft / "charts" / name)
        return draft.rename(target)

    def chart(self, case, side):
        ref = case[side]
        return self.files(case["repo"], ref, case["path"], case.get("dependencies", {}).get(ref))


def drop_dependency(chart, name):
    file = chart / "Chart.yaml"
    metadata = yaml.safe_load(file.read_text())
    metadata["dependencies"] = [each for each in metadata["dependencies"] if each["name"] != name]
    file.write_text(yaml.safe_dump(metadata))
