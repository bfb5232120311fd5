"""How request bodies are read."""

import json
from typing import Any

from flask import Request
from werkzeug.exceptions import BadRequest


class JsonRequest(Request):
    takes_upload = False  # if so, a multipart form's fields stand in for the JSON

    def get_json(self, force: bool = False, silent: bool = False, cache: bool = True) -> Any:
        """Any content type will do, and no body at all is an empty object."""
        data = self.get_data()
        if len(data) < (self.content_length or 0):
            raise BadRequest("The body was cut short.")
        if self.takes_upload and self.mimetype == "multipart/form-data":
            return self.form.to_dict()
        try:
            body = json.loads(data.strip() or b"{}")
        except (ValueError, RecursionError):
            body = None
        if not isinstance(body, dict):
            raise BadRequest("The body must be a JSON object.")
        return body
