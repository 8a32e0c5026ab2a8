from tests.support.fuzz_lists import fuzz, samples


def test_mutated_lists_give_a_sound_result_or_a_clear_error():
    outcomes = fuzz(2_800, seed=0)
    assert all(outcomes[form, "read"] and outcomes[form, "refused"] for form in samples())
