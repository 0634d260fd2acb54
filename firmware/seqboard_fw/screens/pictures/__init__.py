"""What several screens draw alike: the chips, the seats' places, whose turn it is."""
