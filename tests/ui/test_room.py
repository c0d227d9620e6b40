"""What a small screen leaves out."""

from tests.support.learner import learner


async def test_a_stand_in_covers_nothing_and_the_help_explains_it(small):
    async with learner(small) as user:
        assert "(teaching tokenizer) is a stand-in" in user.sees
        assert not user.app._notifications
        await user.press("question_mark")
        assert "vocab get o200k_base" in user.sees
