"""Where the data lives."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


class StoreSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="ACROSSWORDS_", env_ignore_empty=True)

    mongo_uri: str | None = None
    data_dir: Path = Field(default_factory=lambda: user_data_path("acrosswords"))

    @field_validator("data_dir")
    @classmethod
    def _absolute(cls, folder: Path) -> Path:
        return folder.expanduser().resolve()
