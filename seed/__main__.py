"""`python -m seed` is `acrosswords seed`."""

from seed.command import seed

if __name__ == "__main__":
    seed(prog_name="python -m seed")
