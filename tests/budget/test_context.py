import pytest
from hypothesis import given
from hypothesis import strategies as st

from course.budget.context import POLICIES, Item, Request, fit
from course.budget.gauge import gauge

TURN = [Item("user", 100), Item("assistant", 300)]
CHAT = Request(items=[Item("system", 500), *TURN * 3, Item("user", 100)], reply=200)
roles = st.sampled_from(["system", "document", "user", "assistant", "tool"])
items = st.builds(Item, roles, st.integers(0, 500), st.integers(0, 5))
requests = st.builds(
    Request, items=st.lists(items, min_size=1, max_size=12), reply=st.integers(0, 500)
)
windows = st.integers(1, 4000)


@pytest.mark.parametrize("policy", POLICIES)
def test_a_request_of_exactly_the_window_fits_whole(policy):
    result = fit(CHAT, 2000, policy)
    assert (result.accepted, result.lost, result.free) == (True, (), 0)


@pytest.mark.parametrize(
    ("policy", "accepted", "lost", "used"),
    [
        ("refuse", False, (), 2000),
        ("drop_oldest", True, (0,), 1500),
        ("keep_system", True, (1, 2), 1600),
        ("compact", True, (1, 2, 3, 4), 1650),
    ],
)
def test_one_token_too_many(policy, accepted, lost, used):
    result = fit(CHAT, 1999, policy, Item("user", 450))
    assert (result.accepted, result.lost, result.used) == (accepted, lost, used)


def test_what_no_dropping_can_fit_is_refused_and_loses_nothing():
    assert fit(CHAT, 800, "keep_system").accepted
    result = fit(CHAT, 799, "keep_system")
    assert (result.accepted, result.lost, result.over) == (False, (), 1201)


def test_a_tools_result_goes_with_its_call():
    call = [Item("assistant", 100), Item("tool", 100)]
    request = Request(items=[Item("user", 100), *call, *call, Item("user", 100)])
    assert fit(request, 599, "drop_oldest").lost == (0, 1, 2)


@given(requests, windows, st.sampled_from(POLICIES))
def test_every_token_is_sent_or_lost_and_what_is_sent_fits(request, window, policy):
    result = fit(request, window, policy, Item("user", 50, 4))
    summary = 54 if policy == "compact" and result.lost else 0
    lost = [request.items[position] for position in result.lost]
    assert result.used == request.needed - sum(item.size for item in lost) + summary
    assert result.accepted == (result.used <= window)
    assert len(request.items) - 1 not in result.lost
    assert policy == "drop_oldest" or all(item.role != "system" for item in lost)


@given(requests, windows, st.integers(12, 200))
def test_the_bar_fills_its_width_and_hides_nothing(request, window, width):
    result = fit(request, window, "refuse")
    inside, outside = gauge(result.parts, result.window, width)
    assert len(inside) + len(outside) == width
    assert bool(outside) == (result.over > 0)
    assert ("free" in inside) == (result.free > 0)
    assert {*inside, *outside} - {"free"} == {part for part, n in result.parts.items() if n}


def test_the_bar_is_to_scale():
    inside, _ = gauge(fit(CHAT, 4000, "refuse").parts, 4000, 40)
    counts = {part: inside.count(part) for part in inside}
    assert counts == {"system": 5, "history": 12, "message": 1, "reply": 2, "free": 20}
