"""How the server behaves."""

from pydantic import Field

from store.settings import StoreSettings


class Settings(StoreSettings):
    secret_key: str | None = Field(default=None, repr=False)
    metrics_token: str | None = Field(default=None, repr=False, pattern=r"^[!-~]{16,}$")
    rate_limits: bool = True
    request_log: bool = True
    trusted_proxies: int = Field(default=0, ge=0, le=10)
    pack_making: bool = True
    allow_private_webhooks: bool = False
