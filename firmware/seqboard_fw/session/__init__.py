"""The games in play, the score and the settings. Pure."""
