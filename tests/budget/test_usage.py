"""Logs of usage. Rates are genai-prices 0.4's, and every log is made up."""

import gzip
import io
import json
from decimal import Decimal

import pytest

from course.budget.prices import bundled_prices
from course.budget.usage import json_stream, sources
from course.budget.usage.bill import LogBill
from course.budget.usage.sources import logs_under, stream_log, uploaded_log
from course.errors import UserError
from tests.support.workbooks import xlsx

SONNET = "claude-sonnet-4-6"  # $3 in, $15 out, $0.30 a read, $3.75 or $6 a write.
CHAT = {"prompt_tokens": 10_000, "completion_tokens": 1000}  # $0.035 on gpt-4o.


def as_bytes(log):
    if isinstance(log, list | dict):
        log = "\n".join(map(json.dumps, log if isinstance(log, list) else [log]))
    return log if isinstance(log, bytes) else log.encode()


def priced(log, **options):
    return LogBill([stream_log("log", io.BytesIO(as_bytes(log)))], bundled_prices(), **options)


def reply(model, **usage):
    return {"model": model, "usage": usage}


def claude(id, sent, made, **more):
    usage = {"input_tokens": sent, "output_tokens": made, **more}
    return {"type": "assistant", "message": {"id": id, "model": SONNET, "usage": usage}}


