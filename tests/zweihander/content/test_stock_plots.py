def test_there_are_enough_plots_and_scenes_of_every_kind(content):
    scenes = [scene for plot in content.plots for scene in plot.scenes]
    assert len(content.plots) >= 8 and len(scenes) >= 90
    assert len({scene.text for scene in scenes}) == len(scenes)
    for plot in content.plots:
        approaches = [approach for scene in plot.scenes for approach in scene.approaches]
        assert len(plot.truths) > 1 and set(plot.hooks) == set(content.archetypes.names)
        assert all(
            any(getattr(a, kind) for a in approaches)
            for kind in ("test", "talk", "fight", "chase", "spells")
        )
        for a in approaches:
            assert all(name in content.skills for name in (a.test, a.talk) if name)
            assert all(name in content.foes for name in (a.fight, a.chase) if name)
            assert (
                all(name in content.spells for name in a.spells)
                and a.difficulty in content.rules.difficulties
            )
        assert content.solo.stain not in plot.model_dump_json()


def test_every_fight_in_a_plot_names_its_foe_and_who_would_help(content):
    for plot in content.plots:
        for approach in (a for scene in plot.scenes for a in scene.approaches):
            if approach.fight or approach.chase:
                assert approach.to or approach.foe_name, (plot.name, approach.choice)
            if approach.allies:
                assert approach.allies.foe in content.foes and "{allies}" in approach.allies.text
