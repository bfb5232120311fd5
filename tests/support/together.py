from concurrent.futures import ThreadPoolExecutor
from threading import Barrier


def together(count, work):
    """Call work(0) to work(count - 1) at the same moment, and return their results."""
    barrier = Barrier(count)

    def run(number):
        barrier.wait()
        return work(number)

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(run, range(count)))
