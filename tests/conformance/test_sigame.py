from studio.engines.sigame import check_package, play_with_bots, read_package


def test_the_scorer_gives_full_marks(score):
    assert "(100.0%)" in score("sigame")


def test_real_packages_are_checked_and_played_to_their_end(shared):
    paths = sorted((shared / "sigame" / "corpus" / "packages").glob("si-*.siq"))
    assert paths
    for path in paths:
        package = read_package(path).package
        flagged = {problem.place.uid for problem in check_package(package) if problem.is_error}
        assert {problem.place.uid for problem in play_with_bots(package).problems} <= flagged, path
