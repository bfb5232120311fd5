"""pymongo's generic types, as we use them."""

from typing import Any

import pymongo.collection
import pymongo.database

Document = dict[str, Any]
Collection = pymongo.collection.Collection[Document]
Database = pymongo.database.Database[Document]
