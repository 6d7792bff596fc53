"""The GM chooses what a Mishap does, by a button that only they see."""


def test_the_gm_presses_a_mishaps_outcome_and_the_channel_hears_only_what_happened(channel):
    gm = channel.gm
    gm.slash("start", rules="ironsides")
    gm.slash("add", 2, text="Ann: Knight (4), Wound 1", npc=True)
    gm.slash("add", 2, text="Troll: Bridgekeeper (3)", npc=True)
    asked = gm.line('attack Ann Troll --dice "1 1 2 2 / =7"', 3)
    assert "what goes wrong for Ann?" in asked.private and "what goes wrong" not in channel.heard()
    assert "Ann drops a weapon." in gm.press(asked.buttons["Drops the weapon"], 2).public
