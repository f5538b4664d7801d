import pytest
from loopback_cluster import LoopbackCluster


@pytest.fixture(scope="session")
def shared_cluster(tmp_path_factory):
    pytest.importorskip("distributed")
    with LoopbackCluster(tmp_path_factory.mktemp("on_the_worker")) as cluster:
        yield cluster


@pytest.fixture
def cluster(shared_cluster):
    """A scheduler with one worker of several threads. What a test kills is started again."""
    shared_cluster.revive()
    return shared_cluster


@pytest.fixture
def scheduler(cluster):
    return cluster.address
