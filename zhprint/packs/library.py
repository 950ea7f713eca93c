"""A game's content: its data files with the packs laid over them, validated when first used."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from pathlib import Path, PurePosixPath
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

from pydantic import TypeAdapter, ValidationError

from zhprint.core.catalog import Catalog, id_from, name_key
from zhprint.core.errors import Fault, Faults, quoted, unknown
from zhprint.core.located import Located
from zhprint.core.schema import Constants, Named
from zhprint.core.validation import first_located, located
from zhprint.files.located_yaml import read_located
from zhprint.files.reading import read_yaml
from zhprint.packs.csv_table import read_table
from zhprint.packs.folder import DATA, LATER_TABLES, TABLES, Pack
from zhprint.packs.layering import laid_over
from zhprint.packs.tables import ANY_NAME, columns_of, row_shape, tables_in

T = TypeVar("T")
E = TypeVar("E", bound=Named)


@dataclass
class DataFile(Generic[T]):
    """An attribute of a library that comes from `name.yaml`, or from every file in `name/`."""

    name: str
    shape: Any
    kind: str = ""
    """What each entry is called, if the file holds entries under their names."""

    def __set_name__(self, owner: type, attribute: str) -> None:
        self._attribute = attribute

    def __get__(self, library: "Library", owner: type) -> T:
        value: T = library._validated(self)
        vars(library)[self._attribute] = value
        return value


def data_file(name: str, shape: type[T]) -> DataFile[T]:
    return DataFile(name, shape)


def catalog(name: str, kind: str, model: type[E]) -> DataFile[Catalog[E]]:
    return DataFile(name, dict[str, model], kind)  # type: ignore[valid-type]


def _step(data: Any, key: str) -> Any:
    return (
        next((v for k, v in data.items() if name_key(k) == name_key(key)), None)
        if isinstance(data, dict)
        else None
    )


def _named(key: str, body: Any) -> Any:
    if not isinstance(body, dict):
        return body
    return {"key": key} | body if _step(body, "name") else {"name": key} | body


class Library:
    game: ClassVar[str]
    """Its folder in a pack."""

    def __init__(
        self, folder: Path | None = None, packs: Sequence[Pack] = (), strict: bool = False
    ) -> None:
        """References are checked if there are packs, or if `strict`. The tests check our own."""
        self._folder = folder or Path(__file__).parent.parent / self.game / "data"
        self._packs, self._strict = tuple(packs), strict or bool(packs)
        self._laid: dict[str, Any] = {}
        self.notes: list[Fault] = []
        """What was passed over in the files that have been read so far."""
        self._names: dict[str, dict[str, str] | None] = {}
        self._faults: dict[str, list[Fault]] = {}
        self._unreadable: set[str] = set()

    @classmethod
    def with_packs(cls, packs: Sequence[Pack]) -> Self:
        """The same packs give the same object, so that their files are validated once."""
        return cast(Self, _library(cast(Any, cls), tuple(packs)))

    @classmethod
    def built_in(cls) -> Self:
        return cls.with_packs(())

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker process is sent the packs, and reads the rest for itself."""
        return type(self).with_packs, (self._packs,)

    @property
    def packs(self) -> tuple[Pack, ...]:
        return self._packs

    @classmethod
    def files(cls) -> dict[str, DataFile[Any]]:
        return {one.name: one for one in vars(cls).values() if isinstance(one, DataFile)}

    def _typed_files(self) -> Iterator[tuple[Pack, str, str | None, list[str]]]:
        """Each pack file for this game, whose data it is, and a CSV's keys within that."""
        for pack in self._packs:
            for path in pack.texts:
                file = PurePosixPath(path)
                if file.parts[0].lower() == self.game and file.suffix.lower() in DATA:
                    stem, *keys = file.stem.split(".")
                    place = [name_key(part) for part in (*file.parts[1:-1], stem)]
                    named = (
                        n
                        for n in self.files()
                        if place[: n.count("/") + 1] == [*map(name_key, n.split("/"))]
                    )
                    name = next(named, None)
                    if name and file.suffix.lower() in TABLES:
                        name = name if row_shape(self.files()[name].shape, keys) else None
                    yield pack, path, name, keys

    def _own(self, file: DataFile[Any]) -> Any:
        folder = self._folder / file.name
        if not folder.is_dir():
            return read_yaml(folder.with_suffix(".yaml"))
        return {k: v for path in sorted(folder.glob("*.yaml")) for k, v in read_yaml(path).items()}

    def _layer(
        self, file: DataFile[Any], pack: Pack, path: str, keys: list[str], under: Any
    ) -> Any:
        text, shown = pack.texts[path], pack.shown(path)
        if is_table := path.lower().endswith(TABLES):
            before = reduce(_step, keys, under)
            columns = columns_of(row_shape(file.shape, keys), before)
            layer, faults, notes = read_table(text, shown, columns)
            if before is None:
                why = "No table has this name yet, so it adds one and replaces none."
                notes.append(Fault(shown, 0, "", why))
            self.notes += notes
        else:
            layer, faults = read_located(text, shown)
        self._faults[file.name] += faults
        for key in reversed(keys if is_table else []):
            layer = {Located(key, pack.shown(path), 1): layer}
        if not isinstance(layer, dict):
            raise Faults([Fault(pack.shown(path), 1, "", "It should hold keys with their values.")])
        return layer

    def _note_repeats(
        self, file: DataFile[Any], layer: dict[Located, Any], seen: dict[str, Located]
    ) -> None:
        for name in layer if file.kind else ():
            if (first := seen.setdefault(name_key(name), name)) is not name:
                message = f"{quoted(name)} is also in {first.file}, line {first.line}."
                self._faults[file.name].append(name.fault(message))

    def merged(self, name: str) -> Any:
        """A file's data with the packs laid over it, before it is validated."""
        if name not in self._laid:
            file = self.files()[name]
            self._faults.setdefault(name, [])
            constants = isinstance(file.shape, type) and issubclass(file.shape, Constants)
            flat = Constants.expand if constants else lambda data: data
            data, seen = flat(self._own(file)), dict[Pack, dict[str, Located]]()
            for pack, path, _, keys in (one for one in self._typed_files() if one[2] == name):
                try:
                    layer = self._layer(file, pack, path, keys, data)
                    self._note_repeats(file, {} if keys else layer, seen.setdefault(pack, {}))
                    data = laid_over(data, flat(layer))
                except Faults as error:
                    self._faults[name] += error.faults
                    self._unreadable.add(name)
            self._laid[name] = self._completed(name, data)
        return self._laid[name]

    def _completed(self, name: str, data: Any) -> Any:
        """For a game in which one file adds to another."""
        return data

    def names(self, source: str) -> dict[str, str] | None:
        """The name of each entry of a file, of `file.key` or of a table's rows, under each word
        that it can be called by. None if the file cannot be read."""
        if source not in self._names:
            self._names[source] = self._names_in(source)
        return self._names[source]

    def _names_in(self, source: str) -> dict[str, str] | None:
        name, *keys = source.split(".")
        data = self.merged(name)
        for key in keys:
            data = _step(data, key)
        if name in self._unreadable or not isinstance(data, dict):
            return None
        if isinstance(rows := data.get("rows"), dict):
            shown = [str(_step(row, "name") or row) for row in rows.values()]
            return dict(zip(shown, shown, strict=True))
        if not self.files()[name].kind:
            return {str(key): str(key) for key in data}
        by_key = {str(key): str(_step(body, "name") or key) for key, body in data.items()}
        return by_key | {name: name for name in by_key.values()}

    def renamed(self) -> dict[str, dict[str, str]]:
        """The id of each entry that the packs give another name, by its file and that name."""
        found = {}
        for name in self.touched():
            if self.files()[name].kind:
                names = self.names(name) or {}
                ids = {new: id_from(key) for key, new in names.items() if key != new}
                if ids:
                    found[name] = ids
        return found

    def _validated(self, file: DataFile[Any]) -> Any:
        data = self.merged(file.name)
        if file.kind:
            data = {key: _named(key, body) for key, body in data.items()}
        found = [*self._faults[file.name]]
        try:
            value = TypeAdapter(file.shape).validate_python(
                data, context=self if self._strict else None
            )
        except ValidationError as error:
            found += located(error, data, f"{self._folder / file.name}.yaml")
        if found:
            raise Faults(found)
        return Catalog(file.kind, value.values()) if file.kind else value

    def fault(self, name: str, key: str, message: str) -> Fault:
        """For a mistake in one entry that only its game can see."""
        typed = first_located({k: v for k, v in self.merged(name).items() if k == key})
        return typed.fault(message, key) if typed else Fault(f"{name}.yaml", 0, key, message)

    def typed(self, name: str) -> list[str]:
        """The entries of a data file that the packs add or change."""
        return [str(key) for key in self.merged(name) if isinstance(key, Located)]

    def everything(self) -> list[Any]:
        """The value of each data file."""
        return [getattr(self, file._attribute) for file in self.files().values()]

    def touched(self) -> list[str]:
        """The data files that the packs change."""
        return [*dict.fromkeys(name for _, _, name, _ in self._typed_files() if name)]

    def is_built_in(self, name: str, *keys: str) -> bool:
        """Whether the packs leave a file as it was, or the part of it that the keys lead to."""
        if name not in self.touched():
            return True
        before, after = self._own(self.files()[name]), self.merged(name)
        for key in keys:
            before, after = _step(before, key), _step(after, key)
        return bool(before == after)

    @classmethod
    def table_names(cls) -> list[str]:
        """The name that a file needs, to replace each of the roll tables."""
        files = cls.files().items()
        return [".".join((n, *keys)) for n, file in files for keys, _ in tables_in(file.shape)]

    def _misnamed(self, path: str) -> str:
        typed = PurePosixPath(path.partition("/")[2]).with_suffix("")
        if path.lower().endswith(TABLES):
            if not (tables := self.table_names()):
                return f"There are no roll tables in {self.game}/ to replace. Its files are YAML."
            return (
                f"There is no table {quoted(typed)}. These can be replaced: {', '.join(tables)}. "
                f"For {ANY_NAME}, put the season, ancestry or the like."
            )
        if near := [name for name in self.files() if name.endswith(f"/{typed.name}")]:
            return f"It belongs at {self.game}/{near[0]}.yaml."
        return str(unknown("data file", typed, self.files()))

    def strays(self) -> Iterator[Fault]:
        """The packs' files for this game that are none of its data."""
        for pack, path, name, _ in self._typed_files():
            if name is None:
                yield Fault(pack.shown(path), 0, "", self._misnamed(path))

    def faults(self, everything: bool = False) -> Iterator[Fault]:
        """In the files that the packs change, or in all."""
        yield from (one for one in self.strays() if not one.file.lower().endswith(LATER_TABLES))
        for name in self.files() if everything else self.touched():
            try:
                getattr(self, self.files()[name]._attribute)
            except Faults as error:
                yield from error.faults


@lru_cache(maxsize=12)
def _library(game: type[Library], packs: tuple[Pack, ...]) -> Library:
    return game(packs=packs)
