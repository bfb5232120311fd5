from datetime import UTC, datetime, timedelta


class FakeClock:
    """Starts in the future, because MongoDB expires documents by the real time."""

    def __init__(self):
        self.time = datetime(2099, 6, 10, 12, tzinfo=UTC)

    def now(self):
        return self.time

    def advance(self, seconds=0, **longer):
        self.time += timedelta(seconds=seconds, **longer)

    def set(self, moment):
        self.time = datetime.fromisoformat(moment).astimezone(UTC)
