"""The fixture that gives rendered manifests of the real Milvus chart."""

import pytest

from support.cluster.tools import ROOT

CORPUS = ROOT.parent / "shared/corpus"


@pytest.fixture
def corpus():
    if not CORPUS.is_dir():
        pytest.skip("needs the corpus of rendered Milvus charts in ../shared/corpus")
    return CORPUS
