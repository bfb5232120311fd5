"""The room engine's rules: seats, turns and deadlines for any game that fits `game.RoomGame`."""
