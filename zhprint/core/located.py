"""Text that knows the file and line on which it was typed."""

from typing import Any, Self

from zhprint.core.errors import Fault


class Located(str):
    """A key or a value, which stays text until a model asks for a number."""

    file: str
    line: int

    def __new__(cls, text: str, file: str, line: int) -> Self:
        typed = super().__new__(cls, text)
        typed.file, typed.line = file, line
        return typed

    def __reduce__(self) -> tuple[Any, ...]:
        return Located, (str(self), self.file, self.line)

    def fault(self, message: str, field: str = "") -> Fault:
        return Fault(self.file, self.line, field, message)
