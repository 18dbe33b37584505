"""The plugin compares quantities, such as 1.5Gi and 1536Mi, as the API server does."""

import random

import yaml

from support.cluster.api import ApiError
from support.cluster.tools import PROGRAM
from support.objects import claim, named
from support.space import report_of


def test_quantities_compare_as_the_api_server_compares_them(space):
    dice = random.Random(1)
    numbers = [
        "1",
        "1.5",
        "0.6",
        "1000",
        "1024",
        "1536",
        "1073741824",
        "+01.0",
        ".001",
        "1.0001",
    ]
    units = ["", "m", "k", "M", "G", "Ki", "Mi", "Gi", "e9", "E3", "e-3"]
    pairs = [[dice.choice(numbers) + dice.choice(units) for _ in "ab"] for _ in range(150)]
    pairs += [
        ["1.5Gi", "1536Mi"],
        ["644245094400", "600Gi"],
        ["0.6Gi", "644245094400m"],
        ["1e9", "1G"],
        ["1Gi", 1073741824],
        ["1.0001", "1001m"],
    ]

    def server_has_it_smaller(old, new):
        limits = [{"type": "PersistentVolumeClaim", "min": {"storage": old}, "max": {"storage": new}}]
        try:
            space.api.call(
                "POST",
                space.path("limitranges") + "?dryRun=All",
                named("v1", "LimitRange", "l", spec={"limits": limits}),
            )
        except ApiError as error:
            assert "is greater than max value" in str(error)
            return True
        return False

    old, new = (
        space.file(yaml.safe_dump_all(claim(f"c{n}", pair[side]) for n, pair in enumerate(pairs)))
        for side in (0, 1)
    )
    report = report_of(
        space.helm4.run(
            PROGRAM, "preflight", "--offline", "--previous", old, "--manifests", new, "-ojson", code=2
        )
    )
    smaller = {each["object"]["name"] for each in report["findings"] if each["check"] == "storage-shrink"}
    assert smaller == {f"c{n}" for n, pair in enumerate(pairs) if server_has_it_smaller(*pair)}
