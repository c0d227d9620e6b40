"""`tokentutor cost`: its flags. `cost_output` prints the results."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from decimal import Decimal
from functools import partial

from course import paths
from course.budget import cost
from course.budget.tariff import CACHE_READ, CACHE_WRITE, MAX_TOKENS, MAX_TYPED_PRICE, Model, Rules
from course.cli import cost_output
from course.cli.amounts import (
    add_prices,
    allow_negatives,
    count_from,
    decimal_from,
    flag,
    prices_from,
)
from course.cli.inputs import add_encoding, add_json
from course.i18n import t

_SIZES = ("input", "output", "system", "documents", "reasoning")
_OWN_PRICES = ("price_in", "price_out", "cache_write", "cache_read")
_DEFAULTS = {
    "hit_rate": cost.HIT_RATE,
    "cache_minimum": cost.CACHE_MINIMUM,
    "cache_write": CACHE_WRITE,
    "cache_read": CACHE_READ,
}
_NOT_WITH_A_LOG = (
    *(*_SIZES, *_OWN_PRICES, *_DEFAULTS, "cache", "compare", "list"),
    *("requests", "conversations", "turns", "history_limit", "per"),
)


def configure_cost(parser: ArgumentParser) -> None:
    allow_negatives(parser)
    parser.formatter_class = RawDescriptionHelpFormatter
    parser.usage = t("cost.cli.usage")
    parser.epilog = t("cost.cli.epilog", path=paths.prices_file())
    add_json(parser)
    add_prices(parser)
    parser.add_argument(
        "--log", metavar=t("cli.file_name"), action="extend", nargs="+", help=t("cost.cli.log")
    )
    add_encoding(parser)
    groups = {
        "sizes": dict.fromkeys(_SIZES, "N"),
        "volume": dict.fromkeys(("requests", "conversations", "turns", "history_limit"), "N")
        | {"per": ""},
        "pricing": {"model": "ID", "price_in": "X", "price_out": "X", "compare": "", "list": ""},
        "discounts": {"cache": "", "hit_rate": "N", "cache_minimum": "N"}
        | {"cache_write": "X", "cache_read": "X", "batch": ""},
    }
    for title, flags in groups.items():
        group = parser.add_argument_group(t(f"cost.cli.{title}"))
        for name, metavar in flags.items():
            about = t(f"cost.cli.{name}", n=_DEFAULTS.get(name))
            if name == "per":
                group.add_argument(flag(name), choices=("day", "month"), help=about)
            elif metavar:
                group.add_argument(flag(name), metavar=metavar, help=about)
            else:
                group.add_argument(flag(name), action="store_true", help=about)
    parser.set_defaults(handler=partial(_cost, parser))


def _cost(parser: ArgumentParser, arguments: Namespace) -> int:
    if arguments.log:
        from course.cli.cost_log import price_logs

        for name in _NOT_WITH_A_LOG:
            if getattr(arguments, name) not in (None, False):
                parser.error(t("cost.cli.not_with_log", flag=flag(name)))
        return price_logs(arguments)
    if arguments.list:
        cost_output.print_prices(prices_from(arguments), as_json=arguments.json)
        return 0
    _check_usage(parser, arguments)
    work = _workload(arguments)
    table = prices_from(arguments) if arguments.model is not None or arguments.compare else None
    model = None
    if table and arguments.model is not None:
        model = table.find(arguments.model)
    elif arguments.price_in is not None:
        model = _stated_model(arguments)
    estimate = cost_output.Estimate(work, model, table, bool(arguments.per), arguments.compare)
    if arguments.json:
        estimate.print_json()
    else:
        estimate.print_text()
    return 0


def _check_usage(parser: ArgumentParser, arguments: Namespace) -> None:
    given = {name for name, value in vars(arguments).items() if value is not None}
    own = [name for name in _OWN_PRICES if name in given]
    if not given & set(_SIZES):
        parser.error(t("cost.cli.need_sizes"))
    if "model" in given and own:
        parser.error(t("cost.cli.both_prices", flag=flag(own[0])))
    priced = {"price_in", "price_out"} <= given
    if not priced and (own or not ("model" in given or arguments.compare)):
        parser.error(t("cost.cli.need_prices"))
    if "requests" in given and given & {"turns", "conversations"}:
        parser.error(t("cost.cli.need_conversations"))


def _workload(arguments: Namespace) -> cost.Workload:
    count = partial(count_from, arguments)

    def stated(name: str, most: int = MAX_TOKENS) -> int | None:
        return None if getattr(arguments, name) is None else count(name, most=most)

    volume = "requests" if arguments.conversations is None else "conversations"
    times = count(volume, 1, most=cost.MAX_REQUESTS)
    return cost.Workload.described(
        **{size: count(size) for size in _SIZES},
        conversations=times * (cost.DAYS_A_MONTH if arguments.per == "day" else 1),
        turns=count("turns", 1, least=1, most=cost.MAX_TURNS),
        history_limit=stated("history_limit"),
        cache=arguments.cache or (arguments.cache_write, arguments.cache_read) != (None, None),
        hit_rate=stated("hit_rate", most=100),
        cache_minimum=stated("cache_minimum"),
        batch=arguments.batch,
    )


def _stated_model(arguments: Namespace) -> Model:
    number = partial(decimal_from, arguments)
    rules = Rules(
        cache_write=number("cache_write", CACHE_WRITE, most=10),
        cache_read=number("cache_read", CACHE_READ, most=1),
    )
    price = partial(number, default=Decimal(0), most=MAX_TYPED_PRICE)
    return rules.model("", price("price_in"), price("price_out"))
