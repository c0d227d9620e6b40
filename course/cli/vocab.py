"""`vocab`: list, download, pack and import vocabularies."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from course import paths
from course.cli.inputs import command_adder, input_path
from course.cli.output import notice, print_json, print_table
from course.errors import UserError
from course.i18n import has, say, t
from course.text.display import visible
from course.text.files import MEGABYTE
from course.text.numbers import rounded
from course.tokens.installed import InstalledTokenizers
from course.tokens.names import is_portable, not_found
from course.tokens.sources import SOURCES
from course.tokens.storage import read_verified

if TYPE_CHECKING:
    from course.tokens.packs import Imported


def configure_vocab(parser: ArgumentParser) -> None:
    parser.set_defaults(handler=_list)
    command = command_adder(parser, "vocab.command")
    command("list", _list)
    names, file, path = t("cli.name"), t("cli.file_name"), t("vocab.command.path")
    command("get", _get).add_argument(
        "names", nargs="+", metavar=names, help=t("vocab.command.get_names")
    )
    command("pack", _pack).add_argument("file", metavar=file, help=t("vocab.command.pack_file"))
    command("import", _import).add_argument(
        "path", metavar=path, help=t("vocab.command.import_path")
    )


def _list(arguments: Namespace) -> int:
    installed = InstalledTokenizers(offline=arguments.offline)
    for name in filter(installed.has, SOURCES):
        if not all(read_verified(name, file) for file in SOURCES[name].files):
            notice(UserError("tokens.damaged", name=name))
    here, default = installed.names(), installed.best_name()
    names = list(dict.fromkeys((*SOURCES, *here)))
    if arguments.json:
        listed = [{"name": name, "available": name in here} for name in names]
        print_json({"default": default, "folder": str(paths.vocabularies()), "tokenizers": listed})
        return 0

    def state(name: str) -> str:
        if name in here:
            return t("vocab.state.default" if name == default else "vocab.state.here")
        return t("vocab.state.get", size=rounded(SOURCES[name].size / MEGABYTE, 1))

    def about(name: str) -> str:
        return t(f"vocab.about.{name}") if has(f"vocab.about.{name}") else "Hugging Face"

    header = [t(f"vocab.column.{column}") for column in ("name", "about", "state")]
    print_table(header, ((visible(name), about(name), state(name)) for name in names))
    notice(f"\n{t('vocab.folder', path=paths.vocabularies())}\n{t('vocab.how')}")
    return 0


def _get(arguments: Namespace) -> int:
    """One that fails does not keep the others from being tried."""
    from course.cli.fetching import named_tokenizer

    installed, ready, failed = InstalledTokenizers(offline=arguments.offline), [], []
    for name in dict.fromkeys(arguments.names):
        try:
            if not is_portable(name):
                is_file = installed.has(name)
                raise UserError("vocab.not_downloadable", name=name) if is_file else not_found(name)
            files = SOURCES[name].files if name in SOURCES else ()
            was_here = all(read_verified(name, file) for file in files) and installed.has(name)
            size = named_tokenizer(installed, name).size
        except UserError as error:
            notice(error)
            failed.append({"name": name, "why": say(error)})
            continue
        ready.append({"name": name, "size": size, "downloaded": not was_here})
        if not arguments.json:
            print(t("vocab.already" if was_here else "vocab.got", name=name, size=size))
    if arguments.json:
        print_json({"tokenizers": ready, "failed": failed})
    return 1 if failed else 0


def _pack(arguments: Namespace) -> int:
    from course.model.storage import installed_names
    from course.tokens.packs import write_pack

    path = paths.typed_path(arguments.file)
    names = write_pack(path)
    if arguments.json:
        print_json({"path": str(path), "tokenizers": names})
    else:
        size = rounded(path.stat().st_size / MEGABYTE, 1)
        print(t("vocab.packed", names=", ".join(names), path=path, size=size, file=path.name))
        if installed_names():
            notice(t("vocab.without_model"))
    return 0


def _import(arguments: Namespace) -> int:
    from course.tokens.packs import MAX_PACK_BYTES, import_from

    path = input_path(arguments.path, limit=MAX_PACK_BYTES)
    return print_imported(import_from(path), arguments)


def print_imported(result: "Imported", arguments: Namespace) -> int:
    problems = list(map(say, result.problems))
    new = [name for name, is_new in result.is_new.items() if is_new]
    unchanged = [name for name in result.is_new if name not in new]
    if arguments.json:
        print_json({"imported": new, "unchanged": unchanged, "problems": problems})
    else:
        for name in (*new, *unchanged):
            print(t("vocab.imported" if name in new else "vocab.unchanged", name=name))
    notice(*problems)
    return 1 if problems else 0
