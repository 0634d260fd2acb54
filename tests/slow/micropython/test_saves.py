"""The archive, edited files and the longest game, on MicroPython and littlefs."""

from seqboard_fw.sequence.game import MOVE_LIMIT


def test_edited_files_open_and_a_game_is_resumed_from_a_full_archive(run_script):
    run_script("earlier_games")
    found = run_script("earlier_games")
    assert (found["settings"]["brightness"], found["settings"]["level"]) == ("2", "3")
    assert (found["current"], found["replaced"]) == (["@e5"], ["@b2"])
    assert found["games"]["games"] == [*range(1, 21)]
    assert found["games"]["unfinished"] == [*range(1001, 1020), 1021]
    assert "settings.txt.aside1" in found["files"]


def test_the_longest_game_is_played_saved_and_resumed(run_script):
    first, second = run_script("longest_game"), run_script("longest_game")
    assert (first["resumed"], second["resumed"]) == (0, MOVE_LIMIT)
    assert second["state"] == first["state"]
    assert second["legal"] == first["legal"] == []
