"""The built-in templates, compiled once and kept in the cache."""

import jinja2
from jinja2.bccache import Bucket, BytecodeCache

from zhprint import __version__
from zhprint.files import cache


class CompiledTemplates(BytecodeCache):
    def __init__(self, options: object) -> None:
        """The environment's `options` are compiled into each template."""
        self._maker = f"{__version__} {jinja2.__version__} {options}".encode()

    def _key(self, bucket: Bucket) -> str:
        # A sandbox compiles other code from the same source.
        template = f"{bucket.environment.sandboxed} {bucket.key} {bucket.checksum}"
        return cache.key_of(self._maker, template.encode())

    def load_bytecode(self, bucket: Bucket) -> None:
        if kept := cache.recall(self._key(bucket)):
            bucket.bytecode_from_string(kept)

    def dump_bytecode(self, bucket: Bucket) -> None:
        cache.keep(self._key(bucket), bucket.bytecode_to_string())