def codex(last, total):
    def counts(sent):
        return {"input_tokens": sent, "cached_input_tokens": sent // 2, "output_tokens": sent // 10}

    info = {"total_token_usage": counts(total)} | (
        {"last_token_usage": counts(last)} if last else {}
    )
    return {"type": "event_msg", "payload": {"type": "token_count", "info": info}}


CODEX_START = [
    {"type": "turn_context", "payload": {"model": "gpt-4o"}},
    {"type": "event_msg", "payload": {"type": "token_count", "info": None}},
    {"type": "response_item", "payload": {"type": "function_call_output", "output": "42"}},
]
STREAM = [
    {"type": "message_start", "message": claude("msg_s", 20_000, 1)["message"]},
    {"type": "content_block_delta", "delta": {"text": "Hi"}},
    {"type": "message_delta", "usage": {"input_tokens": None, "output_tokens": 3000}},
    {"type": "message_stop"},
]
CHUNK = {"id": "chatcmpl-1", "model": "gpt-4o", "choices": [], "usage": None}
GEMINI = {"promptTokenCount": 10_000, "candidatesTokenCount": 500, "thoughtsTokenCount": 6000}
PROXIED = {"prompt_tokens": 12_000, "completion_tokens": 1000, "total_tokens": 13_000}
PROXIED_USAGE = PROXIED | {
    "prompt_tokens_details": {"cached_tokens": 4000},
    "cache_read_input_tokens": 4000,
    "cache_creation_input_tokens": 2000,
}

WHOLE = {
    "a compaction step": (
        "0.405",
        claude(
            "msg_a",
            3000,
            400,
            iterations=[
                {"type": "compaction", "input_tokens": 120_000, "output_tokens": 2000},
                {"type": "message", "input_tokens": 3000, "output_tokens": 400},
            ],
        ),
    ),
    "an advisor's own model": (
        "0.0505",
        claude(
            "msg_a",
            3000,
            400,
            server_tool_use={"web_search_requests": 1},
            iterations=[
                {"type": "advisor_message", "model": "claude-opus-4-6", "input_tokens": 5100},
                {"type": "message", "input_tokens": 3000, "output_tokens": 400},
            ],
        ),
    ),
    "xAI's reasoning beside the output": (
        "0.0398",
        reply(
            "grok-4.7",
            prompt_tokens=4000,
            completion_tokens=300,
            total_tokens=9300,
            completion_tokens_details={"reasoning_tokens": 5000},
        ),
    ),
    "the total overrules the extractor": (
        "0.0398",
        reply(
            "grok-4.7",
            prompt_tokens=4000,
            completion_tokens=5300,
            total_tokens=9300,
            completion_tokens_details={"reasoning_tokens": 5000},
        ),
    ),
    "a reasoning column": (
        "0.031875",
        "model,input_tokens,output_tokens,reasoning_tokens,total_tokens\n"
        "gemini-2.5-pro,10000,500,6000,16500",
    ),
    "LiteLLM's export": (
        "0.24",
        "Date,Model,Spend ($),Requests,Failed Requests,Total Tokens,Prompt Tokens,"
        "Completion Tokens,Cache Read Input Tokens,Cache Creation Input Tokens\n"
        "2026-12-01,claude-haiku-4-5,0.24,50,2,1010000,1000000,10000,900000,0",
    ),
    "a total that leaves out the cache": (
        "0.02103",
        claude("msg_a", 10, 600, cache_read_input_tokens=40_000, total_tokens=610),
    ),
    "DeepSeek's hits": (
        "0.00237",
        reply(
            "deepseek-v4-flash",
            prompt_tokens=100_000,
            completion_tokens=1000,
            prompt_tokens_details=None,
            prompt_cache_hit_tokens=90_000,
            prompt_cache_miss_tokens=10_000,
        ),
    ),
    "cached_input_tokens": (
        "0.098",
        reply("gpt-5.5", input_tokens=100_000, cached_input_tokens=90_000, output_tokens=100),
    ),
    "a reply once a block": (
        "0.012",
        [{"type": "user", "message": {"content": "Go."}}]
        + [claude("msg_1", 1000, made) for made in (1, 1, 600)],
    ),
    "one id for two requests": (
        "0.095",
        [{"id": "1"} | reply("gpt-4o", **CHAT | {"prompt_tokens": n}) for n in (10_000, 20_000)],
    ),
    "a stream": ("0.105", STREAM),
    "server-sent events": (
        "0.105",
        "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in STREAM),
    ),
    "OpenAI's chunks": (
        "0.035",
        "".join(f"data: {json.dumps(each)}\n\n" for each in (CHUNK, CHUNK | {"usage": CHAT}))
        + "data: [DONE]\n",
    ),
    "OpenAI's export": (
        "2.75",
        "start_time,num_model_requests,model,batch,service_tier,input_tokens,output_tokens,"
        "input_cached_tokens,input_uncached_tokens,input_text_tokens\n1796000000,,,,,,,,,\n"
        "1796083200,40.0,gpt-5-2025-08-07,False,flex,2000000.0,300000.0,0.0,2000000.0,2000000.0",
    ),
    "calls": ("16.5", "model,calls,input_tokens,output_tokens\nclaude-sonnet-4-5,2500,5e6,100000"),
    "daily totals, one of them small": (
        "17.4",
        "date,model,input_tokens,output_tokens\n2026-11-01,claude-sonnet-4-5,300000,0\n"
        "2026-11-02,claude-sonnet-4-5,5000000,100000",
    ),
    "one long request": ("1.8", "model,input_tokens,output_tokens\nclaude-sonnet-4-5,300000,0"),
    "a total row": (
        "0.0635",
        "model,input_tokens,output_tokens\ngpt-4o,12000,3000\ngpt-4o,1000,100\nTotal,13000,3100",
    ),
    "a total row with no label": (
        "0.0635",
        "model,input_tokens,output_tokens\ngpt-4o,12000,3000\ngpt-4o,1000,100\n,13000,3100",
    ),
    "Anthropic's export": (
        "0.345",
        "usage_date_utc,model_version,usage_type,context_window,usage_input_tokens_no_cache,"
        "usage_input_tokens_cache_write_5m,usage_input_tokens_cache_write_1h,"
        "usage_input_tokens_cache_read,usage_output_tokens,web_search_count\n"
        "2026-12-01,claude-haiku-4-5-20251001,standard,≤ 200k,100000,20000,10000,500000,30000,0",
    ),
    "Cursor's export": (
        "0.0315",
        "Model,Input (w/ Cache Write),Input (w/o Cache Write),Cache Read,Output Tokens,"
        f"Total Tokens,Cost\n{SONNET},2000,1000,20000,1000,24000,Included",
    ),
    "Bedrock": (
        "0.0285",
        reply(
            f"global.anthropic.{SONNET}",
            inputTokens=2000,
            outputTokens=500,
            totalTokens=33_500,
            cacheReadInputTokens=30_000,
            cacheReadInputTokenCount=30_000,
            cacheWriteInputTokens=1000,
            cacheDetails=[{"ttl": "1h", "inputTokens": 1000}],
        ),
    ),
    "LangChain": (
        "0.17",
        {
            "response_metadata": {"model_name": "gpt-4o"},
            "usage_metadata": {
                "input_tokens": 80_000,
                "output_tokens": 2000,
                "total_tokens": 82_000,
                "input_token_details": {"cache_read": 40_000},
            },
        },
    ),
    "Gemini's Interactions": (
        "0.031875",
        reply(
            "gemini-2.5-pro",
            total_input_tokens=10_000,
            input_tokens_by_modality=[{"modality": "text", "tokens": 10_000}],
            total_output_tokens=500,
            total_thought_tokens=6000,
            total_tokens=16_500,
        ),
    ),
    "Gemini's batch": (
        "0.0159375",
        {"key": "a", "response": {"modelVersion": "gemini-2.5-pro", "usageMetadata": GEMINI}},
    ),
    "Gemini's sound": (
        "0.004",
        {
            "modelVersion": "gemini-2.0-flash",
            "usageMetadata": {
                "promptTokenCount": 10_000,
                "promptTokensDetails": [{"modality": "AUDIO", "tokenCount": 5000}],
            },
        },
    ),
    "Gemini CLI": (
        "0.031875",
        {
            "sessionId": "s",
            "messages": [
                {"id": "a", "type": "user", "content": "Go."},
                {
                    "id": "b",
                    "model": "gemini-2.5-pro",
                    "tokens": {"input": 10_000, "output": 500, "thoughts": 6000, "total": 16_500},
                },
            ],
        },
    ),
    "Codex": (
        "0.08625",
        [*CODEX_START, codex(10_000, 10_000), codex(10_000, 10_000), codex(20_000, 30_000)],
    ),
    "Codex with running totals": ("0.08625", [*CODEX_START, codex(0, 10_000), codex(0, 30_000)]),
    "OpenCode": (
        "0.00765",
        {
            "modelID": SONNET,
            "providerID": "anthropic",
            "tokens": {"input": 1000, "output": 200, "reasoning": 100, "cache": {"read": 500}},
        },
    ),
    "pi": (
        "0.00615",
        reply(SONNET, input=1000, output=200, cacheRead=500, cost={"total": 0.00615}),
    ),
    "the end of a run alone": (
        "0.006",
        {
            "type": "result",
            "usage": {"input_tokens": 1000, "output_tokens": 200},
            "modelUsage": {SONNET: {"inputTokens": 1000, "outputTokens": 200, "costUSD": 0.006}},
        },
    ),
    "a second agent's summary": (
        "0.006",
        [claude("msg_1", 1000, 200), {"type": "user", "toolUseResult": {"usage": CHAT}}],
    ),
    "Groq's own prices": ("0.00401", reply("openai/gpt-oss-120b", **CHAT, queue_time=0.02)),
    "the prices of its day": ("0.14", {"created": 1_746_100_000} | reply("o3", **CHAT)),
    "one list": (
        "0.07",
        "[{}\n,\n{}\n]".format(*[json.dumps(reply("gpt-4o", **CHAT), indent=2)] * 2),
    ),
    "UTF-16": ("0.035", json.dumps(reply("gpt-4o", **CHAT)).encode("utf-16")),
    "exponents": ("0.06", "model,input_tokens,output_tokens\ngpt-4o,1.2000E+04,3000"),
    "LiteLLM's spend log, whose cache is only in the usage inside it": (
        "0.0417",
        {"model": SONNET, "spend": 0.0417, **PROXIED, "metadata": {"usage_object": PROXIED_USAGE}},
    ),
    "a gateway's row with that usage twice": (
        "0.0417",
        {"model": SONNET, **PROXIED}
        | {"response": {"usage": PROXIED_USAGE}, "metadata": {"usage_object": PROXIED_USAGE}},
    ),
    "a row with another request's usage inside it": (
        "0.035",
        {"model": "gpt-4o", **CHAT, "retry": {"usage": PROXIED_USAGE}},
    ),
    "a report with its totals": (
        "0.07",
        {"model": "gpt-4o", "totals": {key: 2 * n for key, n in CHAT.items()}, "days": [CHAT] * 2},
    ),
    "totals alone": ("0.035", {"model": "gpt-4o", "totals": CHAT}),
    "OpenRouter's export": (
        "0.035",
        "tokens_prompt,tokens_completion,model_permaslug\n10000,1000,openai/gpt-4o",
    ),
    "Helicone": ("0.035", {"request_model": "gpt-4o-mini", "response_model": "gpt-4o", **CHAT}),
    "Vercel's AI SDK": (
        "0.035",
        {"response": {"modelId": "gpt-4o"}, "usage": {"inputTokens": 10_000, "outputTokens": 1000}},
    ),
    "a workbook": (
        "0.06",
        xlsx(Uso=[["Model", "Input", "Output", "Cost"], ["gpt-4o", 12_000, 3000, 0.06]]),
    ),
}


@pytest.mark.parametrize(("total", "log"), WHOLE.values(), ids=WHOLE)
def test_every_token_is_priced_once(total, log):
    bill = priced(log)
    assert (bill.costs.total, bill.unpriced, bill.incomplete) == (Decimal(total), [], [])


@pytest.mark.parametrize(
    ("why", "log"),
    [
        ("total_differs", reply("gpt-4o", **CHAT, total_tokens=12_000)),
        ("unknown_counts", reply("gpt-4o", **CHAT, dream_tokens=5)),
        ("unknown_counts", reply("gpt-4o", **CHAT, extra={"lookups": 2})),
        ("unknown_counts", "model,input,output,dream_tokens,max_tokens\ngpt-4o,10000,1000,5,99"),
        ("cost_differs", reply("gpt-4o", **CHAT, cost=0.05)),
        ("twins_differ", reply("gpt-4o", **CHAT, output_tokens=7)),
        ("no_such_price", {"service_tier": "glacial"} | reply("gpt-4o", **CHAT)),
    ],
)
def test_a_row_that_may_not_be_whole_adds_what_is_known_and_says_so(why, log):
    bill = priced(log)
    assert (bill.costs.total, bill.complete) == (Decimal("0.035"), False)
    assert [row.problem.key for row in bill.incomplete] == [f"usage.{why}"]


def test_an_unknown_count_of_zero_is_no_fault():
    assert priced(reply("gpt-4o", **CHAT, dream_tokens=0)).complete


def test_a_stream_with_no_last_counts_is_not_whole():
    assert [row.problem.key for row in priced(STREAM[:2]).incomplete] == ["usage.cut_stream"]
    assert [row.line for row in priced([CHUNK, CHUNK]).unpriced] == [1]


@pytest.mark.parametrize(("output", "complete"), [(200, True), (900, False)])
def test_a_runs_total_is_a_check_and_not_a_request(output, complete):
    end = {"type": "result", "usage": {"output_tokens": output}, "modelUsage": {}}
    bill = priced([each | {"session_id": "s"} for each in (claude("msg_1", 1000, 200), end)])
    assert (bill.costs.total, bill.complete) == (Decimal("0.006"), complete)


def test_the_parts_add_up_and_an_hours_cache_is_a_write():
    cache = {"cache_read_input_tokens": 10_000, "cache_creation_input_tokens": 2000}
    more = {"cache_creation": {"ephemeral_1h_input_tokens": 1000}}
    searches = {"server_tool_use": {"web_search_requests": 2}}
    costs = priced(claude("msg_1", 1000, 100, **cache, **more, **searches)).costs
    assert costs == tuple(map(Decimal, ("0.003", "0.003", "0.00975", "0.0015", "0.02")))


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("block", [7, 64_000])
def test_a_broken_value_costs_only_itself_wherever_the_blocks_end(indent, block, monkeypatch):
    monkeypatch.setattr(json_stream, "BLOCK", block)
    whole = json.dumps({"a": [{"b": "x" * 20}]}, indent=indent)
    text = "\n".join([whole, whole[:-12], whole, "Traceback", whole, whole[:9]])
    found = list(json_stream.json_objects("", io.StringIO(text)))
    assert [value is not None for _, value in found] == [True, False] * 3
    assert found[-1][0] == text.count("\n") + 1 - whole[:9].count("\n")


def test_replies_are_kept_in_order_with_their_times_when_asked():
    log = [{"timestamp": f"2026-12-20T09:0{n}:00Z"} | claude(f"msg_{n}", n, 5) for n in (1, 2, 1)]
    assert list(priced(log).replies()) == []
    first, second = priced(log, keep_replies=True).replies()
    assert (first.counts.input, first.line, second.time - first.time) == (1, 3, 60)


def test_a_folder_is_one_log_and_what_is_not_a_log_is_named(tmp_path):
    (tmp_path / "deep").mkdir()
    (tmp_path / ".gitignore").write_text("*.jsonl")
    (tmp_path / "a.jsonl").write_bytes(as_bytes(claude("msg_1", 1000, 1)))
    (tmp_path / "deep" / "b.jsonl").write_bytes(as_bytes(claude("msg_1", 1000, 200)))
    (tmp_path / "settings.json").write_text('{"theme": "dark"}')
    bill = LogBill(logs_under([tmp_path]), bundled_prices())
    assert (bill.costs.total, bill.complete, bill.repeated) == (Decimal("0.006"), True, 1)
    assert bill.skipped == [str(tmp_path / name) for name in (".gitignore", "settings.json")]


def test_progress_is_told_and_too_much_is_refused(tmp_path, monkeypatch):
    line = as_bytes(reply("gpt-4o", **CHAT) | {"content": "ñ" * 100_000}) + b"\n"
    (tmp_path / "a.jsonl").write_bytes(line * 8)
    told = []
    LogBill(logs_under([tmp_path]), bundled_prices(), progress=lambda *sizes: told.append(sizes))
    assert [total for _, total in told] == [len(line) * 8]
    monkeypatch.setattr(sources, "MAX_LOG_BYTES", 100)
    for read in (lambda: LogBill(logs_under([tmp_path]), bundled_prices()), lambda: priced(line)):
        with pytest.raises(UserError, match="too_big"):
            read()


@pytest.mark.parametrize("blank", [None, "n/a", "NaN"])
def test_a_missing_count_is_not_zero_unless_the_total_says_so(blank):
    usage = CHAT | {"completion_tokens": blank}
    assert not priced(reply("gpt-4o", **usage)).complete
    assert priced(reply("gpt-4o", **usage, total_tokens=10_000)).complete


@pytest.mark.parametrize(
    ("last", "sent", "doubts"),
    [("50,5", 450, []), ("400,40", 800, ["usage.maybe_total"]), ("Total,40", 400, [])],
)
def test_a_row_with_no_label_that_may_be_a_total_is_priced_and_queried(last, sent, doubts):
    table = f"input_tokens,output_tokens\n100,10\n100,10\n200,20\n{last}"
    bill = priced(table, model="gpt-4o")
    assert (bill.counts.input, [row.problem.key for row in bill.incomplete]) == (sent, doubts)


def test_two_equal_rows_are_two_requests():
    bill = priced("input_tokens,output_tokens\n100,10\n100,10", model="gpt-4o")
    assert (bill.requests, bill.complete) == (2, True)


def test_a_workbooks_counts_are_not_rounded_as_they_are_shown():
    rows = [["input_tokens", "output_tokens"], [(10_499, '0,"K"'), (1250, "#,##0")]]
    assert priced(xlsx(Log=rows), model="gpt-4o").counts[:2] == (10_499, 1250)


def test_the_usual_model_can_say_who_serves_an_open_one():
    row = reply("qwen/qwen3-32b", **CHAT)
    assert priced(row).unpriced[0].problem.key == "prices.several_hosts"
    assert priced(row, model="groq/qwen/qwen3-32b").models[0].model.provider == "groq"


def spend_log(*rows):
    head = "request_id,model,prompt_tokens,completion_tokens,cache_hit,spend"
    return "\n".join([head, *(f"a,gpt-4o,{row}" for row in rows)])


@pytest.mark.parametrize(
    "log",
    [
        spend_log("10000,1000,None,0.035", "10000,1000,True,0.0"),
        [
            {"id": "a", "model": "gpt-4o", **CHAT, "cache_hit": False, "response_cost": 0.035},
            {"id": "b", "model": "gpt-4o", **CHAT, "cache_hit": True, "response_cost": 0.0},
        ],
        [reply("gpt-4o", **CHAT), reply("gpt-4o", **CHAT) | {"cache_hit": "True", "spend": 0}],
    ],
)
def test_a_gateways_own_cache_hit_is_not_billed(log):
    bill = priced(log)
    assert (bill.costs.total, bill.complete, bill.gateway_hits) == (Decimal("0.035"), True, 1)


@pytest.mark.parametrize(
    ("log", "doubts"),
    [
        (reply("gpt-4o", prompt_tokens=100, completion_tokens=10, cost=0), ["usage.cost_differs"]),
        (spend_log("100,10,False,0.0"), ["usage.cost_differs"]),
        (spend_log("100,10,False,$0.00"), []),
        (spend_log("10000,1000,False,$0.00"), ["usage.cost_differs"]),
        (spend_log("10000,1000,True,"), ["usage.whose_cache"]),
        (spend_log("10000,1000,True,0.035"), []),
        (reply("gpt-4o", **CHAT, cached_tokens=2000) | {"cache_hit": True}, []),
    ],
)
def test_a_cost_of_zero_and_a_cache_hit_are_checked_against_the_counts(log, doubts):
    assert [row.problem.key for row in priced(log).incomplete] == doubts


def test_rotated_logs_are_read_whether_compressed_or_not(tmp_path):
    line = as_bytes(reply("gpt-4o", **CHAT)) + b"\n"
    (tmp_path / "usage.log.1").write_bytes(line)
    (tmp_path / "usage.log.2.gz").write_bytes(gzip.compress(line) * 2)
    (tmp_path / "usage.csv.GZ").write_bytes(gzip.compress(spend_log("10000,1000,,").encode()))
    bill = LogBill(logs_under([tmp_path]), bundled_prices())
    assert (bill.costs.total, bill.complete, bill.skipped) == (Decimal("0.14"), True, [])
    (tmp_path / "usage.log.3.gz").write_bytes(gzip.compress(line)[:-9])
    [cut] = LogBill(logs_under([tmp_path]), bundled_prices()).unpriced
    assert cut.problem.key == "files.broken_gzip"


@pytest.mark.parametrize("damage", [slice(2, 3), slice(10, 20), slice(-8, -4)])
def test_a_damaged_compressed_log_is_refused(damage):
    data = bytearray(gzip.compress(as_bytes(reply("gpt-4o", **CHAT))))
    data[damage] = b"\xff" * len(data[damage])
    with pytest.raises(UserError, match="broken_gzip"):
        priced(bytes(data))


def test_the_limits_hold_for_what_a_log_unpacks_to(monkeypatch):
    data = gzip.compress(as_bytes([reply("gpt-4o", **CHAT)] * 100))
    monkeypatch.setattr(sources, "MAX_FILE_BYTES", 1000)
    with pytest.raises(UserError, match=r"files\.too_big"):
        LogBill([uploaded_log("log", io.BytesIO(data))], bundled_prices())
    monkeypatch.setattr(sources, "MAX_LOG_BYTES", 1000)
    with pytest.raises(UserError, match=r"usage\.too_big"):
        priced(data)


def test_an_upload_of_too_many_rows_is_refused_and_not_cut(monkeypatch):
    monkeypatch.setattr("course.budget.usage.sources.MAX_UPLOADED_ROWS", 2)

    def bill(rows):
        data = as_bytes([claude(f"msg_{n}", 10, 5) for n in range(rows)])
        return LogBill([uploaded_log("log", io.BytesIO(data))], bundled_prices())

    assert bill(2).requests == 2
    with pytest.raises(UserError, match="too_many_rows"):
        bill(3)


def test_an_upload_can_be_read_again_with_a_model_for_rows_that_name_none():
    log = uploaded_log("log", io.BytesIO(as_bytes({"usage": CHAT})))
    assert LogBill([log], bundled_prices()).requests == 0
    assert LogBill([log], bundled_prices(), model="gpt-4o").requests == 1


@pytest.mark.parametrize(("upstream", "complete"), [(0.035, True), (0.07, False)])
def test_with_ones_own_key_the_providers_cost_is_the_one_checked(upstream, complete):
    own_key = {"cost": 0, "is_byok": True, "cost_details": {"upstream_inference_cost": upstream}}
    assert priced(reply("gpt-4o", **CHAT, **own_key)).complete == complete
