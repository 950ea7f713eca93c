from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from zhprint.render.sandbox import MOST_STEPS, Sandbox


def test_each_thread_counts_its_own_steps():
    sandbox, together = Sandbox(()), Barrier(2)

    def most_of_the_limit(_):
        with sandbox.blaming_the_packs():
            together.wait(timeout=30)
            return sum(1 for _ in sandbox.counted(range(MOST_STEPS - 1)))

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(most_of_the_limit, "ab")) == [MOST_STEPS - 1] * 2
