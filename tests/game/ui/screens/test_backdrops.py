def test_modders_are_told_of_every_motif(window):
    from game.mods.media import MOTIFS
    from game.ui.backdrops import land, sky

    assert {*sky.SKY, *sky.WEATHER, *land.FAR, *land.GROUND, *land.NEAR, *land.PROPS} == set(MOTIFS)
